from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tables.books.cash_days import CashDays
from tests.casino.audit.reports.paperwork import ago, buy_in, finish, pick, run, sign_off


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


@pytest.fixture
def today(casino):
    """Of a house whose day starts at 06:00 UTC."""
    house = casino.admin.patch("/house", {"time_zone": "UTC", "day_starts_at": "06:00"})
    return datetime.fromisoformat(house["gaming_day"]).date()


def clock(day, hour):
    return datetime.combine(day, time(hour), UTC).isoformat()


def around(casino, today):
    return run(casino, "cash_log", from_day=str(today - timedelta(9)), to_day=str(today + timedelta(3)))


def cash_in(result):
    return [pick(each, "gaming_day", "player", "cash_in") for each in result["patrons"]]


def test_cash_counts_on_the_day_of_its_own_time_whatever_its_shifts_day(casino, today):
    day = today - timedelta(3)
    table = casino.table(at=clock(day, 4))
    buy_in(table, 3000, player="P-2", at=clock(day, 5))
    buy_in(table, 6000, player="P-2", at=clock(day, 6))
    at_cage(casino, "purchases", 6000, "P-2", at=clock(day, 8))
    [patron] = run(casino, "cash_log", gaming_day=str(day))["patrons"]
    assert pick(patron, "cash_in", "flagged_in") == ("12000.00", True)
    assert {each["gaming_day"] for each in patron["exchanges"]} == {str(day)}
    assert cash_in(around(casino, today))[0] == (table.shift["gaming_day"], "P-2", "3000.00")


def test_a_patron_is_one_however_the_name_is_written_and_spaces_name_nobody(casino, table):
    for name in (" P-2", "p-2", "  "):
        buy_in(table, 6000, player=name)
    result = run(casino, "cash_log")
    [patron] = result["patrons"]
    assert pick(patron, "player", "cash_in", "flagged_in") == ("P-2", "12000.00", True)
    assert [each["player"] for each in patron["exchanges"]] == [" P-2", "p-2"]
    assert result["unnamed"][0]["cash_in"] == "6000.00"


def test_cash_dated_ahead_counts_on_the_day_it_was_recorded(casino, today):
    ahead = ago(days=-2)
    buy_in(casino.table(at=ahead), 6000, player="P-2", at=ahead)
    at_cage(casino, "purchases", 6000, "P-2", at=ago(days=-300))
    assert cash_in(around(casino, today)) == [(str(today), "P-2", "12000.00")]


@pytest.mark.parametrize("change", [{"time_zone": "Pacific/Kiritimati"}, {"day_starts_at": "23:00"}])
def test_a_change_of_the_houses_clock_moves_no_cash_that_was_recorded_before(casino, today, change):
    day = today - timedelta(3)
    table = casino.table(at=clock(day, 0))
    for hour in range(24):
        buy_in(table, 3000, player="P-2", at=clock(day, hour))
    before = around(casino, today)
    casino.admin.patch("/house", change)
    assert around(casino, today) == before
    later = at_cage(casino, "purchases", 3000, "P-3", at=clock(day, 20))
    assert later["gaming_day"] != str(day)
    assert (later["gaming_day"], "P-3", "3000.00") in cash_in(around(casino, today))


def test_a_reversal_goes_by_whether_the_cashs_own_day_was_signed_off(casino, today):
    day = today - timedelta(3)
    table = casino.table(at=clock(day, 4))
    kept, gone = (buy_in(table, 4000, player="P-2", at=clock(day, hour)) for hour in (5, 7))
    finish(table, 2000, 8000)
    sign_off(table)
    for exchange in (kept, gone):
        casino.pit.post(f"/exchanges/{exchange['id']}/reverse", {"reason": "wrong patron"})
    casino.auditor.post("/sign-offs", {"gaming_day": str(day)})
    misdated = buy_in(casino.table("BJ02"), 5000, player="P-2", at=clock(day, 9))
    assert (str(day), "P-2", "5000.00") in cash_in(around(casino, today))
    casino.pit.post(f"/exchanges/{misdated['id']}/reverse", {"reason": "wrong date"})
    result = around(casino, today)
    assert cash_in(result) == [(table.shift["gaming_day"], "P-2", "4000.00")]
    assert [pick(each, "id", "reversed_on") for each in result["corrections"]] == [(kept["id"], str(today))]


