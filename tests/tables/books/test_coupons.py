import pytest

from tests.fixtures import THEN, as_superuser
from tests.notation import events

WIN, LOSS, PUSH = "TS 9C QD 8H stand", "TS 9C 7D TH stand", "TS 9C 9D TH stand"


def play(table, script, coupon, **more):
    *cards, decision = script.split()
    played = [*events(" ".join(cards)), {"type": decision, "seat": 1}, {"type": "settle"}]
    bets = [{"seat": 1, "amount": "10", "coupon": coupon}]
    return table.casino.pit.post(f"{table.path}/rounds", {"bets": bets, "events": played, **more})


def void(table, round_):
    table.casino.pit.post(f"/rounds/{round_['id']}/events", {"events": [{"type": "void", "reason": "twice"}]})


def count(table, *coupons):
    """The two counters take turns. None gives no coupons. Gives the box's status after each."""
    forms = [{"cash": 0} if each is None else {"cash": 0, "coupons": each} for each in coupons]
    path = f"/shifts/{table.shift['id']}/counts"
    return [table.casino.counters[turn % 2].post(path, form)["status"] for turn, form in enumerate(forms)]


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


def test_coupons_that_nobody_counted_are_a_finding_until_they_are(casino, closed):
    assert count(closed, None, None) == ["waiting", "counted"]
    assert coupons(closed.figures()) == ("25.00", None, None)
    assert casino.findings() == [("coupons_not_counted", "25.00")]
    reverse(closed)
    count(closed, 25, 25)
    assert casino.findings() == [("count_changed", "0.00")]


def test_the_finding_follows_late_rounds_voids_and_the_coverage(casino, closed):
    def details():
        return [each["detail"] for each in casino.auditor.all("/findings?code=coupon_variance&status=open")]

    count(closed, 30, 30)
    assert details() == ["The coupons in the box are 5.00 over against those of the rounds."]
    late = play(closed, LOSS, "10", shift=closed.shift["id"], shoe=closed.shoe["id"], at=THEN)
    assert details() == ["The coupons in the box are 5.00 short against those of the rounds."]
    casino.pit.patch(f"/shifts/{closed.shift['id']}", {"coverage": "partial"})
    assert (details(), coupons(closed.figures())) == ([], ("35.00", "30.00", None))
    void(closed, late)
    casino.pit.patch(f"/shifts/{closed.shift['id']}", {"coverage": "full"})
    assert details() == ["The coupons in the box are 5.00 over against those of the rounds."]
    assert closed.reconcile()["discrepancies"] == []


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
