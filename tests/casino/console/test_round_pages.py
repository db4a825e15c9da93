import re
from datetime import UTC, datetime, timedelta
from html import unescape
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tables.journal.locked_house import the_house
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN, events
from tests.pages import signed_in

OVERPAID = "TS 9H KD 8C stand:1 settle:1=35"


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
