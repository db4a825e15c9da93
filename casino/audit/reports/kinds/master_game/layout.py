"""Lay the master game report out as tables, for its page and its downloads."""

from collections.abc import Sequence

from casino.audit.protection.theory import TheoryLine
from casino.audit.reports.causes import Link, PageOf, Row, day_link, search
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.corrections import corrections_section
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.kinds.master_game.figures import GameLine, GamePeriod, MasterGame
from casino.audit.reports.notes import TRAYS_ADDED_UP, signed_notes
from casino.audit.reports.ratios import as_cell

_FIGURES = (
    Column("Standing"),
    *(Column(each, "money") for each in ("Opener", "Fills", "Credits", "Closer", "Drop", "Win")),
    Column("Hold", "percent"),
)
_TABLE, _GAME = {"table": Column("Table")}, {"game": Column("Game")}
_SHIFTS = {"shifts": Column("Shifts", "number")}


def document(result: MasterGame) -> Document:
    period = result.period
    one_day = period.from_day == period.to_day
    name = "The day" if one_day else f"{period.from_day} to {period.to_day}"
    spans = {name: period, "Month to date": result.month_to_date, "Year to date": result.year_to_date}
    totals = [(Link(title, _days(span)), span.total) for title, span in spans.items()]
    if result.corrections:
        totals.insert(1, (Link(f"{name}, with corrections", None), result.with_corrections))
    sections = [
        Section(
            "Summary",
            [Column("Period"), *_FIGURES, Column("Corrections included", "money")],
            [Row(title, *_cells(line), line.corrected) for title, line in totals],
        ),
        _section("Shifts", _TABLE | _GAME | {"opened_at": Column("Opened", "time")}, result.shifts, period)
        if one_day
        else _section("Days", {"gaming_day": Column("Gaming day", "date")} | _SHIFTS, result.days, period),
        corrections_section(result.corrections),
    ]
    for title, span in spans.items():
        sections += [
            _section(f"{title} by game", _GAME | _SHIFTS, span.games, span),
            _section(f"{title} by table", _TABLE | _GAME | _SHIFTS, span.tables, span),
        ]
    if any(span.total.coupons_in_box for span in spans.values()):
        sections.append(_coupons(spans))
    sections.append(_theoretical(result.theoretical))
    notes = [
        "Win is closer + credits + drop - opener - fills. Hold is win over drop.",
        "The month and the year include the corrections booked in them. The summary's last column says how "
        "much of each win they are.",
        TRAYS_ADDED_UP,
    ]
    if any(span.total.estimate for span in spans.values()):
        notes.append(
            "On a line marked estimate a shift awaits its count: its buy-ins stand in for its drop, and its "
            "paid win for its win. The closer is a dash while a shift is open."
        )
    notes += signed_notes(result.signed_off)
    return Document("Master game report", sections, in_words(result.finality), notes)


def _section(title: str, about: dict[str, Column], lines: Sequence[GameLine], span: GamePeriod) -> Section:
    days = f"{span.from_day} to {span.to_day}"
    total: list[Cell] = ["Total", *(getattr(span.total, name) for name in list(about)[1:])]
    return Section(
        title,
        [*about.values(), *_FIGURES],
        [Row(*(_about(line, name, span) for name in about), *_cells(line)) for line in lines],
        total=[*total, *_cells(span.total)] if lines else None,
        note="" if span.from_day == span.to_day or title.startswith(days) else f"{days}.",
        empty="No shifts.",
    )


def _about(line: GameLine, name: str, span: GamePeriod) -> Cell | Link:
    """The cell that says what a line adds up leads to those shifts, or to their days."""
    match name:
        case "table":
            return Link(line.table, line.shift or _days(span, table=line.table))
        case "gaming_day":
            return day_link(line.gaming_day)
        case "game" if not line.table:
            return Link(line.game, _days(span))
    cell: Cell = getattr(line, name)
    return cell


def _days(span: GamePeriod, **filters: object) -> PageOf:
    return search("days", from_day=span.from_day, to_day=span.to_day, **filters)


def _coupons(spans: dict[str, GamePeriod]) -> Section:
    """A row for each table and game that took any, and a column for each span."""
    taken = [
        {
            (line.table or "", line.game or ""): line.coupons_in_box
            for line in span.tables
            if line.coupons_in_box
        }
        for span in spans.values()
    ]
    return Section(
        "Coupons",
        [*(_TABLE | _GAME).values(), *(Column(title, "money") for title in spans)],
        [[*key, *(each.get(key, 0) for each in taken)] for key in sorted(set().union(*taken))],
        total=["Total", None, *(span.total.coupons_in_box for span in spans.values())],
        note="Their face value, which is no part of drop or win: as counted, or by the rounds where no agreed "
        "count gave it.",
    )


def _theoretical(lines: Sequence[TheoryLine]) -> Section:
    columns = {"rounds": Column("Rounds", "number"), "theoretical": Column("Theoretical win", "money")}
    note = "Rounds of closed shoes, against best play. The win due lies in that range 95 times in 100."
    if any(each.slips for each in lines):
        columns = {
            "theoretical": columns["theoretical"],
            "slips": Column("Rating slips", "number"),
            "theoretical_from_slips": Column("From slips", "money"),
            "rounds": columns["rounds"],
            "theoretical_from_rounds": Column("From rounds", "money"),
        }
        note = (
            "Rounds of closed shoes, against best play, and what closed rating slips add to them. A slip has no "
            "win due, so that and the range are of the rounds alone. It lies in the range 95 times in 100."
        )
    if any(each.coupon_wins for each in lines):
        columns["coupon_wins"] = Column("Won by coupons", "money")
        note += (
            " What coupons won is no part of the theoretical win, and is taken off the range and the win due."
        )
    for name, heading in {"low": "By chance from", "high": "To", "due": "Win due"}.items():
        columns[name] = Column(heading, "money")
    rows: list[list[Cell]] = [
        Row(
            Link(each.table, search("ratings", table=each.table)) if each.table else "Total",
            *(getattr(each, name) for name in columns),
        )
        for each in lines
    ]
    return Section(
        "Theoretical win",
        [Column("Table"), *columns.values()],
        rows[:-1],
        total=rows[-1] if rows else None,
        note=note,
        empty="No shoe has closed.",
    )


def _cells(line: GameLine) -> list[Cell]:
    best = line.estimate or line
    finality = "estimate" if line.estimate else in_words(line.finality)
    return [
        finality,
        line.opener,
        line.fills,
        line.credits,
        line.closer,
        best.drop,
        best.win,
        as_cell(best.hold),
    ]
