import pytest

from casino.audit.reports.kinds import KINDS, statement
from tests.casino.audit.reports.paperwork import ago, buy_in, finish, pick, run, slip
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN


@pytest.fixture
def earlier_day(casino):
    """A day that leaves 9,600 in the tray, and then today's open shift."""
    table = casino.table(at=ago(days=3))
    day = table.shift["gaming_day"]
    buy_in(table, 500), table.play(LOSS, 100), finish(table, 9600, 500)
    table.open({"1": 9600})
    buy_in(table, 200), buy_in(table, 50), table.play(WIN), table.play(LOSS, 25), slip(table, "fill", 1000)
    return day


def test_the_trial_balance_is_of_the_days_asked_for(casino, earlier_day):
    def tray(result):
        [line] = (each for each in result["accounts"] if each["code"] == "tray:BJ01")
        return pick(line, "opening", "received", "given", "closing", "difference")

    then, now = run(casino, "trial_balance", gaming_day=earlier_day), run(casino, "trial_balance")
    assert tray(then) == ("0.00", "10100.00", "500.00", "9600.00", "0.00")
    assert tray(now) == ("9600.00", "1025.00", "260.00", "10365.00", "0.00")
    assert [pick(each, "balanced", "chips_outstanding") for each in (then, now)] == [
        (True, "400.00"),
        (True, "635.00"),
    ]
    with as_superuser() as cursor:
        cursor.execute("UPDATE ledger_account SET balance = balance + 100 WHERE code = 'tray:BJ01'")
    edited = run(casino, "trial_balance")
    assert (edited["balanced"], tray(edited)[-1]) == (False, "1.00")


def test_a_statement_runs_from_the_opening_to_the_closing_balance(casino, earlier_day):
    result = run(casino, "statement", account="tray:BJ01")
    assert pick(result, "opening", "received", "given", "closing") == (
        "9600.00",
        "1025.00",
        "260.00",
        "10365.00",
    )
    assert [pick(each, "kind", "entries", "against", "balance") for each in result["lines"]] == [
        ("buy_in", 1, ["players:BJ01"], "9400.00"),
        ("buy_in", 1, ["players:BJ01"], "9350.00"),
        ("round", 2, ["players:BJ01"], "9365.00"),
        ("fill", 1, ["cage"], "10365.00"),
    ]


def test_a_statement_too_long_to_list_is_added_up_by_day(casino, earlier_day, monkeypatch):
    monkeypatch.setattr(statement, "MAX_LINES", 3)
    result = run(casino, "statement", account="tray:BJ01")
    assert pick(result, "listed_by", "closing") == ("day", "10365.00")
    assert [pick(each, "kind", "entries") for each in result["lines"]] == [
        ("buy_in", 2),
        ("round", 2),
        ("fill", 1),
    ]


@pytest.mark.parametrize(
    ("form", "pointer"),
    [
        ({"kind": "statement"}, "/account"),
        ({"kind": "statement", "account": "tray:BJ99"}, "/account"),
        ({"kind": "dealers", "account": "cage"}, "/account"),
        ({"kind": "cash_log", "table": "BJ01"}, "/table"),
        ({"kind": "trial_balance", "table": "BJ01"}, "/table"),
    ],
)
def test_a_report_refuses_what_it_cannot_be_narrowed_by(casino, table, form, pointer):
    assert casino.auditor.refused("/reports", form)[::2] == (400, pointer)


@pytest.mark.parametrize("kind", KINDS)
def test_every_report_comes_out_in_an_empty_house(casino, kind):
    result = run(casino, kind, **({"account": "cage"} if kind == "statement" else {}))
    assert result["kind"] == kind
