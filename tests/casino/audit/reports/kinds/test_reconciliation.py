import pytest

from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN


def test_mispays_are_findings_and_not_discrepancies(casino, table):
    table.play(f"{WIN}:1=35"), table.play(LOSS, 100), table.play("TS void"), table.play("TS")
    casino.table("BJ02").play(LOSS)
    result = table.reconcile()
    assert (result["rounds"], result["replayed"], result["discrepancies"]) == (3, 5, [])
    assert result["payouts"] == {"total": 3, "observed": 1}
    assert (result["win"]["due"], result["win"]["paid"], result["variance"]["payouts"]) == (
        "100.00",
        "75.00",
        "-25.00",
    )
    assert (result["closer"], result["win"]["counted"], result["variance"]["tray"]) == (None, None, None)
    assert [(each["code"], each["number"]) for each in result["findings"]] == [("overpaid", 1), ("voided", 3)]
    assert [each["table"] for each in result["shifts"]] == ["BJ01", "BJ02"]


OF_THE_ROUND = "entry_id IN (SELECT id FROM ledger_entry WHERE subject = %s)"


@pytest.mark.parametrize(
    ("edit", "place"),
    [
        (
            "UPDATE tables_round SET view_json = replace(view_json, '\"10.00\"', '\"90.00\"') WHERE id = %s",
            "result",
        ),
        ("UPDATE tables_round SET view_json = 'junk' WHERE id = %s", "result"),
        ("UPDATE tables_round SET dealer = 'D-999' WHERE id = %s", "result"),
        ("UPDATE tables_round SET shift_id = gen_random_uuid() WHERE id = %s", "result"),
        ("DELETE FROM tables_round WHERE id = %s", "result"),
        ("UPDATE tables_seatresult SET due = 0 WHERE round_id = %s", "result"),
        ("DELETE FROM tables_finding WHERE round_id = %s", "findings"),
        (f"UPDATE ledger_transfer SET cents = cents + 1 WHERE {OF_THE_ROUND}", "ledger"),
        (f"UPDATE ledger_transfer SET party = 2 WHERE {OF_THE_ROUND}", "ledger"),
        (f"DELETE FROM ledger_transfer WHERE {OF_THE_ROUND}", "ledger"),
        ("UPDATE ledger_entry SET day = day - 1 WHERE subject = %s", "ledger"),
        ("UPDATE tables_record SET body = replace(body, '\"KD\"', '\"2D\"') WHERE subject = %s", "journal"),
        ("UPDATE tables_record SET body = '{' WHERE subject = %s", "journal"),
        ("DELETE FROM tables_record WHERE subject = %s", "journal"),
    ],
)
def test_an_edit_behind_the_triggers_back_is_traced_to_its_round(casino, table, edit, place):
    _, round_, _ = table.play(LOSS), table.play(f"{WIN}:1=35"), table.play(LOSS)
    with as_superuser() as cursor:
        cursor.execute(edit, [round_["id"]])
    named = [each for each in table.reconcile()["discrepancies"] if each["round"]]
    assert {(each["round"], each["number"]) for each in named} == {(round_["id"], 2)}
    assert named[0]["place"] == place
    if not edit.startswith("DELETE FROM tables_round"):
        assert casino.auditor.get(f"/rounds/{round_['id']}/replay")["matches"] is False


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE tables_shift SET closer = closer + 1",
        "UPDATE tables_shift SET due = 0",
        "UPDATE tables_shift SET gaming_day = gaming_day + 1",
        "DELETE FROM tables_shoe; DELETE FROM tables_dealerturn; DELETE FROM tables_shift",
        "UPDATE ledger_transfer SET cents = 1 WHERE purpose = 'opener'",
        "UPDATE ledger_account SET balance = 5 WHERE code = 'players:BJ01'",
        "DELETE FROM tables_record WHERE kind = 'shoe_closed'",
    ],
)
def test_an_edit_to_a_shifts_own_books_is_a_discrepancy(table, edit):
    table.play(WIN), table.close(9980)
    assert table.reconcile()["discrepancies"] == []
    with as_superuser() as cursor:
        cursor.execute(edit)
    assert table.reconcile()["discrepancies"]
