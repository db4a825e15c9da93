import pytest

from tests.fixtures import THEN, at_once
from tests.notation import WIN

WHY = {"reason": "mistyped"}


def correct(client, exchange, **right):
    return client.post(f"/exchanges/{exchange['id']}/correct", WHY | right)


def refusal(client, exchange, **right):
    return client.refused(f"/exchanges/{exchange['id']}/correct", WHY | right)


def markers(casino):
    found = casino.auditor.all("/markers?order=oldest")
    return [(each["status"], each["amount"], each["owed"], each["player"]) for each in found]


def assert_reconciles(casino, table):
    assert table.reconcile()["discrepancies"] == casino.report()["result"]["discrepancies"] == []


def test_a_correction_reverses_the_exchange_and_enters_the_right_one(casino, table):
    wrong = table.buy_in("1500", player="P-1", reference="B-7")
    right = correct(casino.pit, wrong, amount="150", player="P-2")
    assert right == right | {
        name: wrong[name] for name in ("at", "reference", "shift", "tender", "gaming_day")
    }
    assert (right["amount"], right["player"], right["replaces"]) == ("150.00", "P-2", wrong["id"])
    wrong = casino.pit.get(f"/exchanges/{wrong['id']}")
    assert (wrong["amount"], wrong["reason"], wrong["replaced_by"]) == ("1500.00", "mistyped", right["id"])
    assert (table.figures()["buy_ins"], casino.balance("drop:BJ01"), casino.findings()) == (
        "150.00",
        "150.00",
        [],
    )
    assert_reconciles(casino, table)


def test_a_marker_of_a_signed_off_day_is_corrected_and_the_signed_figures_stand(casino, past):
    wrong = past.buy_in("1500", tender="marker", player="P-1", at=THEN)
    past.sign_off(9850, 0)
    signed = past.figures()
    correct(casino.pit, wrong, amount="150")
    assert markers(casino) == [("in_pit", "150.00", "150.00", "P-1")]
    assert [casino.balance(name) for name in ("markers:BJ01", "over_short:BJ01")] == ["150.00", "0.00"]
    assert past.figures() == signed
    assert [each["drop"] for each in casino.report()["result"]["corrections"]] == ["-1500.00", "150.00"]
    assert casino.findings("changed_after_sign_off") == [("changed_after_sign_off", None)]
    assert_reconciles(casino, past)


def test_what_was_reversed_after_the_sign_off_can_still_be_entered_rightly(casino, past):
    wrong, twice = past.buy_in("1500", tender="marker"), past.buy_in("20")
    casino.pit.post(f"/exchanges/{twice['id']}/reverse", WHY)
    past.sign_off(9850, 0)
    casino.pit.post(f"/exchanges/{wrong['id']}/reverse", WHY)
    correct(casino.pit, wrong, amount="150")
    assert markers(casino) == [("void", "1500.00", "0.00", None), ("in_pit", "150.00", "150.00", None)]
    assert [refusal(casino.pit, each, amount="1")[1] for each in (wrong, twice)] == ["already_reversed"] * 2
    assert_reconciles(casino, past)


def test_a_corrected_marker_keeps_its_repayments_and_its_place(casino, table):
    wrong = table.buy_in("1500", tender="marker", player="P-1")
    repaid = casino.pit.post(f"/markers/{wrong['marker']}/repayments", {"tender": "cash", "amount": "100"})
    casino.cage.post(f"/markers/{wrong['marker']}/transfer")
    assert refusal(casino.pit, wrong, amount="150")[0] == 403
    assert refusal(casino.cage, wrong, amount="50")[1:] == ("more_than_owed", "/amount")
    assert refusal(casino.cage, wrong, tender="cash")[1] == "marker_repaid"
    correct(casino.cage, wrong, amount="150", player="P-2")
    assert markers(casino) == [("in_cage", "150.00", "50.00", "P-2")]
    assert_reconciles(casino, table)
    assert correct(casino.pit, repaid, amount="150", tender="chips")["player"] == "P-2"
    assert markers(casino) == [("repaid", "150.00", "0.00", "P-2")]
    assert {casino.balance(name) for name in ("markers:BJ01", "cage_markers", "drop:BJ01")} == {"0.00"}
    assert_reconciles(casino, table)


def test_the_tender_is_corrected_either_way(casino, table):
    on_credit = correct(casino.pit, table.buy_in("200"), tender="marker")
    assert (markers(casino), casino.balance("drop:BJ01")) == ([("in_pit", "200.00", "200.00", None)], "0.00")
    assert correct(casino.pit, on_credit, tender="cash")["marker"] is None
    assert (markers(casino), casino.balance("drop:BJ01")) == ([("void", "200.00", "0.00", None)], "200.00")
    assert_reconciles(casino, table)


@pytest.mark.parametrize("signed_off", [False, True])
def test_the_cage_corrects_its_own_entries(casino, past, signed_off):
    issued = casino.cage.post("/cage/issues", {"chips": {"100": 500}, "at": THEN})
    casino.cage.post("/cage/purchases", {"amount": "100", "at": THEN})
    redeemed = casino.cage.post("/cage/redemptions", {"amount": "100", "at": THEN})
    if signed_off:
        past.sign_off(10000, 0)
    correct(casino.cage, issued, amount="40000"), correct(casino.cage, redeemed, amount="90")
    position = casino.cage.get("/cage/chips")
    assert (position["in_service"], position["outstanding"]) == ("40000.00", "10.00")
    then = casino.report("trial_balance", gaming_day="2026-01-05")["result"]
    assert then["chips_outstanding"] == ("0.00" if signed_off else "10.00")
    assert casino.findings() == [("changed_after_sign_off", None)] * 2 * signed_off
    assert_reconciles(casino, past)


def test_a_correction_that_does_not_fit_is_refused(casino, table):
    bought, issued = table.buy_in("100"), casino.cage.post("/cage/issues", {"chips": {"1": 5}})
    [short] = table.play(f"{WIN}:1=5")["findings"]
    assert refusal(casino.pit, bought) == refusal(casino.pit, bought, amount="100") == (400, "invalid", None)
    assert (
        refusal(casino.pit, bought, tender="chips")[2]
        == refusal(casino.cage, issued, tender="cash")[2]
        == "/tender"
    )
    assert refusal(casino.cage, issued, player="P-1")[2] == "/player"
    assert refusal(casino.cage, bought, amount="5")[0] == refusal(casino.pit, issued, amount="1")[0] == 403
    made_good = casino.pit.post(f"/findings/{short['id']}/make-good")
    assert refusal(casino.pit, made_good, amount="4")[1] == "not_correctable"


def test_of_two_corrections_at_once_one_is_taken(committing_casino):
    table, other = committing_casino.table(), committing_casino.hire("pit")
    path = f"/exchanges/{table.buy_in('1500')['id']}/correct"
    answers = at_once(
        *(
            lambda pit=pit: pit.call("POST", path, WHY | {"amount": "150"})
            for pit in (committing_casino.pit, other)
        )
    )
    assert (sorted(each.status_code for each in answers), table.figures()["buy_ins"]) == (
        [201, 409],
        "150.00",
    )
