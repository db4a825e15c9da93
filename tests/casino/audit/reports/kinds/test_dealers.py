from tests.casino.audit.reports.paperwork import pick, run
from tests.notation import LOSS, WIN


def test_overpays_and_underpays_are_kept_apart_for_each_dealer(casino):
    casino.admin.patch("/house", {"time_zone": "UTC"})
    table = casino.table(at="2024-02-02T12:00:00Z")
    table.play(f"{WIN}:1=35"), table.play(f"{WIN}:1=12"), table.play(f"{WIN}:1=3"), table.play("TS void")
    casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": "D-2", "at": "2024-02-02T13:30:00Z"})
    table.send(table.play(f"{WIN}:1=50"), "payout:1=10"), table.play(LOSS, 1, dealer="d-2")
    table.close(10000, at="2024-02-02T14:00:00Z")
    # Its hours count, but would spoil the pace.
    table.open(at="2024-02-03T12:00:00Z", coverage="partial"), table.play(LOSS)
    table.close(10000, at="2024-02-03T16:00:00Z")
    casino.table("BJ02", at="2024-02-02T12:00:00Z", dealer=None).play(LOSS)

    result = run(casino, "dealers", from_day="2024-02-02", to_day="2024-02-03")
    first, second, _ = result["dealers"]
    assert [
        pick(each, "dealer", "hours", "rounds", "rounds_per_hour", "voided") for each in result["dealers"]
    ] == [
        ("D-114", 5.5, 4, 2.0, 1),
        ("D-2", 0.5, 2, 4.0, 0),
        (None, None, 1, None, 0),
    ]
    assert pick(first, "payouts", "overpaid", "underpaid", "other_findings") == (
        {"total": 4, "observed": 3},
        {"count": 2, "amount": "27.00"},
        {"count": 1, "amount": "7.00"},
        0,
    )
    assert pick(second, "overpaid", "other_findings") == ({"count": 0, "amount": "0.00"}, 1)
    assert pick(result["total"], "rounds", "rounds_per_hour") == (7, 2.5)
    assert run(casino, "dealers", gaming_day="2024-02-02", table="BJ02")["total"]["rounds"] == 1
    assert run(casino, "dealers", gaming_day="2024-01-01")["dealers"] == []
