from datetime import datetime, timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tables.models import RatingSlip
from tests.fixtures import at_once


def clock(time):
    return f"2026-01-05T{time}:00Z"


def seat(table, time="20:00", **more):
    form = {"player": "1001", "seat": 3, "average_bet": "50", "at": time and clock(time), **more}
    return table.casino.pit.post(f"{table.path}/rating-slips", form)


def do(casino, slip, what, time=None, **form):
    return casino.pit.post(f"/rating-slips/{slip['id']}/{what}", form | ({"at": clock(time)} if time else {}))


def refused(casino, slip, what, **form):
    return casino.pit.refused(f"/rating-slips/{slip['id']}/{what}", form)[:2]


def slips(casino, *columns):
    return [tuple(map(each.get, columns)) for each in casino.auditor.all("/rating-slips?order=oldest")]


def codes(slip):
    return [each["code"] for each in slip["warnings"]]


def assert_reconciles(table):
    assert table.reconcile()["discrepancies"] == []


def test_the_theoretical_loss_is_bet_by_hours_by_pace_by_edge(casino, past):
    casino.admin.patch(past.path, {"rounds_per_hour": 80})
    slip = seat(past)
    do(casino, slip, "average-bet", "20:30", average_bet="200")
    do(casino, slip, "pause", "21:00")
    do(casino, slip, "average-bet", "21:10", average_bet="20")
    do(casino, slip, "resume", "21:30")
    closed = do(casino, slip, "close", "22:00")
    assert (closed["status"], closed["minutes"], closed["average_bet"]) == ("closed", 90, "90.00")
    assert 0.2 < closed["house_edge_percent"] < 1
    assert closed["theoretical_loss"] == f"{90 * 1.5 * 80 * closed['house_edge_percent'] / 100:.2f}"
    assert refused(casino, slip, "close") == (409, "rating_slip_closed")
    assert_reconciles(past)


def test_a_sitting_goes_on_over_a_move_and_a_roll_and_its_close_gives_the_average_of_all(casino, past):
    other, slip = casino.table("BJ02", at=clock("20:00")), seat(past)
    moved = do(casino, slip, "move", "20:30", table="BJ02", seat=1, average_bet="100")
    assert (moved["table"], moved["follows"], moved["latest_bet"]) == ("BJ02", slip["id"], "100.00")
    other.close(10_000, roll=True, at=clock("21:30"))
    do(casino, slip, "close", "21:45", average_bet="75")
    assert slips(casino, "table", "seat", "ending", "minutes", "average_bet") == [
        ("BJ01", 3, "moved", 30, "75.00"),
        ("BJ02", 1, "rolled", 60, "75.00"),
        ("BJ02", 1, "left", 15, "75.00"),
    ]
    assert casino.pit.get(f"/rating-slips/{slip['id']}")["followed_by"] == moved["id"]
    assert_reconciles(past)


def test_a_roll_that_is_dated_back_hands_on_what_was_rated_after_it(casino, past):
    slip = seat(past)
    do(casino, slip, "average-bet", "21:10", average_bet="200")
    do(casino, slip, "pause", "21:20")
    past.close(10_000, roll=True, at=clock("21:00"))
    assert slips(casino, "status", "minutes", "average_bet") == [
        ("closed", 60, "50.00"),
        ("paused", 20, "125.00"),
    ]
    assert_reconciles(past)


def test_a_player_who_had_left_before_the_roll_or_the_closer_earns_no_more(casino, past):
    first, second = seat(past), seat(past, player="2002", seat=4)
    past.close(10_000, roll=True, at=clock("21:00"))
    do(casino, first, "close", "20:40")
    [past.shift] = casino.pit.all("/shifts?status=open")
    past.close(10_000, at=clock("22:00"))
    assert refused(casino, second, "close") == (409, "rating_slip_closed")
    do(casino, second, "close", "21:15")
    assert slips(casino, "player", "minutes") == [("1001", 40), ("2002", 60), ("1001", 0), ("2002", 15)]
    assert_reconciles(past)


