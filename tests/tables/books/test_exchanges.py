from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from tests.client import Api
from tests.fixtures import at_once
from tests.notation import LOSS, WIN, events


@pytest.mark.parametrize(
    ("tender", "closer", "cash", "drop"), [("chips", 9500, 0, "600.00"), ("cash", 9100, 400, "1000.00")]
)
def test_a_marker_repaid_at_the_table_does_not_inflate_the_win(casino, table, tender, closer, cash, drop):
    marker = table.buy_in("1000", tender="marker", player="P-1")["marker"]
    table.play(LOSS, 100)
    casino.pit.post(f"/markers/{marker}/repayments", {"tender": tender, "amount": "400"})
    table.close(closer)
    shift = table.count(cash)
    assert (shift["win"]["counted"], shift["drop"], shift["buy_ins"]) == ("100.00", drop, drop)
    assert set(shift["variance"].values()) == {"0.00"}
    assert (casino.pit.get(f"/markers/{marker}")["owed"], casino.balance("markers:BJ01")) == (
        "600.00",
        "600.00",
    )


def test_a_marker_is_overdue_until_it_leaves_the_pit_and_is_never_overpaid(casino, table):
    issued = (timezone.now() - timedelta(hours=25)).isoformat()
    path = f"/markers/{table.buy_in('1000', tender='marker', player='P-1', at=issued)['marker']}"
    assert casino.cage.get(path)["overdue"]
    assert casino.cage.post(f"{path}/transfer", {})["overdue"] is False
    assert (
        casino.cage.refused(f"{path}/repayments", {"tender": "cash", "amount": "1000.01"})[1]
        == "more_than_owed"
    )
    assert casino.cage.post(f"{path}/repayments", {"tender": "cash"})["table"] is None
    assert (casino.cage.get(path)["status"], casino.balance("cage_markers")) == ("repaid", "0.00")
    assert table.figures()["buy_ins"] == "1000.00"


def test_a_reversal_takes_back_an_exchange_once_and_in_order(casino, table):
    bought, why = table.buy_in("1000", tender="marker", player="P-1"), {"reason": "wrong player"}
    repaid = casino.cage.post(f"/markers/{bought['marker']}/repayments", {"tender": "chips"})
    assert casino.pit.refused(f"/exchanges/{bought['id']}/reverse", why)[1] == "marker_repaid"
    assert casino.pit.refused(f"/exchanges/{repaid['id']}/reverse", why)[1] == "forbidden"
    casino.cage.post(f"/exchanges/{repaid['id']}/reverse", why)
    assert casino.pit.post(f"/exchanges/{bought['id']}/reverse", why)["reason"] == "wrong player"
    assert casino.pit.refused(f"/exchanges/{bought['id']}/reverse", why)[1] == "already_reversed"
    assert casino.pit.get(f"/markers/{bought['marker']}")["status"] == "void"
    moved = {each["code"] for each in casino.auditor.all("/ledger/accounts") if each["balance"] != "0.00"}
    assert moved == {"cage", "tray:BJ01"}


def test_the_chips_outstanding_follow_patrons_from_table_to_cage(casino, table):
    casino.cage.post("/cage/issues", {"chips": {"100": 500}})
    casino.cage.post("/cage/purchases", {"amount": "200"}), table.buy_in("500"), table.play(WIN, 50)
    casino.cage.post("/cage/redemptions", {"amount": "600", "player": "P-1"})
    casino.cage.post("/cage/withdrawals", {"chips": {"100": 1}})
    table.close(9445)
    assert casino.cage.get("/cage/chips") == {
        "in_service": "49900.00",
        "cage": "40300.00",
        "trays": "9445.00",
        "outstanding": "150.00",
        "short": "5.00",
    }


def test_a_short_paid_player_is_made_whole_once_and_the_finding_stands(casino, table):
    round_ = table.play(f"{WIN}:1=0")
    path = f"/findings/{round_['findings'][0]['id']}"
    paid = casino.pit.post(f"{path}/make-good", {})
    assert (casino.pit.get(path)["status"], casino.pit.get(path)["made_good"]) == ("open", paid["id"])
    assert (casino.balance("tray:BJ01"), table.figures()["variance"]["payouts"]) == ("9990.00", "0.00")
    assert casino.pit.refused(f"{path}/make-good", {})[1] == "made_good"
    assert (
        casino.pit.refused(f"/rounds/{round_['id']}/events", {"events": events("payout:1=10")})[1]
        == "made_good"
    )
    assert table.reconcile()["discrepancies"] == []


