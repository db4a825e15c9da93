"""Holding the month-end reports against the trial balance and the master game report, on any floor."""

from collections import Counter
from datetime import timedelta
from decimal import Decimal

from tests.casino.audit.reports.paperwork import pick, run

# The accounts of the trial balance whose movement each of the general ledger's has, and with which sign.
MIRRORS = {
    "cash": (1, {"cage_cash"}),
    "uncounted_drop": (1, {"drop"}),
    "checks": (1, {"cage_checks"}),
    "markers": (1, {"cage_markers", "markers"}),
    "write_offs": (1, {"written_off"}),
    "chips_outstanding": (-1, {"players", "banker"}),
    "chips_over_short": (-1, {"over_short"}),
}


def entries_of(casino, first, last):
    return run(casino, "general_ledger", from_day=str(first), to_day=str(last))["days"]


def net_debits(entries):
    net = Counter()
    for line in (line for entry in entries for line in entry["lines"]):
        debit, credit = Decimal(line["debit"]), Decimal(line["credit"])
        assert min(debit, credit) == 0 < max(debit, credit)
        net[line["name"]] += debit - credit
    return net


def best(line):
    return pick(line["estimate"] or line, "drop", "win", "hold")


def assert_month_end_agrees(casino, first, last):
    """Gives the net debit of each account over the days."""
    days = {"from_day": str(first), "to_day": str(last)}
    ledger = run(casino, "general_ledger", **days)
    assert ledger["faults"] == []
    for day in (str(first + timedelta(passed)) for passed in range((last - first).days + 1)):
        _check_day(casino, day, [each for each in ledger["days"] if each["gaming_day"] == day])
    for month in run(casino, "hold_analysis", **days)["months"]:
        _check_month(casino, month)
    return net_debits(ledger["days"])


def _check_day(casino, day, entries):
    net, master = net_debits(entries), run(casino, "master_game", gaming_day=day)
    assert net.total() == 0
    assert -net["win"] == Decimal(best(master["with_corrections"])[1])
    for entry in entries:
        assert entry["debits"] == entry["credits"]
        assert pick(entry, "win", "standing") == (best(master["period"]["total"])[1], master["standing"])
    accounts = run(casino, "trial_balance", gaming_day=day)["accounts"]
    for name, (sign, codes) in MIRRORS.items():
        its = [each for each in accounts if each["code"].partition(":")[0] in codes]
        assert net[name] == sign * sum(Decimal(each["closing"]) - Decimal(each["opening"]) for each in its), (
            name
        )


def _check_month(casino, month):
    """The floors that this is used on have nothing before their first day."""
    master = run(casino, "master_game", from_day=month["from_day"], to_day=month["to_day"])
    theirs = master["month_to_date"]
    for part in ("tables", "games"):
        assert [pick(each, "table", "game", "standing", "drop", "win", "hold") for each in month[part]] == [
            (*pick(each, "table", "game", "standing"), *best(each)) for each in theirs[part]
        ]
    assert pick(month["total"], "drop", "win", "hold") == best(master["with_corrections"])
    theoretical = master["theoretical"][-1]["theoretical"] if master["theoretical"] else None
    assert Decimal(month["total"]["theoretical"]["win"] or 0) == Decimal(theoretical or 0)
