import re
from datetime import UTC, datetime, timedelta
from html import unescape
from pathlib import Path
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from tables.journal.locked_house import the_house
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN, events
from tests.pages import signed_in

OVERPAID = "TS 9H KD 8C stand:1 settle:1=35"
RIDERS = [{"kind": "back", "amount": "20", "player": "P-2"}, {"kind": "tip", "amount": "5"}]
RIDDEN = {"seat": 1, "amount": "10", "player": "P-1", "coupon": "10", "riders": RIDERS}


def replay(api, round_):
    return signed_in(api).get(f"/rounds/{round_['id']}")


def lines(response):
    return [line.text for line in response.context["story"].lines]


def test_a_round_is_found_by_table_time_dealer_player_amount_or_finding(casino, table):
    now = timezone.now().astimezone(the_house().zone)
    table.play(WIN, at=(now - timedelta(seconds=90)).isoformat())
    bets = [{"seat": 1, "amount": "1500", "player": "Ana"}]
    wanted = casino.table("BJ02").play(OVERPAID, bets=bets, dealer="D-7")
    client = signed_in(casino.auditor)
    for search in (
        {"table": "bj02"},
        {"since": f"{now - timedelta(seconds=30):%Y-%m-%dT%H:%M:%S}"},
        {"dealer": "D-7"},
        {"player": "Ana"},
        {"min_bet": "$1,000"},
        {"finding": "underpaid"},
        {"shift": wanted["shift"]},
    ):
        assert [str(row.id) for row in client.get("/rounds", search).context["rows"]] == [wanted["id"]], (
            search
        )
        assert len(client.get("/rounds/export", search).getvalue().splitlines()) == 2


@pytest.mark.parametrize("path", ["/rounds", "/findings", "/shifts"])
@pytest.mark.parametrize(
    "search", ["table=BJ99", "table=%00", "gaming_day=9999-12-31", "cursor=x", "dealer=" + "d" * 101]
)
def test_a_wrong_search_says_what_to_mend(casino, path, search):
    page = signed_in(casino.auditor).get(f"{path}?{search}").text
    assert 'role="alert"' in page.split("<main")[1]
    assert "Mend the search" in page


def numbers(response):
    return [row.number for row in response.context["rows"]]


@pytest.mark.parametrize("order", ["", "oldest"])
def test_rounds_are_listed_in_the_order_of_play_through_every_page(casino, past, order, monkeypatch):
    monkeypatch.setattr("casino.console.site.listing.PAGE_SIZE", 2)
    for minute in (50, 10, 30, 30, 30, 20, 40):
        past.play(WIN, at=f"2026-01-05T21:{minute}:00Z")
    client, address, listed = signed_in(casino.auditor), f"?order={order}", []
    while address:
        response = client.get(f"/rounds{address}")
        address = response.context["older"]
        listed += numbers(response)
    assert listed == [2, 6, 3, 4, 5, 7, 1][:: 1 if order else -1]
    assert [each["number"] for each in casino.pit.all("/rounds")] == [7, 6, 5, 4, 3, 2, 1]


def test_a_button_turns_the_list_round_and_keeps_the_search(casino, table):
    table.play(WIN), table.play(OVERPAID), table.play(OVERPAID)
    client = signed_in(casino.auditor)
    page = client.get("/rounds?finding=overpaid")
    for button, order in (("Oldest first", [2, 3]), ("Newest first", [3, 2])):
        page = client.get("/rounds" + unescape(re.search(f'href="([^"]*)">{button}', page.text)[1]))
        assert numbers(page) == order


def test_what_came_after_the_sign_off_is_marked(casino, past):
    round_ = past.play(WIN)
    past.sign_off(9_990, "0")
    assert "after sign-off" not in replay(casino.pit, round_).text
    past.send(round_, "payout:1=35")
    page = replay(casino.pit, round_).text
    assert "Changed after sign-off" in page
    assert re.findall(r'"what">([^<]*) <span[^>]*>after sign-off', page) == [
        "Seat 1 is seen to be paid 35.00"
    ]


def test_a_time_that_nobody_gave_is_not_shown_as_the_tables(casino, past):
    timed, untimed = (past.play(WIN, shift=past.shift["id"], at=at) for at in ("2026-01-05T21:00:00Z", None))
    pages = [replay(casino.pit, each) for each in (timed, untimed)]
    assert [bool(page.context["story"].lines[0].at) for page in pages] == [True, False]
    assert ["Nobody gave the time of play" in page.text for page in pages] == [False, True]


def test_earlier_and_later_go_by_the_time_of_play(casino, past):
    *_, late = (past.play(WIN, at=f"2026-01-05T21:{minute}:00Z") for minute in (10, 30, 40, 20))
    page = replay(casino.auditor, late).context
    assert (page["earlier"].number, page["later"].number) == (1, 2)


