"""Inferred rounds and tables in the console."""

import re
from html import unescape

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from casino.console.templatetags.console import chance
from tests.casino.console.table.test_keys import Page
from tests.notation import WIN, codes
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.tables.rounds.test_inferred_rounds import ELEVEN, dues
from tests.tables.rounds.test_inferred_tables import BETS, STIFFS, Shoe


def text_of(response):
    return " ".join(unescape(strip_tags(response.text.partition("<main")[2])).split())


def adopt_links(response):
    return re.findall(r'href="([^"]*/adopt[^"]*)"', response.text)


def send(client, path, **changed):
    return client.post(path, filled_in(client.get(path)) | changed)


def newest(casino):
    return casino.pit.get("/rounds")["results"][0]


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


@pytest.fixture
def shoe(casino, table):
    casino.admin.patch(table.path, {"decisions": "inferred"})
    return Shoe(table)


@pytest.fixture
def alone(casino, table, shoe):
    casino.admin.patch(table.path, {"round_pause": 10})
    shoe.stand()
    return shoe


@pytest.fixture
def eleven(casino, table):
    """Seat 1 took one card on 11, so it may have doubled or hit."""
    return casino.pit.post(f"{table.path}/rounds", {"bets": BETS, "cards": ELEVEN.split()})


def test_a_chance_is_never_rounded_up():
    shown = [chance(each) for each in (0, 0.0019, 0.29, 0.9899, 0.9999, 1)]
    assert shown == ["under 0.1%", "0.1%", "29%", "98%", "99.9%", "100%"]


def test_an_inferred_round_is_marked_and_found_by_its_confidence(casino, table, eleven):
    keyed, auditor = table.play(WIN), signed_in(casino.auditor)
    round_ = table.send(eleven, "payout:2=7")
    confidence = round_["inferred"]["confidence"]
    finding = round_["findings"][0]["id"]
    for path in ("/rounds", f"/rounds/{eleven['id']}", "/floor/BJ01", "/findings", f"/findings/{finding}"):
        assert f"Inferred, {chance(confidence)}" in auditor.get(path).text, path
    assert "1 inferred" in auditor.get("/floor").text
    assert "read again after a payout" in auditor.get(f"/rounds/{eleven['id']}").text
    for search, found in (
        ({"inferred": "false"}, [keyed]),
        ({"min_confidence": "0"}, [eleven]),
        ({"max_confidence": "0"}, []),
        ({"max_confidence": int(confidence * 100) + 1, "assumed": "false"}, [eleven]),
        ({"assumed": "true"}, []),
    ):
        rows = auditor.get("/rounds", search).context["rows"]
        assert [str(row.id) for row in rows] == [each["id"] for each in found], search


def test_another_reading_is_adopted_once_with_later_rulings_and_payouts(casino, table, pit, eleven):
    table.send(eleven, "ruling:2=40 payout:2=40")
    replay = pit.get(f"/rounds/{eleven['id']}")
    assert "Seat 1 hit, and did not double." in text_of(replay)
    assert "Seat 1 doubles guessed" in text_of(replay)
    assert adopt_links(signed_in(casino.auditor).get(f"/rounds/{eleven['id']}")) == []
    link = adopt_links(replay)[0]
    form = filled_in(pit.get(link))
    assert pit.post(link, form).url == pit.post(link, form).url
    new = newest(casino)
    assert (new["number"], new["replaces"], dues(new)) == (2, eleven["id"], ["25.00", "40.00"])
    assert (new["seats"][1]["paid"], codes(new)) == ("40.00", ["ruling"])
    assert "was entered again as round 2" in pit.post(link, form | {"once": "another-tab"}).text


def test_a_tab_that_is_behind_adopts_nothing(casino, table, pit, eleven):
    link = adopt_links(pit.get(f"/rounds/{eleven['id']}"))[0]
    form = filled_in(pit.get(link))
    table.send(eleven, "payout:1=50")
    for answer in (pit.post(link, form), pit.get(link, follow=True)):
        assert "nothing was adopted" in answer.text
    assert newest(casino)["id"] == eleven["id"]


def test_a_late_round_from_its_cards_is_void_only_once_that_is_confirmed(casino, table, pit):
    path, now = f"/shifts/{table.shift['id']}/cards", timezone.now().isoformat()
    typed = {"at": now, "1-bet": "25", "1-wagered": "25", "2-bet": "50", "2-paid": "50"}
    asked = send(pit, path, cards="8S TD 6H", **typed)
    assert ("Not recorded yet" in asked.text, casino.pit.get("/rounds")["results"]) == (True, [])
    pit.post(path, filled_in(asked) | {"sure": asked.context["form"].questions[0].answer})
    assert "cards_do_not_fit" in codes(newest(casino))
    send(pit, path, cards=ELEVEN, **typed)
    round_ = newest(casino)
    assert (round_["source"], dues(round_), round_["inferred"]["paid"]) == (
        "late",
        ["25.00", "50.00"],
        {"2": "50.00"},
    )


