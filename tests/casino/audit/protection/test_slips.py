"""What rating slips add to the ratings and the theoretical win. Times are minutes after the opener."""

from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from tests.casino.audit.protection.checking import study
from tests.fixtures import THEN
from tests.notation import WIN, round_of
from tests.pages import signed_in

DAY = "2026-01-05"
EDGE = Decimal("0.004025")


def at(minute):
    return (datetime.fromisoformat(THEN) + timedelta(minutes=minute)).isoformat()


def slip(table, since, until, bet=100, player="A", **more):
    form = {"player": player, "average_bet": bet, "at": at(since), "closed_at": at(until), **more}
    return table.casino.pit.post(f"{table.path}/rating-slips", form)


def deal(table, *minutes, player="A", seat=1):
    bets = [{"seat": seat, "amount": 200, "player": player}]
    script = WIN.replace(":1", f":{seat}")
    form = round_of(script, bets=bets)
    return [table.casino.pit.post(f"{table.path}/rounds", form | {"at": at(each)}) for each in minutes]


def cover(table, coverage):
    table.casino.pit.patch(f"/shifts/{table.shift['id']}", {"coverage": coverage})


def rate(table):
    table.new_shoe()
    study()


def staked(line):
    """From rounds and from slips: the bets that each part stands for, to the nearest 50."""
    parts = (line["theoretical_from_rounds"], line["theoretical_from_slips"])
    assert sum(map(Decimal, parts)) == Decimal(line.get("theoretical_loss") or line["theoretical"])
    return tuple(50 * round(Decimal(each) / EDGE / 50) for each in parts)


def rating(casino, query="player=A"):
    [line] = casino.pit.all(f"/ratings?{query}")
    return line


def theory(casino, **form):
    return casino.report("master_game", gaming_day=DAY, **form)["result"]["theoretical"]


def both(casino):
    return staked(rating(casino)), staked(theory(casino)[-1])


def test_a_slip_counts_from_its_close_with_no_worker_and_not_once_void(casino, past):
    def send(step, minute, **form):
        return casino.pit.post(f"/rating-slips/{opened['id']}/{step}", {"at": at(minute), **form})

    opened = casino.pit.post(f"{past.path}/rating-slips", {"player": "A", "average_bet": 50, "at": at(0)})
    send("pause", 30), send("resume", 60)
    assert (casino.pit.all("/ratings"), theory(casino)) == ([], [])
    send("close", 120, average_bet="75.10")
    line, [table, _] = rating(casino), theory(casino)
    assert (line["minutes"], line["rounds"], line["average_bet"], line["slips"]) == (90, 0, "75.10", 1)
    own = casino.pit.get(f"/rating-slips/{opened['id']}")["theoretical_loss"]
    assert line["theoretical_loss"] == table["theoretical"] == own == "27.20"
    assert (table["low"], table["high"], table["due"], table["slips"]) == ("0.00", "0.00", "0.00", 1)
    casino.pit.post(f"/rating-slips/{opened['id']}/void", {"reason": "wrong card"})
    assert (casino.pit.all("/ratings"), theory(casino)) == ([], [])


def test_under_full_coverage_a_slip_stands_in_until_the_rounds_are_counted(casino, past):
    casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})
    deal(past, 10, 11, player="B")
    slip(past, 0, 60)
    assert both(casino) == ((0, 6000), (0, 6000))
    past.new_shoe()
    assert both(casino) == ((0, 6000), (400, 0))
    study()
    line = rating(casino)
    assert (staked(line), line["minutes"], line["average_bet"]) == ((400, 0), 2, "200.00")
    assert (line["recorded_average_bet"], line["estimated_average_bet"]) == ("200.00", "100.00")
    deal(past, 30, 32)
    assert both(casino) == ((400, 300), (400, 300))
    past.close(9200)
    study()
    assert both(casino) == ((800, 0), (800, 0))
    assert "100.00 estimated" in signed_in(casino.pit).get("/ratings").text


def test_under_partial_coverage_a_recorded_round_takes_one_round_off_the_slip(casino, past):
    cover(past, "partial")
    deal(past, 10, 20, 30, 90)
    slip(past, 0, 60)
    rate(past)
    line = rating(casino)
    assert both(casino) == ((800, 5700), (800, 5700))
    assert (line["minutes"], line["minutes_from_slips"], line["rounds"]) == (61, 45, 4)
    assert line["average_bet"] == "106.55"  # 6,500 over 61 rounds


