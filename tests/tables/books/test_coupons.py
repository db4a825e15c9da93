from functools import partial

import pytest

from tests.client import Api
from tests.coupons import LOSS, PUSH, WIN, count, play, void
from tests.fixtures import THEN, as_superuser, at_once


def reverse(table):
    table.casino.auditor.post(f"/shifts/{table.shift['id']}/counts/reverse", {"reason": "one was missed"})


def coupons(figures):
    return figures["coupons"], figures["coupons_counted"], figures["coupon_variance"]


@pytest.fixture
def closed(past):
    """Its box should hold coupons of 25."""
    play(past, LOSS, "25")
    past.close(10010)
    return past


def test_a_coupon_goes_into_the_box_on_a_win_or_a_loss_and_is_no_part_of_drop_or_win(casino, table):
    for script, coupon in [(WIN, "5"), (LOSS, "20"), (PUSH, "100")]:
        play(table, script, coupon)
    void(table, play(table, WIN, "50"))
    assert coupons(table.figures()) == ("25.00", None, None)
    table.close(9995)
    count(table, 25, 25)
    figures = table.figures()
    assert coupons(figures) == ("25.00", "25.00", "0.00")
    assert (figures["drop"], figures["win"]["due"], figures["win"]["counted"]) == ("0.00", "-5.00", "-5.00")
    assert casino.findings("coupon_variance") == []
    result = table.reconcile()
    assert (coupons(result), result["discrepancies"]) == (coupons(figures), [])


def test_two_counts_agree_only_if_their_coupons_do(closed):
    assert count(closed, 25, None, 20, 25) == ["waiting", "recount", "recount", "recount"]
    assert coupons(closed.figures()) == ("25.00", None, None)
    assert count(closed, 25) == ["counted"]
    entered = closed.casino.auditor.all(f"/shifts/{closed.shift['id']}/counts?order=oldest")
    assert [each["coupons"] for each in entered] == ["25.00", None, "20.00", "25.00", "25.00"]
    assert closed.reconcile()["discrepancies"] == []


@pytest.mark.parametrize("figures", [(0, None), (None, 0)])
def test_no_coupons_agrees_with_zero(casino, closed, figures):
    assert count(closed, *figures) == ["waiting", "counted"]
    assert casino.findings() == [("coupon_variance", "25.00")]


def test_a_recount_that_leaves_out_a_written_zero_keeps_the_variance(casino, closed):
    assert count(closed, 5, 0, None, None) == ["waiting", "recount", "counted", "counted"]
    assert casino.findings() == [("coupon_variance", "25.00")]


def test_a_count_need_not_give_coupons(casino, closed):
    assert count(closed, None, None) == ["waiting", "counted"]
    assert (coupons(closed.figures()), casino.findings()) == (("25.00", None, None), [])


def test_the_finding_follows_late_rounds_voids_and_the_coverage(casino, closed):
    def details():
        return [each["detail"] for each in casino.auditor.all("/findings?code=coupon_variance&status=open")]

    count(closed, 30, 30)
    assert details() == ["The coupons in the box are 5.00 over against those of the rounds."]
    late = play(closed, LOSS, "10", shift=closed.shift["id"], shoe=closed.shoe["id"], at=THEN)
    assert details() == ["The coupons in the box are 5.00 short against those of the rounds."]
    casino.pit.patch(f"/shifts/{closed.shift['id']}", {"coverage": "partial"})
    assert coupons(closed.figures()) == ("35.00", "30.00", None)
    assert casino.findings() == [("coverage_lowered", "5.00")]
    void(closed, late)
    casino.pit.patch(f"/shifts/{closed.shift['id']}", {"coverage": "full"})
    assert details() == ["The coupons in the box are 5.00 over against those of the rounds."]
    assert closed.reconcile()["discrepancies"] == []


def test_the_finding_follows_a_round_that_is_entered_again_with_another_coupon(casino, closed):
    count(closed, 20, 20)
    [wrong] = casino.pit.all("/rounds")
    play(closed, LOSS, "20", replaces=wrong["id"], reason="It was a coupon for 20")
    assert coupons(closed.figures()) == ("20.00", "20.00", "0.00")
    assert (casino.findings("coupon_variance"), closed.reconcile()["discrepancies"]) == ([], [])


def test_no_answer_tells_a_counter_the_coupons_of_the_rounds_or_of_the_other(casino, closed):
    first, second = casino.counters
    shift = f"/shifts/{closed.shift['id']}"
    first.post(f"{shift}/counts", {"cash": 0, "coupons": 15}, key="box-1")
    assert casino.pit.get(shift)["coupons_counted"] is None
    reads = ("/drops", shift, f"{shift}/counts", "/shifts", "/rounds", "/findings", "/tables")
    seen = [second.call("GET", each) for each in reads]
    seen.append(second.call("POST", f"{shift}/counts", {"cash": 0, "coupons": 5}, key="box-1"))
    assert seen[-1].json()["status"] == "recount"
    assert not any(figure in each.text for figure in ('"25.00"', '"15.00"') for each in seen)


def test_coupons_that_are_no_amount_are_refused(casino, closed):
    path = f"/shifts/{closed.shift['id']}/counts"
    for bad in (-5, "5.001", "five", [5], 10**20):
        assert casino.count.refused(path, {"cash": 0, "coupons": bad})[::2] == (400, "/coupons")


def test_counts_that_come_at_once_and_twice_are_entered_once_each(committing_casino):
    casino, table = committing_casino, committing_casino.table()
    play(table, LOSS, "25")
    table.close(10010)
    path, form = f"/shifts/{table.shift['id']}/counts", {"cash": 0, "coupons": "20"}
    sends = [partial(Api(each.key).post, path, form, key="box-1") for each in casino.counters * 2]
    ids = [each["id"] for each in at_once(*sends)]
    assert ids[:2] == ids[2:]
    assert (sends[0]()["id"], len(casino.auditor.all(path))) == (ids[0], 2)
    assert casino.counters[0].refused(path, form | {"coupons": "25"}, key="box-1")[1] == "key_reused"
    assert casino.findings() == [("coupon_variance", "5.00")]


def test_a_recount_that_takes_back_the_coupons_alone_leaves_a_finding(casino, closed):
    assert count(closed, 25, 20, 20, 25) == ["waiting", "recount", "counted", "recount"]
    [finding] = casino.auditor.all("/findings?status=open")
    assert finding["detail"].startswith("The box was agreed to hold 0.00 and coupons of 20.00.")
    assert coupons(closed.figures()) == ("25.00", None, None)


def test_signed_off_coupons_never_change(casino, past):
    round_ = play(past, LOSS, "25")
    past.close(10010)
    count(past, 20, 20)
    casino.auditor.post("/sign-offs", {"gaming_day": past.shift["gaming_day"]})
    void(past, round_)
    reverse(past)
    count(past, 25, 25)
    assert coupons(past.figures()) == ("25.00", "20.00", "-5.00")
    assert casino.findings("coupon_variance") == [("coupon_variance", "5.00")]
    assert len(casino.findings("changed_after_sign_off")) == 1
    assert past.reconcile()["discrepancies"] == []


@pytest.mark.parametrize(
    ("rows", "column"), [("shift", "coupons"), ("shift", "coupons_counted"), ("dropcount", "coupons")]
)
def test_the_reconciliation_finds_edited_coupons(closed, rows, column):
    count(closed, 20, 20)
    with as_superuser() as cursor:
        cursor.execute(f"UPDATE tables_{rows} SET {column} = 2200")
    assert any(column in each["detail"].replace(" ", "_") for each in closed.reconcile()["discrepancies"])