@pytest.mark.parametrize(
    ("about", "found"),
    [
        *((typed, [3, 2]) for typed in ("21:40", "21.40", "2140", "9:40 pm", "21:40:10")),
        ("21", [1]),
        ("0:05", [5, 4]),
        ("00:00", [5, 4]),
    ],
)
def test_a_round_is_found_by_about_when_it_was_played(casino, past, about, found):
    for moment in ("05T21:05:00", "05T21:33:07", "05T21:47:59", "05T23:58:00", "06T00:09:00", "06T21:40:00"):
        past.play(WIN, at=f"2026-01-{moment}Z")
    client = signed_in(casino.auditor)
    for day in ({"gaming_day": "2026-01-05"}, {"shift": past.shift["id"]}):
        assert numbers(client.get("/rounds", {"about": about, **day})) == found
        export = client.get("/rounds/export", {"about": about, **day})
        assert len(export.getvalue().splitlines()) == 1 + len(found)


def test_a_time_with_no_day_is_the_last_such_time(casino, table):
    now = timezone.now().astimezone(the_house().zone)
    client = signed_in(casino.auditor)
    for number, hours in enumerate((0, 12, 22), 1):
        then = now - timedelta(hours=hours)
        table.play(WIN, at=then.isoformat())
        assert numbers(client.get("/rounds", {"about": f"{then + timedelta(minutes=5):%H:%M}"})) == [number]


@pytest.mark.parametrize(
    "search",
    [
        "about=25:61",
        "about=21:40&since=2026-01-05T21:00",
        "about=3:00&gaming_day=9999-12-31",
        "about=21:40&shift=x",
        "since=2026-01-05T21:40&until=2026-01-05T21:40",
        f"cursor={UUID(int=1)}",
    ],
)
def test_a_search_by_time_that_cannot_be_met_says_what_to_mend(casino, search):
    page = signed_in(casino.auditor).get(f"/rounds?{search}").text
    assert 'role="alert"' in page.split("<main")[1]
    assert "Mend the search" in page


def test_the_replay_tells_each_event_and_marks_what_was_struck_or_corrected(casino, table):
    correction = {
        "type": "correct",
        "position": 1,
        "event": {"type": "card", "card": "7H"},
        "reason": "misread",
    }
    script = [*events("8S 9H 5D undo 8D TC"), correction, *events("split:1 TS stand:1 3C double:1 9D settle")]
    response = replay(casino.auditor, table.play("", events=script))
    assert lines(response)[1:] == [
        "8 of spades to seat 1",
        "9 of hearts to the dealer",
        "5 of diamonds to seat 1",
        "Undo of event 2",
        "8 of diamonds to seat 1",
        "10 of clubs to the dealer",
        "Event 1 is corrected to “7 of hearts”: misread",
        "Seat 1 splits",
        "10 of spades to seat 1, hand 1",
        "Seat 1 stands",
        "3 of clubs to seat 1, hand 2",
        "Seat 1 doubles",
        "9 of diamonds to seat 1, hand 2",
        "Settled; no payouts seen",
    ]
    assert re.findall("<s>(.*?)</s>", response.text) == [
        "9 of hearts to the dealer",
        "5 of diamonds to seat 1",
    ]
    assert "18 beats the dealer's 17" in unescape(response.text)


def test_the_replay_gives_the_tables_clock_in_the_houses_zone(casino):
    casino.admin.patch("/house", {"time_zone": "Asia/Tokyo"})
    at = datetime.now(UTC) - timedelta(seconds=42)
    round_ = casino.table().play("", events=[{"type": "card", "card": "AS", "at": at.isoformat()}])
    assert f"<span>{at + timedelta(hours=9):%H:%M:%S}</span>" in replay(casino.pit, round_).text


def test_no_page_has_the_hole_card_of_a_round_in_play(casino, table):
    round_ = table.play("TS 9H KD 8C undo 8C", 1)
    paths = ["/rounds", f"/rounds/{round_['id']}", f"/findings/{round_['findings'][0]['id']}"]
    for api in (casino.auditor, casino.pit):
        for path in paths:
            page = signed_in(api).get(path).text
            assert "9 of hearts" in page
            assert "8 of clubs" not in page
    table.send(round_, "stand:1 settle")
    assert all("8 of clubs" in signed_in(casino.pit).get(path).text for path in paths)


def test_auditors_see_the_ledger_and_the_pit_may_put_a_round_right(casino, table):
    round_ = table.play(OVERPAID)
    auditor, pit = replay(casino.auditor, round_).text, replay(casino.pit, round_).text
    assert ("tray:BJ01" in auditor, "Void the round" in auditor) == (True, False)
    assert ("tray:BJ01" in pit, "Void the round" in pit) == (False, True)
    assert replay(casino.cage, round_).status_code == 403


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE tables_seatresult SET due = 1 WHERE round_id = %s",
        "DELETE FROM tables_record WHERE subject = %s",
    ],
)
def test_a_round_changed_behind_the_books_does_not_match(casino, table, change):
    round_ = table.play(WIN)
    assert "Matches the record" in replay(casino.auditor, round_).text
    with as_superuser() as cursor:
        cursor.execute(change, [round_["id"]])
    assert "Does not match the record" in replay(casino.auditor, round_).text


