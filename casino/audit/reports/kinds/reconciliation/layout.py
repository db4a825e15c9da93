"""Lay the reconciliation out as tables, for its page and its downloads."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from casino.audit.reports.cage_corrections import cage_corrections_section
from casino.audit.reports.causes import (
    Cause,
    Link,
    PageOf,
    Row,
    SectionOf,
    day_link,
    rounds_of,
    search,
)
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.corrections import corrections_section
from casino.audit.reports.coupons import coupons_section
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.guesses import GUESSES, guesses_cell, guesses_section
from casino.audit.reports.kinds.reconciliation.figures import ListedFinding, ReconciledShift, Reconciliation
from casino.audit.reports.make_goods import ListedMakeGood
from casino.audit.reports.notes import TRAYS_ADDED_UP, signed_notes
from tables.accounting.figures import Figures
from tables.values.money import format_amount

_SHIFT = (Column("Table"), Column("Gaming day", "date"), Column("Opened", "time"))
EXPLAINED_TITLE = "Shifts: from due to counted"
_EXPLAINED_MONEY = ("Due", "Mispays", "Unrecorded", "Tray variance", "Drop variance", "Counted win")
EXPLAINED = (Column("Rounds", "number"), *(Column(each, "money") for each in _EXPLAINED_MONEY))


def document(result: Reconciliation) -> Document:
    notes = [
        "Amounts are from the house's side: below zero is a loss. A dash is not known yet, or does not apply.",
        f"Rounds replayed from the journal: {result.replayed:,}. Payouts observed: {result.payouts.observed:,} "
        f"of {result.payouts.total:,}; the rest are taken to be what was due.",
        *([_guessed(result)] if result.has_guesses else []),
        *signed_notes(result.signed_off),
    ]
    made_good = [each for shift in result.shifts for each in shift.make_goods]
    shifts = [(each.id, _about(each), each) for each in result.shifts]
    guesses, coupons = guesses_section(_SHIFT, shifts), coupons_section(_SHIFT, shifts)
    sections = [
        _summary(result),
        _explained(result),
        *([guesses] if guesses.rows else []),
        _paperwork(result),
        *([coupons] if coupons.rows else []),
        corrections_section(result.corrections),
        *([cage_corrections_section(result.cage_corrections)] if result.cage_corrections else []),
        *([make_goods_section(made_good)] if made_good else []),
        _findings(result),
        _discrepancies(result),
    ]
    return Document("Reconciliation", sections, in_words(result.finality), notes)


def _guessed(result: Reconciliation) -> str:
    return (
        f"Rounds inferred from their cards: {result.inferred_rounds:,} of {result.rounds:,}. What was due may be "
        f"off by {format_amount(result.win.uncertain)}. Rounds with assumed bets: {result.assumed_rounds:,}."
    )


def _summary(result: Reconciliation) -> Section:
    win, variance = result.win, result.variance
    by_shift, rulings = SectionOf(EXPLAINED_TITLE), search("findings", status="any", code="ruling")
    within = ". Inferred rounds can explain it" if result.tray_within_uncertain else ""
    lines: list[tuple[str, int | None, Cause, str]] = [
        ("Due by the rules", win.due - win.rulings, by_shift, "What the cards gave the house"),
        ("Rulings", win.rulings, rulings, "What supervisors changed"),
        ("Mispays", variance.payouts, by_shift, "Below zero, players were overpaid; above zero, underpaid"),
        (
            "Unrecorded play",
            win.unrecorded,
            by_shift,
            "The tray's difference where not every round was recorded",
        ),
        ("Tray variance", variance.tray, by_shift, f"The closer, less what the tray should hold{within}"),
        ("Drop variance", variance.drop, by_shift, "The drop, less the buy-ins"),
    ]
    rows = [
        Row(line, Link(amount, cause if amount else None), meaning) for line, amount, cause, meaning in lines
    ]
    return Section(
        "From due to counted",
        [Column("Line"), Column("Amount", "money"), Column("Meaning", "long_text")],
        rows,
        total=["Counted win", win.counted, "Closer + credits + drop - opener - fills"],
    )


def explained_cells(figures: Figures, shift: UUID | None = None) -> list[Cell | Link]:
    """Under `EXPLAINED`. A difference leads to its shift, which lists the findings and papers behind it."""
    win, variance = figures.win, figures.variance
    differences = (variance.payouts, win.unrecorded, variance.tray, variance.drop)
    return [
        Link(figures.rounds, rounds_of(shift) if shift and figures.rounds else None),
        win.due,
        *(Link(amount, shift if amount else None) for amount in differences),
        win.counted,
    ]


def _about(shift: ReconciledShift) -> list[Cell | Link]:
    return [Link(shift.table, shift.id), day_link(shift.gaming_day), shift.opened_at]


def _explained(result: Reconciliation) -> Section:
    return Section(
        EXPLAINED_TITLE,
        [*_SHIFT, Column("Standing"), *EXPLAINED],
        [
            Row(*_about(each), in_words(each.finality), *explained_cells(each, each.id))
            for each in result.shifts
        ],
        total=Row("Total", None, None, None, *explained_cells(result)),
        empty="No shifts.",
    )


def _paperwork(result: Reconciliation) -> Section:
    def cells(each: Figures) -> list[Cell]:
        return [each.opener, each.fills, each.credits, each.closer, each.buy_ins, each.drop, each.win.counted]

    money = ("Opener", "Fills", "Credits", "Closer", "Buy-ins", "Drop", "Counted win")
    return Section(
        "Shifts: chips and cash",
        [*_SHIFT, Column("Coverage"), *(Column(each, "money") for each in money)],
        [Row(*_about(each), each.coverage, *cells(each)) for each in result.shifts],
        total=["Total", None, None, None, *cells(result)],
        note=TRAYS_ADDED_UP if len(result.shifts) > 1 else "",
        empty="No shifts.",
    )


def _wager_columns(listed: Sequence[ListedMakeGood | ListedFinding]) -> dict[str, Column]:
    """By the field that each shows. A table that names no rider, or has no guess, has no column for that."""
    columns = {"guesses": GUESSES, "seat": Column("Seat", "number"), "rider": Column("Rider", "number")}
    used = {name for each in listed for name in columns if getattr(each, name)} | {"seat"}
    return {name: column for name, column in columns.items() if name in used}


def _wager_cells(each: ListedMakeGood | ListedFinding, names: Iterable[str]) -> list[Cell]:
    return [guesses_cell(each.guesses) if name == "guesses" else getattr(each, name) for name in names]


def make_goods_section(listed: Sequence[ListedMakeGood]) -> Section:
    wager = _wager_columns(listed)
    return Section(
        "Payouts made good",
        [
            *_SHIFT[:2],
            Column("When", "time"),
            Column("Amount", "money"),
            Column("By"),
            Column("Player"),
            Column("Round's table"),
            Column("Round", "number"),
            *wager.values(),
            Column("Status"),
        ],
        [
            Row(
                *(Link(each.table, each.shift), each.gaming_day, each.at, Link(each.amount, each.finding)),
                *(each.by, each.player, each.round_table, Link(each.number, each.round)),
                *_wager_cells(each, wager),
                "reversed" if each.reversed else "paid",
            )
            for each in listed
        ],
        note="Each is in the mispays of the shift that paid it.",
    )


def _findings(result: Reconciliation) -> Section:
    wager = _wager_columns(result.findings)
    return Section(
        "Findings",
        [
            *_SHIFT[:2],
            Column("Round", "number"),
            *wager.values(),
            Column("Finding"),
            Column("Amount", "money"),
            Column("Dealer"),
            Column("Player"),
            Column("Status"),
            Column("Detail", "long_text"),
        ],
        [
            Row(
                *(Link(each.table, each.shift), each.gaming_day, Link(each.number, each.round)),
                *_wager_cells(each, wager),
                Link(in_words(each.code), each.id),
                *(each.amount, each.dealer, each.player, each.status, each.detail),
            )
            for each in result.findings
        ],
    )


def _discrepancies(result: Reconciliation) -> Section:
    days = {each.id: each.gaming_day for each in result.shifts}
    return Section(
        "Discrepancies",
        [*_SHIFT[:2], Column("Round", "number"), Column("Place"), Column("Detail", "long_text")],
        [
            Row(
                *(Link(each.table, each.shift), day_link(days.get(each.shift) if each.shift else None)),
                Link(each.number, each.round),
                Link(each.place, PageOf("findings", filters={"status": "any", "code": "discrepancy"})),
                each.detail,
            )
            for each in result.discrepancies
        ],
        empty="None. A fresh replay of the journal, the stored results and the ledger agree.",
    )
