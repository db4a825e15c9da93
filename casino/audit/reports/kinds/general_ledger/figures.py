"""The general ledger's result, added up from the ledger's transfers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from django.db import connection
from django.db.models import Count, Q, Sum
from django.utils import timezone
from msgspec import Struct, field

from casino.audit.models import Report
from casino.audit.reports.cell_text import in_figures
from casino.audit.reports.finality import Finality, SignedDay, overall, signed_days
from casino.audit.reports.kinds.general_ledger.numbers import numbers_by_day
from casino.audit.reports.kinds.master_game.figures import BEST_WIN
from ledger.postings import Move
from tables.accounting.general_ledger import debits_of
from tables.accounting.win import COLUMNS
from tables.journal.locked_house import the_house
from tables.models import Shift
from tables.values.account_numbers import ACCOUNT_TITLES, AccountNumbers
from tables.values.money import Amount

_MOVED = """
SELECT entry.day, entry.corrects IS NOT NULL, entry.period = ANY(%(awaiting)s::uuid[]) IS TRUE,
       source_id, target_id, sum(cents)::bigint, purpose
FROM ledger_entry entry JOIN ledger_transfer ON entry_id = entry.id
WHERE entry.day BETWEEN %(first)s AND %(last)s
GROUP BY 1, 2, 3, source_id, target_id, purpose
"""
_COUNTED, _FULL = Q(status=Shift.Status.COUNTED), Q(coverage=Shift.Coverage.FULL)
_OF_SHIFTS = {
    "open": Count("id", filter=Q(status=Shift.Status.OPEN)),
    "uncounted": Count("id", filter=Q(status=Shift.Status.CLOSED)),
    "win": Sum(BEST_WIN),
    "tray": Sum(COLUMNS.tray_difference, filter=_COUNTED & _FULL),
    "drop": Sum(COLUMNS.drop - COLUMNS.buy_ins, filter=_COUNTED),
}
# Debits, by whether they correct a signed-off day and by their account's name.
Debits = Counter[tuple[bool, str]]


class LedgerLine(Struct, kw_only=True):
    """One of `debit` and `credit` is above zero, and the other is zero.

    `name` is the account's key in the house's `account_numbers`. A `correction` puts right days that were signed off.
    """

    name: str
    account: str
    debit: Amount
    credit: Amount
    memo: str
    correction: bool


class LedgerDay(Struct, kw_only=True):
    """A gaming day's entry. `pending` says why it may still change, and is empty once the day is signed off.

    `win` is that of the day's own shifts, an estimate while the day is preliminary, and `corrected` is what
    corrections add to it. The two variances are those of the counted shifts, and are a part of `win`.
    """

    gaming_day: date
    finality: Finality = field(name="standing")
    pending: list[str]
    lines: list[LedgerLine]
    debits: Amount
    credits: Amount
    win: Amount
    corrected: Amount
    tray_variance: Amount
    drop_variance: Amount


class GeneralLedger(Struct, kw_only=True, tag_field="kind", tag="general_ledger"):
    """It lists the days that have a shift or an entry. `faults` is empty unless stored data was altered."""

    finality: Finality = field(name="standing")
    signed_off: list[SignedDay]
    days: list[LedgerDay]
    faults: list[str]


def work(report: Report) -> GeneralLedger:
    moved, signed, numbers_on = _debits(report), signed_days(report), numbers_by_day()
    rows: Iterable[Any] = report.shifts().values("gaming_day").annotate(**_OF_SHIFTS)
    shifts = {row["gaming_day"]: Counter({name: int(row[name] or 0) for name in _OF_SHIFTS}) for row in rows}
    final, today = {each.gaming_day for each in signed}, the_house().gaming_day(timezone.now())
    days, faults = [], []
    for day in sorted({*moved, *shifts}):
        sums = shifts.get(day, Counter())
        entry = _day(day, moved[day], sums, numbers_on(day), signed_off=day in final, ended=day < today)
        days.append(entry)
        if entry.win != sums["win"]:
            faults.append(
                f"On {day} the ledger gives a win of {in_figures(entry.win)}, and the master game report "
                f"{in_figures(sums['win'])}. Run that day's reconciliation."
            )
    finality = overall((each.finality for each in days), (), signed)
    return GeneralLedger(finality=finality, signed_off=signed, days=days, faults=faults)


def _debits(report: Report) -> defaultdict[date, Debits]:
    awaiting = list(report.shifts().filter(_FULL).exclude(_COUNTED).values_list("id", flat=True))
    with connection.cursor() as cursor:
        cursor.execute(_MOVED, {"first": report.from_day, "last": report.to_day, "awaiting": awaiting})
        rows = cursor.fetchall()
    days: defaultdict[date, Debits] = defaultdict(Counter)
    for day, corrects, awaits_count, *move in rows:
        debits = debits_of(Move(*move), awaits_count=awaits_count)
        days[day].update({(corrects, name): cents for name, cents in debits.items()})
    return days


def _day(
    day: date, debits: Debits, shifts: Counter[str], numbers: AccountNumbers, *, signed_off: bool, ended: bool
) -> LedgerDay:
    estimated = bool(shifts["open"] or shifts["uncounted"])
    pending = {
        _so_many(shifts["open"], "shift is", "shifts are") + " open.": shifts["open"],
        _so_many(shifts["uncounted"], "drop box is", "drop boxes are") + " not counted.": shifts["uncounted"],
        "The day is not signed off." if ended else "The day has not ended.": not signed_off,
    }
    lines = list(_lines(debits, numbers, estimated=estimated))
    return LedgerDay(
        gaming_day=day,
        finality="preliminary" if estimated else "signed_off" if signed_off else "counted",
        pending=[reason for reason, holds in pending.items() if holds],
        lines=lines,
        debits=Amount(sum(each.debit for each in lines)),
        credits=Amount(sum(each.credit for each in lines)),
        win=Amount(-debits[False, "win"]),
        corrected=Amount(-debits[True, "win"]),
        tray_variance=Amount(shifts["tray"]),
        drop_variance=Amount(shifts["drop"]),
    )


def _lines(debits: Debits, numbers: AccountNumbers, *, estimated: bool) -> Iterator[LedgerLine]:
    # The flat file has nothing but its lines, so they must say that they are estimates.
    own = " (preliminary)" if estimated else ""
    for correction, remark in ((False, own), (True, " (corrections to signed-off days)")):
        for name, title in ACCOUNT_TITLES.items():
            if cents := debits[correction, name]:
                yield LedgerLine(
                    name=name,
                    account=getattr(numbers, name),
                    debit=Amount(max(cents, 0)),
                    credit=Amount(max(-cents, 0)),
                    memo=title + remark,
                    correction=correction,
                )


def _so_many(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"