def test_the_log_is_of_the_whole_house(casino, table):
    assert casino.auditor.refused("/reports", {"kind": "cash_log", "table": "BJ01"})[2] == "/table"


def test_a_days_cash_is_found_by_index(casino, table, today):
    buy_in(table, 3000, player="P-2")
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
        with CaptureQueriesContext(connection) as queries:
            CashDays().of(today)
        plans = ""
        for query in queries.captured_queries:
            cursor.execute(f"EXPLAIN {query['sql']}")
            plans += "\n".join(line for (line,) in cursor.fetchall())
    assert "Seq Scan" not in plans
    for index in ("exchange_by_time", "reversed_exchanges", "tables_exchange_pkey"):
        assert index in plans, plans


def correct(client, exchange, **right):
    return client.post(f"/exchanges/{exchange['id']}/correct", {"reason": "typo", **right})


@pytest.mark.parametrize("signed", [False, True])
def test_a_corrected_exchange_counts_once_as_corrected_unless_its_day_was_signed_off(casino, today, signed):
    day = today - timedelta(3)
    table = casino.table(at=clock(day, 7))
    typo, credit = (buy_in(table, 40000, player="P-1", at=clock(day, 20)) for _ in range(2))
    finish(table, 2000, 4000)
    if signed:
        sign_off(table)
    casino.admin.patch("/house", {"time_zone": "Pacific/Kiritimati"})
    right = correct(casino.pit, correct(casino.pit, typo, amount="4000"), player="P-2")
    marker = correct(casino.pit, credit, tender="marker")
    result = around(casino, today)
    assert cash_in(result) == [(str(day), "P-1", "80000.00") if signed else (str(day), "P-2", "4000.00")]
    put_in = result["replacements"] if signed else result["patrons"][0]["exchanges"]
    assert pick(put_in[-1], "id", "replaces") == (right["id"], right["replaces"])
    replaced = {typo["id"]: right["replaces"], right["replaces"]: right["id"], credit["id"]: marker["id"]}
    assert {each["id"]: each["replaced_by"] for each in result["corrections"]} == (replaced if signed else {})


def test_an_exchange_that_was_reversed_after_the_sign_off_is_corrected_on_a_later_day(casino):
    typo = at_cage(casino, "purchases", 40000, "P-1", at=ago(days=3))
    day = typo["gaming_day"]
    casino.auditor.post("/sign-offs", {"gaming_day": day})
    casino.cage.post(f"/exchanges/{typo['id']}/reverse", {"reason": "typo"})
    signed = run(casino, "cash_log", gaming_day=day)
    correct(casino.cage, typo, amount="4000")
    assert run(casino, "cash_log", gaming_day=day) == signed
    today = run(casino, "cash_log")
    assert (today["patrons"], [each["amount"] for each in today["replacements"]]) == ([], ["4000.00"])


def test_a_patrons_cards_are_added_up_by_the_links_of_the_sign_off_and_never_named(casino):
    one, other = (
        casino.pit.post("/patrons", {"name": "Maria Lopez", "cards": cards}) for cards in (["1", "2"], ["3"])
    )
    for card in "1234":
        day = at_cage(casino, "purchases", 6000, card, at=ago(days=3))["gaming_day"]
        at_cage(casino, "purchases", 6000, card)
    casino.auditor.post("/sign-offs", {"gaming_day": day})
    signed = casino.report("cash_log", gaming_day=day)
    assert [pick(each, "player", "patron", "cash_in") for each in signed["result"]["patrons"]] == [
        ("1", one["id"], "12000.00"),
        ("3", other["id"], "6000.00"),
        ("4", None, "6000.00"),
    ]
    download = casino.auditor.call("GET", f"/reports/{signed['id']}/download?as=csv").getvalue().decode()
    assert (one["id"] in download, "Maria" in download + str(signed)) == (True, False)
    casino.pit.patch(f"/patrons/{one['id']}", {"cards": ["1", "4"]})
    casino.pit.post(f"/patrons/{other['id']}/merge", {"from": one["id"]})
    casino.pit.post(f"/patrons/{other['id']}/erase")
    assert run(casino, "cash_log", gaming_day=day) == signed["result"]
    assert [pick(each, "player", "patron", "cash_in") for each in run(casino, "cash_log")["patrons"]] == [
        ("1", other["id"], "18000.00"),
        ("2", None, "6000.00"),
    ]
