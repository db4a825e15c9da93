"""The tables of a day's page: its shifts, what departed from what was due, and corrections."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Q, QuerySet

from casino.audit.reports.after_sign_off import entries_correcting
from casino.audit.reports.causes import Link, Row, day_link
from casino.audit.reports.cell_text import as_label
from casino.audit.reports.corrections import ONLY_OVER_SHORT, corrections_among
from casino.audit.reports.documents import Column, Section
from casino.audit.reports.kinds.reconciliation.layout import EXPLAINED, explained_cells, make_goods_section
from casino.audit.reports.make_goods import make_goods
from ledger.models import Entry
from tables.accounting.figures import total
from tables.accounting.shift_figures import figures_of
from tables.books.exchange_kinds import about
from tables.journal.kinds import RecordKind
from tables.models import Exchange, Finding, Shift
from tables.values.finding_codes import VARIANCE_CODES

_DIFFERENCES = ("overpaid", "underpaid", *VARIANCE_CODES)


def sections_of(day: date, shifts: Sequence[Shift]) -> list[Section]:
    """Those that have rows."""
    booked = Entry.objects.filter(day=day, corrects__isnull=False)
    standing = Finding.objects.exclude(status=Finding.Status.SUPERSEDED)
    sections = [
        _corrections(
            "Changed after sign-off",
            entries_correcting(day),
            "Each is booked to the day that it was made on. This day keeps the figures that it was signed with.",
        ),
        _findings(
            "Findings raised after sign-off", standing.filter(shift__gaming_day=day, gaming_day__gt=day)
        ),
        _shifts(shifts),
        _findings(
            "Findings of mispays and variances",
            standing.filter(gaming_day=day, code__in=_DIFFERENCES),
            "A variance within the house's threshold raises no finding.",
        ),
        make_goods_section(list(make_goods(Q(shift__gaming_day=day)))),
        _corrections(
            "Corrections booked to this day",
            booked,
            "Each changes an earlier day after its sign-off, and is not in this day's figures.",
        ),
    ]
    return [each for each in sections if each.rows]


def _shifts(shifts: Sequence[Shift]) -> Section:
    figures = {shift: figures_of(shift) for shift in shifts}

    def apart(shift: Shift) -> int:
        variance = figures[shift].variance
        return sum(abs(each or 0) for each in (variance.payouts, variance.tray, variance.drop))

    return Section(
        "Shifts: from due to counted",
        [Column("Table"), Column("Opened", "time"), *EXPLAINED],
        [
            Row(Link(shift.table.code, shift.id), shift.opened_at, *explained_cells(figures[shift], shift.id))
            for shift in sorted(shifts, key=apart, reverse=True)
        ],
        total=Row("Total", None, *explained_cells(total(list(figures.values())))),
        note="The largest differences come first. Below zero is a loss, and a dash is not known yet or does not apply.",
    )


def _findings(title: str, findings: QuerySet[Finding], note: str = "") -> Section:
    """Those that are open first, and the largest first."""
    listed = findings.order_by("status", "-amount", "id").values_list(
        "id", "table__code", "shift", "round__number", "round", "code", "amount", "status", "detail"
    )
    return Section(
        title,
        [
            *(Column("Table"), Column("Round", "number"), Column("Finding"), Column("Amount", "money")),
            *(Column("Status"), Column("What happened", "long_text")),
        ],
        [
            Row(Link(table, shift), Link(number, round_), Link(as_label(code), id_), amount, status, detail)
            for id_, table, shift, number, round_, code, amount, status, detail in listed
        ],
        note=note,
    )


def _corrections(title: str, entries: QuerySet[Entry], note: str) -> Section:
    """An entry of the cage is in no shift, and so changes no win."""
    of_shifts = {each.entry: each for each in corrections_among(entries)}
    listed = list(entries.exclude(kind__in=ONLY_OVER_SHORT).order_by("id"))
    exchanges = Exchange.objects.filter(
        id__in=[id_ for each in listed for id_ in (each.subject, each.corrects)]
    )
    known = exchanges.in_bulk()
    rows = []
    for entry in listed:
        exchange = known.get(entry.subject)
        what = Link(_in_words(entry, exchange), entry.id)
        amount = exchange.amount if exchange else None
        if change := of_shifts.get(entry.id):
            where, its_day, win = Link(change.table, change.shift), change.corrects_day, change.win
            rows.append(Row(day_link(entry.day), day_link(its_day), where, what, amount, entry.memo, win))
        elif first := known.get(entry.corrects):
            rows.append(
                Row(day_link(entry.day), day_link(first.gaming_day), "Cage", what, amount, entry.memo, None)
            )
    columns = [
        *(Column("Booked on", "date"), Column("Corrects", "date"), Column("Where"), Column("What")),
        *(Column("Amount", "money"), Column("Reason", "long_text"), Column("Change to the win", "money")),
    ]
    return Section(title, columns, rows, note=note)


def _in_words(entry: Entry, exchange: Exchange | None) -> str:
    if exchange is None:
        return as_label(entry.kind)
    is_new = entry.kind == RecordKind.EXCHANGE_CORRECTED
    return f"{about(exchange.kind).title}, {'as corrected' if is_new else 'reversed'}"
