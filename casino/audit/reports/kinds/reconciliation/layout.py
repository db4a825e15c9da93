"""Lay the reconciliation out as tables, for its page and its downloads."""

from casino.audit.reports.cell_text import in_words
from casino.audit.reports.corrections import corrections_section
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.kinds.reconciliation.figures import Reconciliation
from casino.audit.reports.notes import TRAYS_ADDED_UP, signed_notes
from tables.accounting.figures import Figures

_SHIFT = (Column("Table"), Column("Gaming day", "date"), Column("Opened", "time"))


def document(result: Reconciliation) -> Document:
    notes = [
        "Amounts are from the house's side: below zero is a loss. A dash is not known yet, or does not apply.",
        f"Rounds replayed from the journal: {result.replayed:,}. Payouts observed: {result.payouts.observed:,} "
        f"of {result.payouts.total:,}; the rest are taken to be what was due.",
        *signed_notes(result.signed_off),
    ]
    sections = [
        _summary(result),
        _explained(result),
        _paperwork(result),
        corrections_section(result.corrections),
        *([_make_goods(result)] if any(each.make_goods for each in result.shifts) else []),
        _findings(result),
        _discrepancies(result),
    ]
    return Document("Reconciliation", sections, in_words(result.finality), notes)


def _summary(result: Reconciliation) -> Section:
    win, variance = result.win, result.variance
    rows: list[list[Cell]] = [
        ["Due by the rules", win.due - win.rulings, "What the cards gave the house"],
        ["Rulings", win.rulings, "What supervisors changed"],
        ["Mispays", variance.payouts, "Below zero, players were overpaid; above zero, underpaid"],
        ["Unrecorded play", win.unrecorded, "The tray's difference where not every round was recorded"],
        ["Tray variance", variance.tray, "The closer, less what the tray should hold"],
        ["Drop variance", variance.drop, "The drop, less the buy-ins"],
    ]
    return Section(
        "From due to counted",
        [Column("Line"), Column("Amount", "money"), Column("Meaning", "long_text")],
        rows,
        total=["Counted win", win.counted, "Closer + credits + drop - opener - fills"],
    )


def _explained(result: Reconciliation) -> Section:
    def cells(each: Figures) -> list[Cell]:
        win, variance = each.win, each.variance
        return [
            each.rounds,
            win.due,
            variance.payouts,
            win.unrecorded,
            variance.tray,
            variance.drop,
            win.counted,
        ]

    money = ("Due", "Mispays", "Unrecorded", "Tray variance", "Drop variance", "Counted win")
    return Section(
        "Shifts: from due to counted",
        [*_SHIFT, Column("Standing"), Column("Rounds", "number"), *(Column(each, "money") for each in money)],
        [
            [each.table, each.gaming_day, each.opened_at, in_words(each.finality), *cells(each)]
            for each in result.shifts
        ],
        total=["Total", None, None, None, *cells(result)],
        empty="No shifts.",
    )


def _paperwork(result: Reconciliation) -> Section:
    def cells(each: Figures) -> list[Cell]:
        return [each.opener, each.fills, each.credits, each.closer, each.buy_ins, each.drop, each.win.counted]

    money = ("Opener", "Fills", "Credits", "Closer", "Buy-ins", "Drop", "Counted win")
    return Section(
        "Shifts: chips and cash",
        [*_SHIFT, Column("Coverage"), *(Column(each, "money") for each in money)],
        [
            [each.table, each.gaming_day, each.opened_at, each.coverage, *cells(each)]
            for each in result.shifts
        ],
        total=["Total", None, None, None, *cells(result)],
        note=TRAYS_ADDED_UP if len(result.shifts) > 1 else "",
        empty="No shifts.",
    )


def _make_goods(result: Reconciliation) -> Section:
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
            Column("Seat", "number"),
            Column("Status"),
        ],
        [
            [
                *(each.table, each.gaming_day, each.at, each.amount, each.by, each.player),
                *(each.round_table, each.number, each.seat, "reversed" if each.reversed else "paid"),
            ]
            for shift in result.shifts
            for each in shift.make_goods
        ],
        note="Each is in the mispays of the shift that paid it.",
    )


def _findings(result: Reconciliation) -> Section:
    return Section(
        "Findings",
        [
            *_SHIFT[:2],
            Column("Round", "number"),
            Column("Seat", "number"),
            Column("Finding"),
            Column("Amount", "money"),
            Column("Dealer"),
            Column("Player"),
            Column("Status"),
            Column("Detail", "long_text"),
        ],
        [
            [
                *(each.table, each.gaming_day, each.number, each.seat, in_words(each.code)),
                *(each.amount, each.dealer, each.player, each.status, each.detail),
            ]
            for each in result.findings
        ],
    )


def _discrepancies(result: Reconciliation) -> Section:
    days = {each.id: each.gaming_day for each in result.shifts}
    return Section(
        "Discrepancies",
        [*_SHIFT[:2], Column("Round", "number"), Column("Place"), Column("Detail", "long_text")],
        [
            [each.table, days.get(each.shift) if each.shift else None, each.number, each.place, each.detail]
            for each in result.discrepancies
        ],
        empty="None. A fresh replay of the journal, the stored results and the ledger agree.",
    )