def test_a_closed_shift_takes_slips_from_paper_until_its_day_is_signed_off(casino, past):
    past.close(10_000, at=clock("23:00"))
    path, late = f"{past.path}/rating-slips", {"shift": past.shift["id"]}
    whole = seat(past, **late, closed_at=clock("21:00"), reference="R-7")
    assert (whole["status"], whole["minutes"], codes(whole)) == ("closed", 60, [])
    assert codes(seat(past, "20:30", **late)) == ["rated_already"]
    assert slips(casino, "ending", "minutes") == [("left", 60), ("shift_closed", 150)]
    form = late | {"player": "1001", "average_bet": "50", "at": clock("21:00")}
    for wrong in ({"at": None}, {"closed_at": clock("20:59")}, {"closed_at": clock("23:01")}):
        assert casino.pit.refused(path, form | wrong)[0] == 400
    past.count("0")
    casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    assert casino.pit.refused(path, form)[:2] == (409, "day_signed_off")
    assert refused(casino, whole, "void", reason="Wrong card") == (409, "day_signed_off")
    assert_reconciles(past)


def test_the_part_of_a_sitting_in_a_signed_off_day_never_changes(casino, past):
    slip = seat(past)
    past.close(10_000, roll=True, at="2026-01-06T06:00:00Z")
    past.count("0")
    casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    assert refused(casino, slip, "close", at=clock("23:00")) == (409, "day_signed_off")
    assert codes(do(casino, slip, "close", at="2026-01-06T07:00:00Z", average_bet="75")) == [
        "part_signed_off"
    ]
    do(casino, slip, "void", reason="Wrong card")
    assert slips(casino, "status", "minutes", "average_bet") == [
        ("closed", 600, "50.00"),
        ("void", 60, "75.00"),
    ]


def test_a_void_takes_the_whole_sitting_and_frees_the_seat(casino, past):
    slip = seat(past)
    do(casino, slip, "move", "21:00", table="BJ01", seat=4)
    do(casino, slip, "void", reason="Wrong card")
    assert slips(casino, "status", "theoretical_loss") == [("void", "0.00")] * 2
    assert refused(casino, slip, "pause") == (409, "rating_slip_void")
    assert codes(seat(past, seat=4)) == []
    assert_reconciles(past)


def test_a_time_ahead_of_the_clock_earns_nothing_and_one_before_the_opener_does(casino, table):
    now = timezone.now()
    slip = seat(table, at=(now - timedelta(hours=2)).isoformat())
    closed = do(casino, slip, "close", at=(now + timedelta(hours=5)).isoformat())
    assert datetime.fromisoformat(closed["closed_at"]) <= timezone.now()
    assert closed["minutes"] == pytest.approx(120, abs=5)
    assert casino.findings() == [("dated_ahead", None)]
    assert codes(seat(table, at="2020-01-01T00:00:00Z", player="2002", seat=1)) == ["long_before_shift"]


def test_what_cannot_have_happened_is_refused(casino, past):
    casino.table("BJ02", opened=False)
    slip, form = seat(past), {"player": "2002", "average_bet": "50"}
    path = f"{past.path}/rating-slips"
    assert casino.pit.refused(path, form | {"seat": 3})[:2] == (409, "seat_taken")
    for wrong in ({"seat": 8}, {"player": " "}, {"average_bet": "0"}):
        assert casino.pit.refused(path, form | wrong)[0] == 400
    assert refused(casino, slip, "close", at=clock("19:59"))[0] == 400
    assert refused(casino, slip, "resume") == (409, "rating_slip_not_paused")
    assert refused(casino, slip, "move", table="BJ02") == (409, "table_closed")
    assert refused(casino, slip, "move", table="BJ03")[0] == 400
    assert refused(casino, slip, "move", table="BJ01", seat=3) == (409, "seat_taken")
    do(casino, slip, "pause", "21:00")
    assert refused(casino, slip, "pause") == (409, "rating_slip_paused")
    assert refused(casino, slip, "resume", at=clock("20:59"))[0] == 400
    assert slips(casino, "status", "minutes") == [("paused", 60)]


