"""Riders and misdeals in the reports, and on the day's page."""

from tests.casino.audit.reports.paperwork import pick
from tests.casino.audit.riders import MISDEALS, back, play, tip
from tests.notation import LOSS, WIN
from tests.pages import signed_in


def page_of(casino, report):
    return signed_in(casino.auditor).get(f"/reports/{report['id']}").text


def test_a_dealer_has_the_riders_payouts_and_the_tips(casino, table):
    play(table, WIN, back(60))
    plain = casino.report("dealers")
    assert plain["result"]["total"]["tips"] == {"count": 0, "staked": "0.00", "won": "0.00"}
    assert "Bets for the dealer" not in page_of(casino, plain)
    play(table, f"{WIN}:1/1=55,1/2=6", back(60), tip(5), tip(2))
    play(table, LOSS, tip(3))
    play(table, "TS void", tip(100))
    casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": "D-2"})
    play(table, "AS 9H KD 8C settle", tip(10))

    report = casino.report("dealers")
    first, second = report["result"]["dealers"]
    assert pick(first, "rounds", "payouts", "overpaid", "underpaid", "tips") == (
        3,
        {"total": 8, "observed": 2},
        {"count": 1, "amount": "1.00"},
        {"count": 1, "amount": "5.00"},
        {"count": 3, "staked": "10.00", "won": "8.00"},
    )
    assert (second["tips"]["won"], report["result"]["total"]["tips"]["won"]) == ("15.00", "23.00")
    assert "Bets for the dealer" in page_of(casino, report)


def test_a_misdealt_round_counts_once_against_the_dealer_and_a_breach_of_the_rules_does_not(casino, table):
    for script in MISDEALS.values():
        play(table, script)
    report = casino.report("dealers")
    assert pick(report["result"]["total"], "misdeals", "other_findings") == (4, 8)
    assert "Misdeals" in page_of(casino, report)
    assert "missing card" in page_of(casino, casino.report())


def test_a_rider_is_named_wherever_a_seat_is(casino, table):
    play(table, f"{WIN}:1=11")
    assert ">Rider<" not in page_of(casino, casino.report())
    play(table, f"{WIN}:1/2=10", tip(5), back(500, "B"))
    [short] = casino.pit.all("/findings?code=underpaid")
    casino.pit.post(f"/findings/{short['id']}/make-good", {})

    report = casino.report()
    [made_good] = report["result"]["shifts"][0]["make_goods"]
    assert pick(made_good, "seat", "rider", "player") == (1, 2, "B")
    assert [each["rider"] for each in report["result"]["findings"] if each["seat"]] == [None, 2]
    assert page_of(casino, report).count(">Rider<") == 2
    assert ">Rider<" in signed_in(casino.auditor).get(f"/days/{table.shift['gaming_day']}").text
    assert "Paid for seat 1, rider 2 of round 2 at BJ01." in page_of(casino, casino.report("exceptions"))
