"""Lay the hold analysis out as tables, with the flagged lines first."""

from collections.abc import Sequence

from casino.audit.reports.causes import Link, PageOf, Row
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.kinds.hold_analysis.figures import Comparison, HoldAnalysis, HoldLine, HoldMonth
from casino.audit.reports.ratios import as_cell
from tables.protection.hold import FEWEST_ROUNDS, LEAST_RECORDED, Chance, Why

_ANSWERS: dict[Chance | Why, str] = {
    "explains": "Yes",
    "does_not_explain": "No",
    "above_best_play": "No, but players' mistakes may",
    "no_drop": "Cannot be told: no drop",
    "no_history": "Cannot be told: no history",
    "no_recorded_play": "Cannot be told: no recorded play",
    "little_recorded_play": "Cannot be told: too little recorded play",
    "player_banked": "Does not apply: the win is fees",
    "variances": "No: mispays and variances alone pass the threshold",
}
_ABOUT = (Column("Month", "date"), Column("Table"), Column("Game"))
_HOLD = Column("Hold", "percent")
_JUDGED = (
    Column("Departure, points", "number"),
    Column("By chance, up to", "number"),
    Column("Does chance explain it?", "long_text"),
)
_NO_SHIFTS = "No shifts."

Lines = Sequence[tuple[HoldMonth, HoldLine]]


def document(result: HoldAnalysis) -> Document:
    lines = [(month, line) for month in result.months for line in (month.total, *month.games, *month.tables)]
    notes = [
        "Hold is win over drop, with the corrections booked in the month, as in the master game report.",
        f"A hold is flagged if it is more than {result.threshold:g} points from that of the twelve months before, "
        "or that far below the theoretical hold. With no history, that far above it is flagged too.",
        "Chance keeps a departure within its margin 95 times in 100, so about one honest line in twenty lies "
        "outside. That is a reason to look, and no proof.",
        f"The margin comes from the recorded rounds and their stakes. It takes {FEWEST_ROUNDS} rounds, and every "
        f"round of {LEAST_RECORDED:.0%} of the shifts and of the drop.",
    ]
    notes += [
        f"{month.from_day:%Y-%m} is a part month: {month.from_day} to {month.to_day}."
        for month in result.months
        if month.part
    ]
    if any(line.finality == "preliminary" for _, line in lines):
        notes.append("On a line marked estimate a shift awaits its count, as in the master game report.")
    if any(line.history.uncounted for _, line in lines):
        notes.append(
            "The months before have shifts that are not counted. They are taken in by their estimates."
        )
    sections = [_flagged(lines), _holds(lines), _history(lines), _theoretical(lines)]
    return Document("Hold analysis", sections, in_words(result.finality), notes)


def _flagged(lines: Lines) -> Section:
    flagged = [
        (month, line, against, other)
        for month, line in lines
        for against, other in (("months before", line.history), ("theoretical", line.theoretical))
        if other.flagged
    ]
    flagged.sort(key=lambda each: each[-1].chance != "does_not_explain")
    return Section(
        "Flagged",
        [*_ABOUT, _HOLD, Column("Against"), Column("Its hold", "percent"), *_JUDGED],
        [
            Row(*_about(month, line), as_cell(line.hold), against, as_cell(other.hold), *_judged(other))
            for month, line, against, other in flagged
        ],
        note="Those that chance does not explain come first.",
        empty="Nothing is flagged.",
    )


def _holds(lines: Lines) -> Section:
    return Section(
        "Hold",
        [
            *(*_ABOUT, Column("Standing"), Column("Shifts", "number")),
            *(Column("Drop", "money"), Column("Win", "money"), _HOLD),
            *(
                Column("Corrections included", "money"),
                Column("Mispays and variances", "money"),
                Column("Flagged"),
            ),
        ],
        [
            Row(
                *_about(month, line),
                "estimate" if line.finality == "preliminary" else in_words(line.finality),
                *(line.shifts, line.drop, line.win, as_cell(line.hold), line.corrected, line.variances),
                "Yes" if line.flagged else "No",
            )
            for month, line in lines
        ],
        empty=_NO_SHIFTS,
    )


def _history(lines: Lines) -> Section:
    return Section(
        "Against the months before",
        [
            *(*_ABOUT, _HOLD, Column("Months before", "number")),
            *(Column("Their drop", "money"), Column("Their hold", "percent"), *_JUDGED),
        ],
        [
            Row(
                *(*_about(month, line), as_cell(line.hold), line.history.months),
                *(line.history.drop, as_cell(line.history.hold), *_judged(line.history)),
            )
            for month, line in lines
        ],
        note="The same table and game, in those of the twelve calendar months before in which it had a shift.",
        empty=_NO_SHIFTS,
    )


def _theoretical(lines: Lines) -> Section:
    note = "Against best play, from closed shoes and rating slips."
    if any(line.theoretical.coupon_wins for _, line in lines):
        note += " What coupons won is taken off the theoretical hold, since the house paid it."
    return Section(
        "Against the theoretical win",
        [
            *(*_ABOUT, _HOLD, Column("Rounds", "number"), Column("Recorded in full", "percent")),
            *(Column("Theoretical win", "money"), Column("Its hold", "percent"), *_JUDGED),
        ],
        [
            Row(
                *(*_about(month, line), as_cell(line.hold), line.rounds, as_cell(line.recorded, 0)),
                *(line.theoretical.win, as_cell(line.theoretical.hold), *_judged(line.theoretical)),
            )
            for month, line in lines
        ],
        note=note,
        empty=_NO_SHIFTS,
    )


def _about(month: HoldMonth, line: HoldLine) -> list[Cell | Link]:
    """The month leads to its days, at the line's table if it has one."""
    filters = {"from_day": month.from_day, "to_day": month.to_day} | (
        {"table": line.table} if line.table else {}
    )
    days = PageOf("days", filters=filters, within_report=True)
    name = f"{month.from_day:%Y-%m}{' (part)' if month.part else ''}"
    return [Link(name, days), line.table or "All tables", line.game or "All games"]


def _judged(comparison: Comparison) -> list[Cell]:
    answer = _ANSWERS[comparison.why or comparison.chance]
    return [as_cell(comparison.departure), as_cell(comparison.margin), answer]