def test_a_card_that_the_shoe_missed_is_put_in(casino, pit, shoe):
    shoe.bet(), shoe.deal(ELEVEN.replace("3C", "-"))
    assert "The shoe missed a card" in pit.get("/floor/BJ01").text
    Page(casino).press("settle typed", **{"paid-1": "25"})
    path = f"/rounds/{newest(casino)['id']}"
    assert "Seat 1 was seen to be paid +25.00" in text_of(pit.get(path))
    assert "missed a card before card 4 (9S)" in text_of(pit.get(path))
    assert "King of clubs, in no hand" in text_of(pit.get(path))
    assert filled_in(pit.get(f"{path}/again/cards"))["cards"] == ELEVEN.replace("3C ", "")
    send(pit, f"{path}/again/cards", cards=ELEVEN, reason="The video shows a 3")
    assert dues(newest(casino)) == ["25.00", "50.00"]


def test_a_ruling_stands_when_the_cards_are_entered_again(casino, table, pit, eleven):
    table.send(eleven, "ruling:1=25 payout:1=25")
    send(pit, f"/rounds/{eleven['id']}/again/cards", reason="Another bet", **{"2-bet": "30"})
    new = newest(casino)
    assert (dues(new), new["seats"][0]["wagered"], codes(new)) == (["25.00", "30.00"], "50.00", ["ruling"])


@pytest.mark.parametrize("ending", ["settle", "void"])
def test_entering_again_by_hand_keeps_no_held_event_and_counts_no_card_twice(casino, pit, shoe, ending):
    shoe.bet(), shoe.deal(STIFFS), shoe.key("hit:2")
    old = shoe.key(ending)
    assert "held for the reading: Seat 2 hits" in pit.get(f"/rounds/{old['id']}").text
    send(pit, f"/rounds/{old['id']}/again", reason="Seen on video", **{"2-cards1": "TD 2S 9H"})
    new = newest(casino)
    kinds = [step["event"]["type"] for step in casino.pit.get(f"/rounds/{new['id']}/replay")["steps"]]
    assert (dues(new), new["inferred"], {"hold", "burn"} & set(kinds)) == (["-25.00", "50.00"], None, set())
    assert shoe.table.reconcile()["discrepancies"] == []


def test_the_pit_keys_any_seat_while_draws_arrive_and_sees_no_card_that_waits(casino, pit, shoe):
    round_, page = shoe.bet(), Page(casino)
    shoe.deal(STIFFS)
    assert page.now["prompt"] == "The round is read when it ends"
    page.press("hit at 1", "undo", "double at 2", "undo", "card 9H to 2")
    table = pit.get("/floor/BJ01")
    assert "1 card waits for the reading. Keyed and held: A card to seat 2" in text_of(table)
    forms = ("", "/events", "/ruling", "/void", "/correction/events", "/correction/followers")
    for shown in (table, *(pit.get(f"/rounds/{round_['id']}{each}") for each in forms)):
        assert shown.status_code == 200
        assert not re.search(r"(?i)queen of|9 of hearts|[ >\"](QC|9H)[ <\"]", shown.text.replace("10h", ""))
    page.press("settle typed", **{"wagered-2": "100"})
    assert dues(newest(casino)) == ["-25.00", "100.00"]


def test_a_key_for_a_round_that_a_pause_has_ended_is_refused(casino, pit, alone):
    alone.deal(ELEVEN)
    page = Page(casino)
    alone.deal(f"| {STIFFS}")
    assert page.refusal("settle") == "stale_position"
    assert "A new shoe ends round 2" in send(pit, "/tables/BJ01/shoe").text
    closer = send(pit, f"/shifts/{alone.table.shift['id']}/close", **{"chips:5": "1"})
    assert "The closer ends round 2" in closer.text
    Page(casino).press("shoe")
    assert [each["status"] for each in alone.rounds()] == ["settled", "settled"]
    assert pit.get("/rounds").text.count("Assumed bets") == 2


def test_a_stale_tab_undoes_no_standing_bet(casino, table, pit, alone):
    path = "/tables/BJ01/standing-bets"
    stale = filled_in(pit.get(path))
    send(pit, path, **{"1-bet": "", "4-bet": "10", "4-player": "P-4", "4-rider1-bet": "5"})
    merged = pit.post(path, stale | {"2-bet": "75"})
    assert "Seat 4, bet: was empty, is now 10" in text_of(merged)
    pit.post(path, filled_in(merged))
    assert casino.pit.get(table.path)["standing_bets"] == [
        {"seat": 2, "amount": "75.00"},
        {"seat": 4, "amount": "10.00", "player": "P-4", "riders": [{"kind": "back", "amount": "5.00"}]},
    ]


def test_an_admin_sets_a_table_to_infer_and_back(casino, table):
    admin, path = signed_in(casino.admin), "/tables/BJ01/change"
    assert "only at a table whose decisions are inferred" in send(admin, path, round_pause="12").text
    send(admin, path, decisions="inferred", round_pause="12.5")
    send(admin, path, decisions="keyed")
    assert casino.pit.get(table.path)["round_pause"] is None
    assert "Inferred, pause 12.5 s" in admin.get("/tables/BJ01").text