def test_only_the_cage_cancels_a_marker_that_it_holds(casino, table):
    bought = table.buy_in("1000", tender="marker", player="P-1")
    casino.cage.post(f"/markers/{bought['marker']}/transfer", {})
    assert casino.pit.refused(f"/exchanges/{bought['id']}/reverse", {"reason": "typo"})[1] == "forbidden"
    casino.cage.post(f"/exchanges/{bought['id']}/reverse", {"reason": "typo"})
    assert casino.balance("cage_markers") == "0.00"


def test_a_payout_and_a_make_good_at_another_table_cannot_both_pay(committing_casino):
    casino = committing_casino
    table, _, key = casino.table(), casino.table("BJ02"), casino.pit.key
    for _ in range(4):
        round_ = table.play("T 9 K 8 stand:1 settle:1=0")
        answers = at_once(
            partial(
                Api(key).call, "POST", f"/findings/{round_['findings'][0]['id']}/make-good", {"table": "BJ02"}
            ),
            partial(
                Api(key).call, "POST", f"/rounds/{round_['id']}/events", {"events": events("payout:1=10")}
            ),
        )
        assert sum(each.status_code == 409 for each in answers) == 1


def test_a_rider_is_made_good_apart_from_its_seat_and_an_overpaid_one_gives_the_chips_back(casino, table):
    riders = [{"kind": "back", "amount": "2000", "player": "P-2"}, {"kind": "tip", "amount": "5"}]
    round_ = table.play(f"{WIN}:1=0,1/1=0,1/2=25", bets=[{"seat": 1, "amount": "10", "riders": riders}])
    [short] = (each for each in round_["findings"] if each["rider"] == 1)
    paid = casino.pit.post(f"/findings/{short['id']}/make-good", {})
    assert (paid["amount"], paid["player"]) == ("2000.00", "P-2")
    [unusual] = casino.auditor.all("/findings?code=unusual_make_good")
    assert "for seat 1, rider 1 of round 1" in unusual["detail"]

    def payout(rider, amount):
        event = {"type": "payout", "seat": 1, "rider": rider, "paid": amount}
        return casino.pit.call("POST", f"/rounds/{round_['id']}/events", {"events": [event]})

    assert "Seat 1, rider 1 was paid what it was short" in payout(1, "2000").json()["detail"]
    payout(None, "10")
    assert [each["rider"] for each in payout(2, "5").json()["findings"]] == [1]
    assert casino.balance("tray:BJ01") == "7985.00"
    assert table.reconcile()["discrepancies"] == []


def test_taking_in_or_withdrawing_chips_that_the_books_do_not_have_is_a_finding(casino, table):
    casino.cage.post("/cage/issues", {"chips": {"100": 110}}), table.buy_in("300")
    for amount in ("300", "50"):
        casino.cage.post("/cage/redemptions", {"amount": amount})
    for chips in ({"1": 1350}, {"1": 70}):
        casino.cage.post("/cage/withdrawals", {"chips": chips})
    assert casino.findings() == [("outstanding_below_zero", "50.00"), ("cage_below_zero", "70.00")]


def test_chips_that_may_have_moved_in_unrecorded_play_are_no_finding(casino):
    table = casino.table(coverage="none")
    casino.cage.post("/cage/redemptions", {"amount": "4000"})
    table.buy_in("12000")
    assert casino.findings() == []
    casino.cage.post("/cage/redemptions", {"amount": "9000"})
    assert casino.findings() == [("outstanding_below_zero", "1000.00")]


@pytest.mark.parametrize(
    ("paid", "late", "cause"),
    [
        ("75", False, None),
        ("74", False, "above the tray threshold"),
        ("99", True, "after that shift had closed"),
    ],
)
def test_a_large_or_late_make_good_is_a_finding_of_the_shift_that_pays(casino, past, paid, late, cause):
    round_, payer = past.play(WIN, 100), casino.table("BJ02")
    if late:
        past.sign_off(9900, 0)
    [short] = past.send(round_, f"payout:1={paid}")["findings"]
    made_good = casino.pit.post(f"/findings/{short['id']}/make-good", {"table": "BJ02"})
    found = casino.auditor.all(f"/findings?shift={payer.shift['id']}")
    assert [(each["code"], each["amount"], cause in each["detail"]) for each in found] == (
        [("unusual_make_good", short["amount"], True)] if cause else []
    )
    [shift] = payer.reconcile()["shifts"]
    assert [(each["round"], each["number"]) for each in shift["make_goods"]] == [(round_["id"], 1)]
    groups = casino.report("exceptions", table="BJ02")["result"]["groups"]
    [listed] = next(each["items"] for each in groups if each["source"] == "make_goods")
    assert (listed["subject"], listed["round"], listed["amount"]) == (
        made_good["id"],
        round_["id"],
        short["amount"],
    )
