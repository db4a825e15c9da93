import pytest

from tests.notation import LOSS, WIN


def standing(casino):
    return [
        (each["code"], each["amount"]) for each in casino.auditor.all("/findings?status=open&order=oldest")
    ]


def test_every_cent_between_due_and_counted_has_a_heading(casino, table):
    table.buy_in("2000"), table.slip("fill", 2500), table.play(LOSS, 400), table.play(f"{WIN}:1=35")
    assert (table.figures()["win"]["counted"], table.figures()["drop"]) == (None, None)
    table.close(10840)
    shift = table.count("1980")
    assert shift["win"] == {
        "due": "390.00",
        "rulings": "0.00",
        "paid": "365.00",
        "unrecorded": "0.00",
        "counted": "320.00",
        "uncertain": "0.00",
    }
    assert shift["variance"] == {"payouts": "-25.00", "tray": "-25.00", "drop": "-20.00"}
    assert (shift["status"], shift["drop"], standing(casino)) == (
        "counted",
        "1980.00",
        [("overpaid", "25.00")],
    )
    assert [casino.balance(name) for name in ("drop:BJ01", "cage_cash", "tray:BJ01")] == [
        "0.00",
        "1980.00",
        "10840.00",
    ]
    assert table.reconcile()["discrepancies"] == []


def test_a_variance_above_its_threshold_is_a_finding_until_a_late_entry_explains_it(casino, table):
    table.close(9500), table.count("500")
    assert standing(casino) == [("tray_variance", "500.00"), ("drop_variance", "500.00")]
    table.buy_in("500", shift=table.shift["id"])
    assert (standing(casino), table.figures()["win"]["counted"]) == ([], "0.00")
    assert {casino.balance(name) for name in ("over_short:BJ01", "drop_over_short:BJ01", "drop:BJ01")} == {
        "0.00"
    }


def test_a_table_that_records_no_rounds_has_play_and_not_loss(casino):
    table = casino.table(coverage="none")
    table.buy_in("1000"), table.close(9300)
    shift = table.count("1000")
    assert (shift["win"]["unrecorded"], shift["win"]["counted"], shift["variance"]["tray"]) == (
        "300.00",
        "300.00",
        None,
    )
    assert standing(casino) == []
    casino.pit.patch(f"/shifts/{shift['id']}", {"coverage": "full"})
    assert standing(casino) == [("tray_variance", "300.00")]
    assert table.reconcile()["discrepancies"] == []


def test_a_rolled_shift_opens_with_the_closer_and_keeps_its_shoe(casino, table):
    table.play(LOSS)
    first = table.close(10010, roll=True, dealer="D-207")
    round_, second = table.play(WIN), casino.pit.get(f"/shifts/{first['rolled_into']}")
    assert (round_["shift"], round_["shoe"], round_["dealt_by"]) == (second["id"], table.shoe["id"], "D-207")
    assert (second["opener"], second["unsigned"], standing(casino)) == ("10010.00", [], [])
    assert table.play(WIN, shift=first["id"], shoe=table.shoe["id"])["dealt_by"] == "D-114"
    assert table.reconcile()["discrepancies"] == []


def test_an_opener_that_is_not_the_last_closer_is_booked_and_found(casino, table):
    table.close(10000), table.open({"1": 9995})
    assert (standing(casino), casino.balance("tray:BJ01")) == ([("opener_differs", "5.00")], "9995.00")
    casino.pit.post(f"/shifts/{table.shift['id']}/opener", {"chips": {"1": 10000}, "reason": "typo"})
    assert (standing(casino), casino.balance("over_short:BJ01")) == ([], "0.00")


def test_each_round_knows_its_dealer_also_when_entered_late(casino):
    table = casino.table(at="2026-01-05T20:00:00Z")
    casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": "D-207", "at": "2026-01-05T21:00:00Z"})
    late = [table.play(WIN, shift=table.shift["id"], at=f"2026-01-05T{hour}:30:00Z") for hour in (20, 21)]
    assert [each["dealt_by"] for each in (*late, table.play(WIN))] == ["D-114", "D-207", "D-207"]


def test_a_dealer_countersigns_once_and_never_their_own_figure(casino, table):
    path = f"/shifts/{table.shift['id']}/signatures"
    assert casino.hire("dealer", badge=casino.pit.actor.badge.upper()).refused(path, {})[:2] == (
        409,
        "same_person",
    )
    assert casino.dealer.post(path, {})["paper"] == "opener"
    assert casino.hire("dealer").refused(path, {})[:2] == (409, "already_signed")
    assert table.close(10000)["unsigned"] == ["closer"]
    casino.dealer.post(path, {})
    assert table.figures()["unsigned"] == []
    corrected = casino.pit.post(
        f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 9999}, "reason": "typo"}
    )
    assert corrected["unsigned"] == ["closer"]


def test_a_shift_does_not_close_over_a_round_in_play_or_a_pending_slip(casino, table):
    close = f"/shifts/{table.shift['id']}/close", {"chips": {}}
    round_, _ = table.play("TS"), table.slip("fill", 100, signers=["cage"])
    assert casino.pit.refused(*close)[:2] == (409, "round_in_play")
    table.send(round_, "void")
    assert casino.pit.refused(*close)[:2] == (409, "slip_pending")


@pytest.mark.parametrize("roll", [False, True])
@pytest.mark.parametrize("next_is_closed", [False, True])
def test_a_mistyped_closer_is_put_right_in_both_shifts(casino, table, roll, next_is_closed):
    first = table.close(1000, roll=roll)
    table.shift = casino.pit.get(f"/shifts/{first['rolled_into']}") if roll else table.open()
    table.play(WIN)
    if next_is_closed:
        table.close(9990)
    assert standing(casino)
    fixed = casino.pit.post(
        f"/shifts/{first['id']}/closer", {"chips": {"1": 10000}, "reason": "a zero was missing"}
    )
    assert (fixed["variance"]["tray"], table.figures()["opener"], standing(casino)) == (
        "0.00",
        "10000.00",
        [],
    )
    assert (casino.balance("tray:BJ01"), casino.balance("over_short:BJ01")) == ("9990.00", "0.00")
    assert table.reconcile()["discrepancies"] == []


@pytest.mark.parametrize(
    ("opened_by", "relief", "round_by", "named"),
    [
        ("D-1", None, None, "D-1"),
        ("D-1", "D-2", None, None),
        (None, "D-2", None, None),
        ("D-1", None, "D-2", None),
    ],
)
def test_a_variance_names_a_dealer_only_if_nobody_else_dealt(casino, opened_by, relief, round_by, named):
    table = casino.table(dealer=opened_by)
    if round_by:
        table.play("TS void", dealer=round_by)
    if relief:
        casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": relief})
    table.close(9_000)
    table.count("100")
    table.open()
    found = {each["code"]: each["dealer"] for each in casino.auditor.all("/findings") if not each["round"]}
    assert found == {"tray_variance": named, "drop_variance": named, "opener_differs": None}
    assert table.reconcile()["discrepancies"] == []