def test_a_round_from_a_sheet_says_that_the_order_is_unknown(casino, table):
    sheet = (Path(__file__).parents[2] / "cases" / "pit-log.csv").read_bytes()
    casino.pit.post(f"/shifts/{table.shift['id']}/imports", sheet)
    assert "order of the draw is unknown" in replay(casino.pit, casino.pit.all("/rounds")[0]).text
    assert "order of the draw" not in replay(casino.pit, table.play(WIN)).text


def test_more_rows_take_no_more_queries(casino, table):
    client = signed_in(casino.auditor)

    def queries():
        table.play(OVERPAID)
        table.play(LOSS)
        table.buy_in("100", tender="marker", player="Ana")
        table.slip("fill", 100)
        with CaptureQueriesContext(connection) as captured:
            for path in ("/rounds", "/findings", "/shifts", f"/shifts/{table.shift['id']}"):
                assert client.get(path).status_code == 200
        return len(captured)

    few = queries()
    casino.table("BJ02")
    assert queries() == few


def test_the_replay_tells_who_rode_who_followed_and_what_was_free(casino):
    table = casino.table(preset="free_bet")
    script = events("8S 6H 8D TC split:1 3C double:1 9D TS stand:1 9C settle")
    script[4]["followed_by"], script[6]["followed_by"] = [2, 1], [1]
    script.append({"type": "payout", "seat": 1, "rider": 1, "paid": "55"})
    script.append({"type": "ruling", "seat": 1, "rider": 2, "due": "0", "reason": "late"})
    response = replay(casino.auditor, table.play("", bets=[RIDDEN], events=script))
    said = lines(response)
    assert said[0] == (
        "The round begins. Seat 1 has a coupon for 10.00, a back bet of 20.00 by P-2 (rider 1) "
        "and a tip of 5.00 (rider 2)"
    )
    assert said[5] == "Seat 1 splits with a free stake, followed by riders 1 and 2"
    assert said[7] == "Seat 1 doubles with a free stake, followed by rider 1"
    assert said[-2:] == [
        "Seat 1, rider 1 is seen to be paid 55.00",
        "Ruling that seat 1, rider 2 is due 0.00: late",
    ]
    page = " ".join(strip_tags(response.text.replace("<td", " <td")).split())
    assert "1, rider 1 back bet P-2 20.00 +60.00 +55.00" in page
    assert "1, rider 1 Mispay" in page
    assert "Seat 1, a coupon for 10.00, wins 10.00" in page
    client = signed_in(casino.auditor)
    assert "1/1 back P-2 20 +60.00" in strip_tags(client.get("/rounds").text)
    assert "mispay, seat 1, rider 1" in client.get("/ledger/entries").text


def test_a_bet_event_tells_the_riders_that_it_places_or_takes_away(casino, table):
    script = [{"type": "bet", **RIDDEN, "coupon": "0"}, {"type": "bet", **RIDDEN, "riders": []}]
    assert lines(replay(casino.pit, table.play("", events=script)))[1:] == [
        "Seat 1 bets 10.00, with a back bet of 20.00 by P-2 (rider 1) and a tip of 5.00 (rider 2); "
        "it has no coupon",
        "Seat 1 bets 10.00, with a coupon for 10.00; it has no riders",
    ]


def test_a_misdeal_with_hands_of_one_card_and_none_is_told_and_opens_on_every_page(casino, table):
    marked = {"type": "card", "irregular": True}
    script = [
        *events("TS"),
        {"type": "card", "card": "9H", "to": "dealer"},
        {"type": "card", "card": "8C", "to": "dealer"},
        marked | {"card": "5C", "to": 4},
        {"type": "stand", "seat": 1, "irregular": True},
        {"type": "settle", "irregular": True},
    ]
    round_ = table.play("", 10, 10, events=script)
    assert lines(replay(casino.pit, round_))[4:] == [
        "5 of clubs to seat 4 (marked irregular): an extra card, in no hand",
        "Seat 1 stands (marked irregular); seat 1 is left a card short",
        "Settled; no payouts seen (marked irregular); seat 2 is left a card short",
    ]
    client = signed_in(casino.pit)
    assert all(words in client.get("/findings").text for words in ("Extra card", "Missing card"))
    findings = [f"/findings/{each['id']}" for each in round_["findings"]]
    for path in ["/rounds", "/rounds/export", f"/rounds/{round_['id']}/again", *findings]:
        assert client.get(path).status_code == 200
