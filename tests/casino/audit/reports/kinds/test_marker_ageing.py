from datetime import date, timedelta
from decimal import Decimal

from tests.fixtures import THEN
from tests.tables.books.test_credit import WHY, marker, patron_with
from tests.tables.books.test_write_offs import in_cage, write_off

DAY = date.fromisoformat(THEN[:10])


def ageing(casino, day):
    result = casino.report("marker_ageing", gaming_day=str(day))["result"]
    assert "Lopez" not in str(result)
    return result


def in_ledger(casino, day):
    accounts = casino.report("trial_balance", gaming_day=str(day))["result"]["accounts"]
    held = (each for each in accounts if each["code"].startswith(("markers:", "cage_markers")))
    return str(sum(Decimal(each["closing"]) for each in held))


def debts(result):
    return [(each["cards"] or each["player"], each["aged"]["owed"]) for each in result["debtors"]]


def test_debts_are_added_up_by_patron_and_move_through_the_buckets(casino, past):
    for amount, player in [("100", "1001"), ("200", " 20 02"), ("30", "Ann"), ("20", "ANN"), ("5", None)]:
        last = marker(past, amount, player)
    casino.cage.post(
        f"/markers/{last['marker']}/repayments", {"tender": "cash", "at": "2026-03-01T12:00:00Z"}
    )
    patron = patron_with(casino, None, "1001", "2002")
    result = ageing(casino, DAY)
    assert debts(result) == [(["1001", "2002"], "300.00"), ("Ann", "50.00"), (None, "5.00")]
    assert result["debtors"][0]["patron"] == patron
    assert ageing(casino, DAY - timedelta(days=1))["debtors"] == []
    for days, bucket, owed in [
        (30, "up_to_30", "355.00"),
        (31, "from_31_to_60", "355.00"),
        (90, "from_61_to_90", "350.00"),
        (91, "over_90", "350.00"),
    ]:
        total = ageing(casino, DAY + timedelta(days=days))["total"]
        assert total[bucket] == total["owed"] == owed
    assert in_ledger(casino, DAY + timedelta(days=90)) == "350.00"


def test_a_signed_off_days_ageing_never_changes(casino, past):
    patron = patron_with(casino, None, "1001")
    path, mistyped = in_cage(casino, past), marker(past, "200", "2002")
    past.sign_off(8800, "0")
    signed = ageing(casino, DAY)
    casino.pit.post(f"/exchanges/{mistyped['id']}/correct", WHY | {"amount": "250", "player": "3003"})
    casino.cage.patch(f"/patrons/{patron}", {"cards": ["2002", "3003"]})
    casino.cage.post(f"{path}/repayments", {"tender": "check", "amount": "100", "at": "2026-01-04T12:00:00Z"})
    write_off(casino, path)
    assert ageing(casino, DAY) == signed
    assert debts(signed) == [(["1001"], "1000.00"), ("2002", "200.00")]

    today = casino.admin.get("/house")["gaming_day"]
    result = ageing(casino, today)
    assert debts(result) == [(["2002", "3003"], in_ledger(casino, today))]
    assert [(each["player"], each["amount"]) for each in result["write_offs"]] == [("1001", "900.00")]
    casino.cage.post(f"{path}/write-off/reverse", WHY)
    result = ageing(casino, today)
    assert (result["total"]["owed"], result["written_off"]) == ("1150.00", "0.00")
