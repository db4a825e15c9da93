from datetime import UTC, datetime, timedelta

import pytest

from tables.models import Rundown
from tests.fixtures import at_once
from tests.notation import LOSS, WIN

WHY = {"reason": "mistyped"}


def at(time):
    """On the day of the table `past`, which opens at 20:00."""
    return {"at": f"2026-01-05T{time}:00Z"}


def path(table):
    return f"/shifts/{table.shift['id']}/rundowns"


def run_down(table, dollars, **more):
    return table.casino.pit.post(path(table), {"chips": {"1": dollars}, **more})


def listed(table):
    return table.casino.auditor.all(f"{path(table)}?order=oldest&limit=2")


def figures(rundown):
    return rundown["win_so_far"], rundown["tray_variance"]


def now(table):
    return [figures(each) for each in listed(table)]


def test_a_rundown_gives_the_win_so_far_and_the_variance_and_posts_nothing(casino, table):
    table.buy_in("1500"), table.slip("fill", 2000), table.slip("credit", 300), table.play(LOSS, 70)
    marker = table.buy_in("400", tender="marker", player="P-1")["marker"]
    casino.pit.post(f"/markers/{marker}/repayments", {"tender": "chips", "amount": "100"})
    entries = casino.auditor.all("/ledger/entries")
    rundown = run_down(table, 9870, reference="R-1")
    assert figures(rundown) == figures(rundown["as_entered"]) == ("-30.00", "-100.00")
    assert (casino.auditor.all("/ledger/entries"), casino.findings()) == (entries, [])
    assert table.close(9870)["variance"]["tray"] == "-100.00"
    assert listed(table) == [rundown]


def test_there_is_a_variance_only_while_coverage_is_full(casino):
    table = casino.table(coverage="none")
    table.buy_in("500")
    assert figures(run_down(table, 9800)) == ("300.00", None)
    casino.pit.patch(f"/shifts/{table.shift['id']}", {"coverage": "full"})
    assert now(table) == [("300.00", "300.00")]


def test_what_comes_after_a_rundown_leaves_it_alone(table):
    run_down(table, 10000)
    table.buy_in("500"), table.slip("fill", 1000), table.play(WIN, 50)
    run_down(table, 10450)
    table.play(LOSS), table.close(10460)
    assert now(table) == [("0.00", "0.00"), ("-50.00", "0.00")]


def test_corrections_count_from_the_time_of_what_they_correct(casino, table):
    typo, never, fill = table.buy_in("5000"), table.buy_in("70"), table.slip("fill", 900)
    round_ = table.play(WIN, 25)
    first = figures(run_down(table, 9625))
    casino.pit.post(f"/exchanges/{typo['id']}/correct", WHY | {"amount": "500"})
    casino.pit.post(f"/exchanges/{never['id']}/reverse", WHY)
    casino.pit.post(f"/slips/{fill['id']}/void", WHY), casino.cage.post(f"/slips/{fill['id']}/void")
    table.play(LOSS, 25, replaces=round_["id"])
    casino.pit.post(f"/shifts/{table.shift['id']}/opener", WHY | {"chips": {"100": 101}})
    [rundown] = listed(table)
    assert figures(rundown) == ("25.00", "0.00")
    assert figures(rundown["as_entered"]) == first == ("3795.00", "3820.00")


def test_paper_counts_from_its_own_time_whenever_it_is_entered(casino, past):
    late = {"shift": past.shift["id"]}
    run_down(past, 10000, **at("20:30")), run_down(past, 10510, **at("22:00"))
    past.close(10310, **at("23:00"))
    past.buy_in("500", **late, **at("21:00")), past.buy_in("200", **late, **at("22:30"))
    past.slip("fill", 1000, **late, **at("21:10")), past.play(LOSS, **late, **at("21:20"))
    assert figures(run_down(past, 9500, **at("21:05"))) == ("0.00", "0.00")
    assert now(past) == [("0.00", "0.00"), ("0.00", "0.00"), ("10.00", "0.00")]
    assert [each["unsigned_slips"] for each in listed(past)] == [[], [], []]


