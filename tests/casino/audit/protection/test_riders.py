"""Back bets, tips, coupons, Buster and misdeals in search, ratings, the theoretical win and leads."""

from math import sqrt

import pytest
from django.db import connection

from casino.audit.models import KeptWatch, Study
from casino.console.pages.patrons.visits import visits_of
from casino.resources.round_search import find_rounds
from casino.resources.rounds import RoundFilters
from tables.protection.running_scores import Watch
from tables.values import codec
from tests.casino.audit.protection.checking import departing_rows, study
from tests.casino.audit.protection.test_slips import at, both, cover, rate, slip
from tests.casino.audit.riders import MISDEALS, back, play, tip
from tests.notation import LOSS, WIN
from tests.pages import signed_in


def ratings(casino, *names):
    return {each["player"]: [each[name] for name in names] for each in casino.pit.all("/ratings")}


def watch(*subject):
    return codec.decode(KeptWatch.objects.get(subject=codec.encode(subject).decode()).state, Watch)


def test_a_back_bettor_is_found_as_a_player_and_one_who_tips_is_not(casino, table):
    patron = casino.pit.post("/patrons", {"name": "Ann", "cards": ["B", "C"]})["id"]
    play(table, f"{WIN}:1/1=50", back(60, " b"), back(20, "C"))
    play(table, LOSS, tip(500, "B"), amount=100, coupon=500)
    play(table, WIN, back(5, "B"), player="C")

    def numbers(query):
        return [each["number"] for each in casino.pit.all(f"/rounds?order=oldest&{query}")]

    assert numbers("player=B") == numbers(f"patron={patron}") == [1, 3]
    assert [numbers(f"min_bet={least}") for least in (60, 61, 101)] == [[1, 2], [2], []]
    assert (numbers("player=C&min_bet=60"), numbers("player=A&min_bet=60")) == ([1], [2])
    [short] = casino.pit.all(f"/findings?patron={patron}")
    assert (short["code"], short["rider"]) == ("underpaid", 1)
    [visit] = visits_of(patron, casino.pit.actor, 10)
    assert (visit.rounds, visit.places) == (2, ["BJ01"])
    assert "Underpaid" in signed_in(casino.pit).get(f"/patrons/{patron}").text


def test_a_search_by_player_is_on_the_indexes_of_seats_and_of_riders(casino):
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
    plan = find_rounds(casino.pit.actor, RoundFilters(player="B")).explain()
    assert ("seat_by_player" in plan, "rider_by_player" in plan, "InitPlan" in plan) == (True, True, True)


def test_a_back_bettor_is_rated_but_not_for_the_seats_decisions(casino, table):
    play(table, "6S 6H 5D TC stand:1 2C settle", back(100, "B"), back(200, "b"), tip(50, "B"), tip(5, "T"))
    play(table, f"{WIN}:1=7,1/1=60", back(100, "B"), back(90, "A"))
    [short] = casino.pit.all("/findings?player=B")
    casino.pit.post(f"/findings/{short['id']}/make-good", {})
    rate(table)
    assert ratings(casino, "rounds", "average_bet", "result", "theoretical_loss", "departures") == {
        "A": [2, "55.00", "87.00", "0.44", 1],
        "B": [2, "200.00", "-200.00", "1.61", 0],
    }
    assert departing_rows() == []


def test_a_patron_who_sits_on_one_card_and_backs_on_another_plays_one_round(casino, table):
    casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})
    play(table, WIN, back(30, "B"))
    rate(table)
    assert ratings(casino, "rounds", "minutes", "average_bet") == {"A": [1, 1, "40.00"]}


@pytest.mark.parametrize(("coverage", "added"), [("full", 0), ("partial", 5900)])
def test_a_back_bet_takes_its_round_off_a_slip_and_a_tip_does_not(casino, past, coverage, added):
    cover(past, coverage)
    play(past, WIN, back(200, "A"), player="S", amount=100, at=at(10))
    play(past, WIN, tip(50, "A"), player="S", amount=100, at=at(20))
    slip(past, 0, 60)
    past.close(9450)
    study()
    assert both(casino) == ((200, added), (450, added))


def test_riders_move_with_their_seat_and_a_coupons_win_is_kept_apart(casino, table):
    other = {"seat": 2, "amount": 100}
    play(table, "TS TH 9H KD 7D 8C stand:1 stand:2 settle", back(200), tip(90), coupon=25, more=[other])
    play(table, LOSS, amount=100, coupon=25)
    table.close(9775)
    study()
    report = casino.report("master_game")
    line = report["result"]["theoretical"][-1]
    assert (line["theoretical"], line["coupon_wins"]) == ("2.01", "25.00")
    assert line["due"] == table.reconcile()["win"]["due"] == "-225.00"
    margin = 1.96 * sqrt(1.3 * (300**2 + 100**2 + 100**2) + 2 * 0.48 * 300 * 100)
    assert [float(line[end]) for end in ("low", "high")] == pytest.approx(
        [-22.99 - margin, -22.99 + margin], abs=0.01
    )
    assert "Won by coupons" in signed_in(casino.auditor).get(f"/reports/{report['id']}").text


def test_a_shoe_with_every_misdeal_is_rated_and_studied(casino, table, caplog):
    for script in MISDEALS.values():
        play(table, script, back(20, "B"))
    rate(table)
    assert ratings(casino, "rounds", "result") == {"A": [5, "0.00"], "B": [5, "-20.00"]}
    assert Study.objects.get().cards.startswith("6S 9S 9C TS 8C 9S 9C 4S 8C 9D 9H 8D 7C TD AS")
    assert [each.message for each in caplog.records if each.levelname != "INFO"] == []


def test_back_bets_that_follow_the_count_are_evidence_under_all_a_patrons_cards(casino, table):
    patron = casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})["id"]
    for number, suit in enumerate("SHDC"):
        low = f"2{suit} 6{suit} 3{suit} 5{suit} stand:1 6{suit} settle"
        play(table, low, back(50 * (number + 1), "B"), tip(400 - 99 * number, "A"))
    rate(table)
    counted = watch("card_counting", f"Patron {patron}")
    assert ([each.y for each in counted.points], counted.strength > 0.8) == ([60, 110, 160, 210], True)


def test_a_riders_mispays_are_its_own_players_and_one_misread_hand_counts_once(casino, table):
    for _ in range(20):
        play(table, f"{WIN}:1/1=30,1/2=30", back(20, "B"), back(20, "b"))
    rate(table)
    [lead] = casino.auditor.all("/findings?code=one_way_mispays")
    found = watch("one_way_mispays", "b", "D-114", "over")
    assert (lead["player"], found.looks) == ("B", 20)
    assert found.points[0].text == "Seat 1, rider 1 was overpaid 10.00. Seat 1, rider 2 was overpaid 10.00."


def test_a_bad_shoe_lists_its_back_bettors(casino, table):
    play(table, "AS 2S 3S 4S hit:1 5S hit:1 6S stand:1 7S 8S settle", back(30, "B"), tip(5, "B"))
    rate(table)
    [finding] = casino.auditor.all("/findings?code=factory_order")
    touched = casino.auditor.get(f"/findings/{finding['id']}/lead")["touched"]
    assert {each["player"]: each["wagered"] for each in touched} == {"A": "10.00", "B": "30.00"}
