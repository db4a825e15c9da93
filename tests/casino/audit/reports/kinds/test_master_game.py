from tests.casino.audit.reports.paperwork import (
    buy_in,
    count,
    finish,
    last_laid_out,
    pick,
    run,
    sign_off,
    slip,
)
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN

MONEY = ("opener", "fills", "credits", "closer", "drop", "win", "hold")


def noon(casino, day):
    casino.admin.patch("/house", {"time_zone": "UTC"})
    return f"{day}T12:00:00Z"


def test_win_and_hold_add_up_by_table_and_game_for_the_day_month_and_year(casino):
    table = casino.table(opened=False)
    # Each shift opens with 10,000 and drops 1,000.
    for day, win in (("2023-12-31", 999), ("2024-01-10", 100), ("2024-02-01", -300), ("2024-02-03", 777)):
        table.open(at=noon(casino, day)), buy_in(table, 1000), finish(table, 9000 + win, 1000)
    table.open(at=noon(casino, "2024-02-02"))
    buy_in(table, 1500), buy_in(table, 500, tender="marker", player="P-1")
    slip(table, "fill", 2500), slip(table, "credit", 400), finish(table, 10440, 1480)
    other = casino.table("BJ02", at=noon(casino, "2024-02-02"))
    buy_in(other, 20), finish(other, 9960, 20)

    result = run(casino, "master_game", gaming_day="2024-02-02")
    assert [pick(each, "table", *MONEY) for each in result["shifts"]] == [
        ("BJ01", "10000.00", "2500.00", "400.00", "10440.00", "1980.00", "320.00", 16.2),
        ("BJ02", "10000.00", "0.00", "0.00", "9960.00", "20.00", "-20.00", -100.0),
    ]
    assert [pick(each, "game", "win") for each in result["year_to_date"]["games"]] == [
        ("BJ01", "120.00"),
        ("BJ02", "-20.00"),
    ]
    spans = ("period", "month_to_date", "year_to_date")
    assert [pick(result[span]["total"], "shifts", "drop", "win", "hold") for span in spans] == [
        (2, "2000.00", "300.00", 15.0),
        (3, "3000.00", "0.00", 0.0),
        (4, "4000.00", "100.00", 2.5),
    ]
    assert result["standing"] == "counted"
    ranged = run(casino, "master_game", from_day="2023-12-31", to_day="2024-02-02", table="BJ01")
    assert [each["win"] for each in ranged["days"]] == ["999.00", "100.00", "-300.00", "320.00"]


def test_before_the_count_there_is_an_estimate_and_no_false_zero(casino, table):
    buy_in(table, 400), table.play(LOSS, 100), table.play(f"{WIN}:1=35")
    unrecorded = casino.table("BJ02", coverage="none")
    buy_in(unrecorded, 1000), unrecorded.close(9250)
    result = run(casino, "master_game")
    assert [
        pick(each, "standing", "closer", "drop", "win", "hold", "estimate") for each in result["shifts"]
    ] == [
        ("preliminary", None, None, None, None, {"drop": "400.00", "win": "65.00", "hold": 16.3}),
        ("preliminary", "9250.00", None, None, None, {"drop": "1000.00", "win": "250.00", "hold": 25.0}),
    ]
    assert result["standing"] == "preliminary"
    assert last_laid_out()["Summary"].rows[0][:2] == ["The day", "estimate"]


def test_a_correction_lands_on_the_current_day_and_the_signed_day_never_changes(casino):
    table = casino.table(at=noon(casino, "2024-02-02"))
    marker = buy_in(table, 500, tender="marker", player="P-1")
    round_ = table.play(f"{WIN}:1=35")
    buy_in(table, 1000), finish(table, 8600, 1000), sign_off(table)
    kinds = ("master_game", "reconciliation")
    signed = [run(casino, kind, gaming_day="2024-02-02") for kind in kinds]
    assert [each["standing"] for each in signed] == ["signed_off"] * 2

    shift = f"/shifts/{table.shift['id']}"
    casino.pit.post(f"{shift}/closer", {"chips": {"1": 8700}, "reason": "a stack missed"})
    casino.pit.post(f"{shift}/opener", {"chips": {"1": 10030}, "reason": "mistyped"})
    casino.pit.post(f"/exchanges/{marker['id']}/reverse", {"reason": "entered twice"})
    casino.auditor.post(f"{shift}/counts/reverse", {"reason": "a note stuck in the box"})
    count(table, 1020, 1020), table.send(round_, "payout:1=15")
    assert [run(casino, kind, gaming_day="2024-02-02") for kind in kinds] == signed

    today = run(casino, "master_game")
    assert [pick(each, "kind", "corrects_day", "win", "mispays") for each in today["corrections"]] == [
        ("closer_corrected", "2024-02-02", "100.00", "0.00"),
        ("opener_corrected", "2024-02-02", "-30.00", "0.00"),
        ("buy_in_reversed", "2024-02-02", "-500.00", "0.00"),
        ("count_reversed", "2024-02-02", "-1000.00", "0.00"),
        ("count", "2024-02-02", "1020.00", "0.00"),
        ("round_corrected", "2024-02-02", "0.00", "20.00"),
    ]
    assert today["period"]["tables"] == []
    for line in (today["with_corrections"], today["month_to_date"]["total"], today["year_to_date"]["total"]):
        assert pick(line, "drop", "win", "corrected") == ("-480.00", "-410.00", "-410.00")
    reconciled = run(casino, "reconciliation")
    assert pick(reconciled, "corrections", "discrepancies") == (today["corrections"], [])
    assert sorted(pick(each, "code", "amount", "gaming_day") for each in reconciled["findings"]) == [
        *[("changed_after_sign_off", None, "2024-02-02")] * 4,
        ("overpaid", "5.00", "2024-02-02"),
    ]
    listed = {each["source"]: each["items"] for each in run(casino, "exceptions")["groups"]}
    assert len(listed["shift_corrections"]) == 3

    with as_superuser() as cursor:
        cursor.execute("UPDATE ledger_entry SET memo = 'x' WHERE kind = 'closer_corrected'")
        cursor.execute("DELETE FROM ledger_entry WHERE kind = 'opener_corrected'")
    found = run(casino, "reconciliation")["discrepancies"]
    assert [pick(each, "table", "place") for each in found] == [("BJ01", "ledger")] * 2