def test_a_patron_may_play_two_seats_and_is_warned_of_at_two_tables(casino, past):
    patron = casino.pit.post("/patrons", {"name": "Maria Lopez", "cards": ["1001", "2002"]})
    seat(past)
    assert codes(seat(past, seat=4)) == []
    third = seat(casino.table("BJ02", at=clock("20:00")), player="20 02")
    assert (third["patron"], codes(third)) == (patron["id"], ["rated_elsewhere"])
    assert len(casino.pit.all("/rating-slips?player=2002&status=open")) == 3


def test_a_barred_patron_is_found_once_in_each_shift_that_rates_them(casino, past):
    other = casino.table("BJ02", at=clock("20:00"))
    patron = casino.pit.post("/patrons", {"name": "Maria Lopez", "cards": ["1001"]})
    slip = seat(past)
    seat(past, seat=5)
    casino.pit.patch(f"/patrons/{patron['id']}", {"status": "barred"})
    assert "barred_patron" in codes(do(casino, slip, "move", "20:10", table="BJ02"))
    other.close(10_000, roll=True, at=clock("21:00"))
    assert len(casino.findings("barred_patron")) == 2
    second = seat(past, "21:00", seat=6)
    assert "barred_patron" in codes(second)
    do(casino, second, "void", reason="Asked to leave")
    past.close(10_000, at=clock("22:00"))
    assert len(casino.findings("barred_patron")) == 3
    assert_reconciles(past)


def test_two_tablets_cannot_fill_one_seat_and_players_can_swap_tables(committing_casino):
    casino = committing_casino
    one, two, pits = casino.table(), casino.table("BJ02"), [casino.hire("pit"), casino.hire("pit")]
    form = {"player": "1001", "seat": 3, "average_bet": "50"}
    answers = at_once(*(partial(pit.call, "POST", f"{one.path}/rating-slips", form) for pit in pits))
    assert sorted(each.status_code for each in answers) == [201, 409]
    here, there = RatingSlip.objects.get().id, seat(two, None, player="2002")["id"]
    at_once(
        partial(pits[0].post, f"/rating-slips/{here}/move", {"table": "BJ02", "seat": 1}),
        partial(pits[1].post, f"/rating-slips/{there}/move", {"table": "BJ01", "seat": 1}),
    )
    assert {each for each in slips(casino, "player", "table", "status") if "open" in each} == {
        ("1001", "BJ02", "open"),
        ("2002", "BJ01", "open"),
    }


def test_a_bound_key_closes_a_slip_that_moved_to_its_table_and_changes_no_other_part(casino, past):
    casino.table("BJ02", at=clock("20:00"))
    path = f"/rating-slips/{do(casino, seat(past), 'move', '21:00', table='BJ02')['id']}"
    tablet = casino.hire("pit", table="BJ02")
    assert tablet.refused(f"{path}/void", {"reason": "mistyped"})[0] == 403
    assert tablet.refused(f"{path}/close", {"at": clock("20:30")})[0] == 403
    closed = tablet.post(f"{path}/close", {"at": clock("22:00"), "average_bet": "75"})
    assert codes(closed) == ["part_out_of_reach"]
    assert slips(casino, "minutes", "average_bet") == [(60, "50.00"), (60, "75.00")]


def test_a_list_of_slips_costs_the_same_statements_at_any_length(casino, past):
    patron = casino.pit.post("/patrons", {"name": "Ana Lima", "cards": ["P-2"]})["id"]
    costs = []
    for number in (1, 2, 3):
        seat(past, player=f"P-{number}", seat=number)
        with CaptureQueriesContext(connection) as queries:
            patrons = slips(casino, "patron")
        costs.append(len(queries))
    assert patrons == [(None,), (patron,), (None,)]
    assert costs[1] == costs[2]
