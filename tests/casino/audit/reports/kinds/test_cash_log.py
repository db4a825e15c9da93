from tests.casino.audit.reports.paperwork import ago, buy_in, pick, run


def at_cage(casino, what, amount, player=None, **more):
    return casino.cage.post(f"/cage/{what}", {"amount": str(amount), "player": player, **more})


def test_cash_in_and_out_are_each_held_to_the_thresholds_and_never_netted(casino, table):
    buy_in(table, 6000, player="both"), at_cage(casino, "purchases", "4000.01", "both")
    at_cage(casino, "redemptions", 10000, "both")
    buy_in(table, 3000, player="edge")
    buy_in(table, "2999.99", player="under"), at_cage(casino, "redemptions", 2999, "under")
    buy_in(table, 9000, player="credit", tender="marker")
    marker = casino.pit.all("/markers")[0]
    for tender, amount in (("chips", "4000"), ("cash", "3500")):
        casino.pit.post(f"/markers/{marker['id']}/repayments", {"tender": tender, "amount": amount})
    casino.pit.post(f"/exchanges/{buy_in(table, 50000, player='typo')['id']}/reverse", {"reason": "typo"})
    buy_in(table, 20), buy_in(table, 5000), at_cage(casino, "redemptions", 70)

    result = run(casino, "cash_log")
    assert [
        pick(each, "player", "cash_in", "cash_out", "flagged_in", "flagged_out") for each in result["patrons"]
    ] == [
        ("both", "10000.01", "10000.00", True, False),
        ("credit", "3500.00", "0.00", False, False),
        ("edge", "3000.00", "0.00", False, False),
    ]
    assert [pick(each, "table", "direction") for each in result["patrons"][0]["exchanges"]] == [
        ("BJ01", "in"),
        (None, "in"),
        (None, "out"),
    ]
    [unnamed] = result["unnamed"]
    assert pick(unnamed, "count", "cash_in", "cash_out") == (3, "5020.00", "70.00")
    assert [each["amount"] for each in unnamed["exchanges"]] == ["5000.00"]
    assert result["corrections"] == []

    casino.admin.patch("/house", {"cash_log_from": "3500", "cash_flag_above": "3499"})
    patrons = run(casino, "cash_log")["patrons"]
    assert [pick(each, "player", "flagged_in") for each in patrons] == [("both", True), ("credit", True)]


def test_an_exchange_reversed_after_the_sign_off_stays_on_its_day(casino):
    exchange = at_cage(casino, "redemptions", 4000, "P-1", at=ago(days=3))
    day = exchange["gaming_day"]
    casino.auditor.post("/sign-offs", {"gaming_day": day})
    signed = run(casino, "cash_log", gaming_day=day)
    casino.cage.post(f"/exchanges/{exchange['id']}/reverse", {"reason": "wrong patron"})
    assert run(casino, "cash_log", gaming_day=day) == signed
    assert signed["patrons"][0]["cash_out"] == "4000.00"
    [correction] = run(casino, "cash_log")["corrections"]
    assert pick(correction, "gaming_day", "amount", "reason") == (day, "4000.00", "wrong patron")
    assert run(casino, "reconciliation")["discrepancies"] == []