@pytest.mark.parametrize(
    ("coverage", "seat", "player", "added"),
    [
        ("full", 2, "Z", 0),
        ("partial", 1, None, 5900),
        ("partial", 2, None, 6000),
        ("partial", None, None, 5900),
        ("partial", None, "Z", 6000),
    ],
)
def test_rounds_that_do_not_name_the_player_are_in_the_tables_win_only(
    casino, past, coverage, seat, player, added
):
    cover(past, coverage)
    deal(past, 10, player=player)
    slip(past, 0, 60, seat=seat)
    past.close(9800)
    study()
    assert both(casino) == ((0, 6000), (200, added))


def test_a_slip_at_another_time_than_the_rounds_counts_in_full(casino, past):
    deal(past, 90)
    slip(past, 0, 60)
    past.close(9800)
    study()
    assert both(casino) == ((200, 6000), (200, 6000))


@pytest.mark.parametrize(("coverage", "added"), [("full", 0), ("none", 5800)])
def test_a_sheet_without_times_is_taken_to_lie_in_the_slips(casino, past, coverage, added):
    cover(past, coverage)
    slip(past, 30, 60), slip(past, 90, 120)
    rows = "round,seat,bet,cards,dealer_cards,player\n1,1,200,TS KD,9H 8C,a\n2,1,200,TH KC,9S 8D,a"
    casino.pit.post(f"/shifts/{past.shift['id']}/imports", rows.encode())
    study()
    assert both(casino) == ((400, added), (400, added))


def test_a_voided_round_gives_its_time_back_when_the_rating_lets_go_of_it(casino, past):
    [round_] = deal(past, 10)
    slip(past, 0, 60)
    past.close(9800)
    study()
    past.send(round_, "void")
    assert both(casino) == ((200, 0), (0, 6000))
    study()
    assert both(casino) == ((0, 6000), (0, 6000))


def test_slips_at_two_tables_count_their_time_once_and_add_up_by_table(casino, past):
    other = casino.table("BJ02", at=THEN)
    slip(past, 0, 60), slip(other, 30, 90, 200, player="B")
    assert staked(theory(casino)[-1]) == (0, 18000)
    casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})
    assert (rating(casino)["minutes"], rating(casino)["average_bet"]) == (90, "166.66")
    by_table = [staked(rating(casino, f"table={code}"))[1] for code in ("BJ01", "BJ02")]
    assert by_table == [staked(each)[1] for each in theory(casino)[:2]] == [3000, 12000]
    assert [staked(each)[1] for each in theory(casino, table="BJ01")] == [3000, 3000]
    assert staked(casino.hire("pit", table="BJ01").all("/ratings")[0]) == (0, 3000)


@pytest.mark.parametrize(
    ("seat", "bets", "average"), [(2, 12000, "200.00"), (1, 6000, "100.00"), (None, 6000, "100.00")]
)
def test_only_another_seat_is_another_bet(casino, past, seat, bets, average):
    slip(past, 0, 60, seat=1), slip(past, 0, 60, player=" a", seat=seat)
    line = rating(casino)
    assert (staked(line)[1], line["minutes"], line["average_bet"]) == (bets, 60, average)


def test_a_signed_off_day_keeps_its_win_while_the_ratings_go_on(casino, past):
    other = casino.table("BJ02", at=THEN, coverage="none")
    [round_] = deal(past, 10)
    slip(past, 0, 60), slip(past, 100, 130), slip(other, 100, 130, player="B")
    other.close(10000), other.count(0)
    past.sign_off(9800, 0)
    signed = theory(casino)
    assert staked(signed[-1]) == (200, 6000)
    casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})
    past.send(round_, "void")
    assert theory(casino) == signed
    study()
    assert (theory(casino), staked(rating(casino))) == (signed, (0, 9000))


def test_under_a_players_bank_a_slip_wins_the_house_nothing(casino, past):
    slip(casino.table("BJ02", rules={"bank": "player"}, at=THEN), 0, 60)
    assert both(casino) == ((0, 6000), (0, 0))


def test_the_report_shows_the_two_sources_only_where_there_are_slips(casino, past):
    def download():
        report = casino.report("master_game", gaming_day=DAY)
        return casino.auditor.call("GET", f"/reports/{report['id']}/download?as=csv").getvalue().decode()

    deal(past, 90)
    rate(past)
    assert set(theory(casino)[0]) == {"table", "rounds", "theoretical", "low", "high", "due"}
    assert "From slips" not in download()
    slip(past, 0, 60)
    assert "BJ01,24.96,1,24.15,1,0.81," in download()
    assert staked(theory(casino)[0]) == (200, 6000)