def test_what_is_dated_ahead_counts_from_when_it_was_entered(casino, table):
    ahead = {"at": (datetime.now(UTC) + timedelta(hours=5)).isoformat()}
    typo = table.buy_in("900", **ahead)
    table.play(LOSS, **ahead)
    rundown = run_down(table, 9510, **ahead)
    casino.pit.post(f"/exchanges/{typo['id']}/correct", WHY | {"amount": "500"})
    table.buy_in("100")
    assert (rundown["at"], now(table)) == (rundown["entered_at"], [("10.00", "0.00")])
    assert table.reconcile()["discrepancies"] == []


def test_a_round_in_play_is_left_out_and_named_even_once_it_is_entered_again(table):
    round_ = table.play("TS 9H KD 8C")
    assert run_down(table, 10000)["round_in_play"] == round_["id"]
    table.send(round_, "stand:1 settle")
    again = table.play(LOSS, replaces=round_["id"])
    [rundown] = listed(table)
    assert (figures(rundown), rundown["round_in_play"]) == (("0.00", "0.00"), again["id"])


def test_a_slip_counts_once_posted_from_when_the_dealer_signed(casino, table):
    credit = table.slip("credit", 1000, signers=["dealer"])
    fill = table.slip("fill", 300, signers=["cage", "security"])
    rundown = run_down(table, 9000)
    assert (figures(rundown), rundown["unsigned_slips"]) == (
        ("-1000.00", "-1000.00"),
        [credit["id"], fill["id"]],
    )
    for signer, slip in ((casino.security, credit), (casino.cage, credit), (casino.dealer, fill)):
        signer.post(f"/slips/{slip['id']}/signatures", {})
    assert now(table) == [("0.00", "0.00")]


def test_a_rundown_lies_within_its_shift(casino, past):
    def refused(**form):
        return casino.pit.refused(path(past), {"chips": {"1": 5}, **form})

    assert refused(**at("19:59")) == (400, "invalid", "/at")
    assert refused(chips={"1": -1}) == (400, "invalid", "/chips")
    past.close(10000, roll=True, **at("23:00"))
    assert refused(**at("23:01")) == (400, "invalid", "/at")
    assert refused() == (409, "shift_closed", None)
    assert listed(past) == []


def test_a_signed_off_day_takes_no_more_and_keeps_its_figures(casino, past):
    buy_in = past.buy_in("500", **at("21:30"))
    rundown = run_down(past, 10000, **at("21:00"))
    past.sign_off(9500, "500")
    assert casino.pit.refused(path(past), {"chips": {}, **at("21:00")})[:2] == (409, "day_signed_off")
    casino.pit.post(f"/exchanges/{buy_in['id']}/correct", WHY | {"amount": "50"})
    assert listed(past) == [rundown]
    casino.pit.post(f"/rundowns/{rundown['id']}/void", WHY)
    assert len(casino.findings("changed_after_sign_off")) == 2
    assert past.reconcile()["discrepancies"] == []


def test_a_void_rundown_stays_on_record(casino, table):
    void = f"/rundowns/{run_down(table, 1000)['id']}/void"
    assert casino.pit.refused(void, {})[0] == 400
    casino.table("BJ02", opened=False)
    assert casino.hire("pit", table="BJ02").refused(void, WHY)[0] == 403
    voided = casino.pit.post(void, WHY)
    assert (voided["voided_by"], voided["reason"]) == (casino.pit.actor.name, "mistyped")
    assert casino.pit.refused(void, WHY)[:2] == (409, "already_void")
    assert listed(table) == [voided]


@pytest.mark.parametrize("harm", ["changed", "gone", "extra"])
def test_the_reconciliation_names_a_rundown_that_is_not_as_journalled(table, harm):
    row = Rundown.objects.get(id=run_down(table, 9000)["id"])
    if harm == "gone":
        row.delete()
    else:
        row.id, row.variance_as_entered = row.id if harm == "changed" else None, 0
        row.save()
    [found] = table.reconcile()["discrepancies"]
    assert "The rundown" in found["detail"]


def test_a_rundown_that_races_a_buy_in_answers_what_holds_afterwards(committing_casino):
    table = committing_casino.table()
    other = committing_casino.hire("pit")
    for _ in range(3):
        at_once(lambda: run_down(table, 9000), lambda: other.post(f"{table.path}/buy-ins", {"amount": "100"}))
    assert now(table) == [figures(each["as_entered"]) for each in listed(table)]
