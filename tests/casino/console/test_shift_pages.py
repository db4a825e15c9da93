import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from tests.notation import LOSS, WIN
from tests.pages import signed_in


def look(api, table):
    return signed_in(api).get(f"/shifts/{table.shift['id']}")


def words_of(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def bars(response):
    return {bar.label: bar.cents for bar in response.context["chart"].bars}


def test_the_waterfall_leads_from_due_to_counted(casino, table):
    table.buy_in("500")
    table.play(LOSS, 100)
    table.send(table.play(LOSS), "ruling:1=0")
    table.play("TS 9H KD 8C stand:1 settle:1=35")
    assert list(bars(look(casino.auditor, table)).values())[-3:] == [None, None, None]
    table.close(10_000 - 500 + 65 - 30)
    table.count("505")
    response = look(casino.auditor, table)
    assert bars(response) == {
        "By the rules": 100_00,
        "Rulings": -10_00,
        "Due": 90_00,
        "Mispays": -25_00,
        "Paid": 65_00,
        "Tray": -30_00,
        "Drop": 5_00,
        "Counted": 40_00,
    }
    chart = response.context["chart"]
    *_, paid, tray, drop, counted = chart.bars
    assert (tray.y, drop.level, counted.y + counted.height) == (paid.level, counted.level, chart.zero)


def test_unrecorded_play_takes_the_place_of_the_tray_variance(casino, table):
    table.close(9_000, coverage="none")
    shown = bars(look(casino.auditor, table))
    assert shown["Unrecorded"] == -1_000_00
    assert "Tray" not in shown


def test_only_auditors_see_the_counters_figures_and_only_the_pit_corrects(casino, table):
    table.buy_in("500")
    table.close(9_500)
    casino.counters[0].post(f"/shifts/{table.shift['id']}/counts", {"cash": "487.65"})
    auditor, pit = look(casino.auditor, table).text, look(casino.pit, table).text
    assert "487.65" in auditor
    assert "487.65" not in pit
    for link in ("Correct the opener", "Correct the closer", "Countersign the closer", ">Reverse<"):
        assert (link in pit, link in auditor) == (True, False)
    assert look(casino.counters[0], table).status_code == 403


@pytest.mark.parametrize("paper", ["opener", "closer"])
def test_a_corrected_paper_shows_each_earlier_figure_with_who_and_why(casino, past, paper):
    past.close(10_000)
    path, other = f"/shifts/{past.shift['id']}/{paper}", casino.hire("pit")
    other.post(path, {"chips": {"100": 101}, "reason": "A black chip <too> few"})
    past.count("0")
    casino.auditor.post("/sign-offs", {"gaming_day": past.shift["gaming_day"]})
    casino.pit.post(path, {"chips": {"100": 102}, "reason": "And another"})
    page = look(casino.auditor, past)
    assert re.findall("<s>(.*?)</s>", page.text) == ["10,000.00", "10,100.00"]
    assert re.search(
        f"10,100.00 101 . 100 Corrected by {other.actor.name}, [-: 0-9]+: A black chip <too> few "
        f"10,200.00 102 . 100 Corrected by {casino.pit.actor.name}, [-: 0-9]+: And another After sign-off",
        words_of(page),
    )


def test_a_reversed_count_and_a_changed_coverage_show_who_and_why(casino, table):
    table.close(10_000)
    table.count("70")
    casino.auditor.post(f"/shifts/{table.shift['id']}/counts/reverse", {"reason": "Wrong box"})
    casino.pit.patch(f"/shifts/{table.shift['id']}", {"coverage": "none", "reason": "No tablet"})
    said = words_of(look(casino.auditor, table))
    assert re.search(f"Reversed by {casino.auditor.actor.name}, [-: 0-9]+: Wrong box", said)
    assert re.search(f"Every round No rounds Changed by {casino.pit.actor.name}, [-: 0-9]+: No tablet", said)


def test_the_rules_link_to_the_versions_that_were_played(casino, table):
    def versions(response):
        return re.findall(r'href="/rules/BJ01\?version=(\d)"', response.text)

    assert versions(look(casino.pit, table)) == ["1"]
    first = table.play(WIN)
    casino.admin.post("/rulesets", {"code": "BJ01", "rules": {"decks": 8}})
    table.new_shoe()
    table.play(WIN)
    casino.admin.post("/rulesets", {"code": "BJ01", "rules": {"decks": 4}})
    assert versions(look(casino.pit, table)) == ["1", "2"]
    assert versions(signed_in(casino.pit).get(f"/rounds/{first['id']}")) == ["1"]


def test_the_mispays_lead_to_their_rounds(casino, table):
    overpaid = table.play(f"{WIN}:1=35")
    table.play(WIN)
    [link] = re.findall(r'href="([^"]*)">1 overpaid<', look(casino.pit, table).text)
    assert [str(row.id) for row in signed_in(casino.pit).get(unescape(link)).context["rows"]] == [
        overpaid["id"]
    ]


def change_dealer(casino, table, dealer, at=""):
    form = {"dealer": dealer, "at": at}
    answer = signed_in(casino.pit).post(f"/shifts/{table.shift['id']}/dealer", form, follow=True)
    [message] = answer.context["messages"]
    return message.level_tag, str(message)


def test_a_dealer_change_that_is_dated_back_says_which_rounds_keep_their_dealer(casino, past):
    rounds = [past.play(WIN, at=f"2026-01-05T{time}:00Z") for time in ("20:30", "21:10", "21:20", "21:30")]
    kept = "Rounds 2 to 4 of this turn stay recorded under D-114, not D-2, with any findings."
    assert change_dealer(casino, past, "D-2", "2026-01-05T21:00") == (
        "warning",
        f"D-2 is on record as dealing at BJ01 from 21:00:00. {kept}",
    )
    assert kept in words_of(look(casino.auditor, past))
    pages = [words_of(signed_in(casino.auditor).get(f"/rounds/{each['id']}")) for each in rounds[:2]]
    assert ["under D-114, but its shift has D-2 dealing" in page for page in pages] == [False, True]


def test_a_dealer_change_from_before_a_later_one_says_who_still_deals(casino, past):
    assert change_dealer(casino, past, "D-3", "2026-01-05T22:00") == (
        "success",
        "D-3 is on record as dealing at BJ01 from 22:00:00.",
    )
    assert change_dealer(casino, past, "D-2", "2026-01-05T21:00") == (
        "warning",
        "D-2 is on record as dealing at BJ01 from 21:00:00 to 22:00:00. "
        "D-3 came later, at 22:00:00, and is still the dealer.",
    )
    assert past.play(WIN)["dealt_by"] == "D-3"


def test_a_dealers_shifts_are_all_that_they_had_a_turn_in(casino, table):
    casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": "D-2"})
    client = signed_in(casino.auditor)
    found = [
        len(client.get("/shifts", {"dealer": badge}).context["rows"]) for badge in ("d-114", "D-2", "D-3")
    ]
    assert found == [1, 1, 0]


def test_a_shift_that_was_changed_after_its_sign_off_says_so(casino, past):
    round_ = past.play("TS 9H KD 8C stand:1 settle:1=0")
    past.sign_off(10_000, "0")
    client = signed_in(casino.auditor)
    assert "after sign-off" not in (look(casino.auditor, past).text + client.get("/shifts").text).lower()
    past.send(round_, "payout:1=35")
    assert "Changed after sign-off" in client.get("/shifts").text
    words = words_of(look(casino.auditor, past))
    assert "Signed off Changed after sign-off" in words
    assert "settled as a win of 35.00, but it was due a win of 10.00. After sign-off" in words


def test_a_mispay_that_is_a_payout_made_good_leads_to_it(casino, table):
    (finding,) = table.play("TS 9H KD 8C stand:1 settle:1=0")["findings"]
    assert "made good" not in words_of(look(casino.auditor, table))
    casino.pit.post(f"/findings/{finding['id']}/make-good", {})
    assert '<a href="#exchanges">10.00 made good</a>' in look(casino.auditor, table).text
