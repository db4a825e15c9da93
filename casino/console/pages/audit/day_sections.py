"""The tables of a day's page: its shifts, what departed from what was due, and corrections."""

from collections.abc import Mapping
from datetime import date
from uuid import UUID

from django.db.models import Q, QuerySet

from casino.audit.reports.after_sign_off import entries_correcting
from casino.audit.reports.cage_corrections import cage_corrections_among, cage_corrections_section
from casino.audit.reports.causes import Link, Row
from casino.audit.reports.cell_text import as_label
from casino.audit.reports.corrections import corrections_among, corrections_section
from casino.audit.reports.coupons import coupons_section
from casino.audit.reports.documents import Cell, Column, Section
from casino.audit.reports.guesses import GUESSES, guesses_by_round, guesses_cell, guesses_section
from casino.audit.reports.kinds.reconciliation.layout import (
    EXPLAINED,
    EXPLAINED_TITLE,
    explained_cells,
    make_goods_section,
)
from casino.audit.reports.make_goods import make_goods
from ledger.models import Entry
from tables.accounting.figures import Figures, total
from tables.models import Finding, Shift
from tables.values.finding_codes import VARIANCE_CODES

_DIFFERENCES = ("overpaid", "underpaid", *VARIANCE_CODES)
_SHIFT = (Column("Table"), Column("Opened", "time"))


def sections_of(day: date, figures: Mapping[Shift, Figures]) -> list[Section]:
    """The tables of a day's page, without those that have no rows."""
    booked, later = Entry.objects.filter(day=day, corrects__isnull=False), entries_correcting(day)
    standing = Finding.objects.exclude(status=Finding.Status.SUPERSEDED)
    shifts = [(shift.id, _about(shift), its) for shift, its in figures.items()]
    sections = [
        corrections_section(corrections_among(later), "Shifts changed after sign-off"),
        cage_corrections_section(cage_corrections_among(later | booked)),
        _findings(
            "Findings raised after sign-off", standing.filter(shift__gaming_day=day, gaming_day__gt=day)
        ),
        _shifts(figures),
        guesses_section(_SHIFT, shifts),
        coupons_section(_SHIFT, shifts),
        _findings(
            "Findings of mispays and variances",
            standing.filter(gaming_day=day, code__in=_DIFFERENCES),
            "A tray or drop variance within the house's threshold raises no finding.",
        ),
        make_goods_section(make_goods(Q(shift__gaming_day=day))),
        corrections_section(corrections_among(booked), "Corrections booked to this day"),
    ]
    return [each for each in sections if each.rows]


def _about(shift: Shift) -> list[Cell | Link]:
    return [Link(shift.table.code, shift.id), shift.opened_at]


def _shifts(figures: Mapping[Shift, Figures]) -> Section:
    def apart(shift: Shift) -> int:
        return sum(figures[shift].differences)

    return Section(
        EXPLAINED_TITLE,
        [*_SHIFT, *EXPLAINED],
        [
            Row(*_about(shift), *explained_cells(figures[shift], shift.id))
            for shift in sorted(figures, key=apart, reverse=True)
        ],
        total=Row("Total", None, *explained_cells(total(list(figures.values())))),
        note="The largest differences come first. Below zero is a loss, and a dash is not known yet or does not apply.",
    )


def _findings(title: str, findings: QuerySet[Finding], note: str = "") -> Section:
    """Those that are open first, and the largest first."""
    listed = findings.order_by("status", "-amount", "id").values_list(
        "id", "table__code", "shift", "round__number", "round", "code", "amount", "status", "detail"
    )
    guesses = guesses_by_round(row[4] for row in listed)

    def marked(round_: UUID | None) -> list[Cell]:
        return [guesses_cell(guesses.get(round_, []))] if guesses else []

    return Section(
        title,
        [
            *(Column("Table"), Column("Round", "number"), *([GUESSES] if guesses else [])),
            *(
                Column("Finding"),
                Column("Amount", "money"),
                Column("Status"),
                Column("What happened", "long_text"),
            ),
        ],
        [
            Row(
                *(Link(table, shift), Link(number, round_), *marked(round_)),
                *(Link(as_label(code), id_), amount, status, detail),
            )
            for id_, table, shift, number, round_, code, amount, status, detail in listed
        ],
        note=note,
    )
