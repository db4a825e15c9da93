import pytest


def position(casino):
    chips = casino.auditor.get("/cage/chips")
    return chips["outstanding"], chips["short"]


def set_coverage(table, coverage):
    table.casino.pit.patch(f"/shifts/{table.shift['id']}", {"coverage": coverage})


@pytest.mark.parametrize("coverage", ["none", "partial"])
def test_chips_lost_in_unrecorded_play_are_neither_outstanding_nor_over(casino, coverage):
    table = casino.table(coverage=coverage)
    table.buy_in("1000"), table.close(10000)
    assert (position(casino), table.figures()["win"]["unrecorded"]) == (("0.00", "0.00"), "1000.00")
    table.buy_in("300", shift=table.shift["id"])
    casino.pit.post(f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 9900}, "reason": "miscounted"})
    assert (position(casino), casino.findings()) == (("100.00", "0.00"), [])
    assert table.reconcile()["discrepancies"] == []


def test_what_went_missing_between_shifts_is_short_whatever_the_coverage(casino):
    table = casino.table(coverage="none")
    table.close(10000), table.open({"1": 9950}, coverage="none"), table.close(9900)
    assert position(casino) == ("50.00", "50.00")


def test_a_correction_after_the_sign_off_is_unrecorded_play_too(casino, past):
    set_coverage(past, "none")
    past.sign_off(9000, 0)
    casino.pit.post(f"/shifts/{past.shift['id']}/closer", {"chips": {"1": 9400}, "reason": "miscounted"})
    assert position(casino) == ("600.00", "0.00")
    today = casino.report()["result"]
    assert ([each["win"] for each in today["corrections"]], today["discrepancies"]) == (["400.00"], [])


def test_lowering_the_coverage_after_the_closer_leaves_a_finding_for_the_amount(casino, table):
    table.close(5000)
    for coverage, code, chips in [
        ("partial", "coverage_lowered", ("5000.00", "0.00")),
        ("none", "coverage_lowered", ("5000.00", "0.00")),
        ("full", "tray_variance", ("0.00", "5000.00")),
    ]:
        set_coverage(table, coverage)
        assert (casino.findings(), position(casino)) == ([(code, "5000.00")], chips)
    assert table.reconcile()["discrepancies"] == []


def test_a_shortage_entered_after_the_coverage_was_lowered_does_not_hide(casino, table):
    table.close(10000), set_coverage(table, "none")
    assert casino.findings() == []
    casino.pit.post(f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 5000}, "reason": "miscounted"})
    assert casino.findings() == [("coverage_lowered", "5000.00")]


@pytest.mark.parametrize(("opened", "listed"), [("full", ["coverage_changed"]), ("partial", [])])
def test_a_closer_that_lowers_the_coverage_is_an_exception(casino, opened, listed):
    casino.table(coverage=opened).close(5000, coverage="partial")
    groups = casino.report("exceptions")["result"]["groups"]
    [corrections] = (each["items"] for each in groups if each["source"] == "shift_corrections")
    assert ([each["code"] for each in corrections], casino.findings()) == (listed, [])
