"""The cash log report: each patron's cash in and cash out for a gaming day, never netted."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Literal
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from casino.audit.models import Report
from casino.audit.reports.causes import Link, PageOf, Row, SectionOf, day_link
from casino.audit.reports.cell_text import in_figures, in_words
from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.documents import Cell, Column, Document, Section
from tables.books.cash_days import Cash, CashDays
from tables.books.cash_totals import PlayersCash, by_player, is_flagged, is_logged, totals_of
from tables.models import House
from tables.values.money import Amount


class CashMovement(Struct, kw_only=True):
    """One exchange. `table` is null at the cage. `reversed_on` is a later gaming day that took it back.

    A correction `replaces` the wrong exchange, which is `replaced_by` it.
    """

    id: UUID
    gaming_day: date
    at: datetime
    player: str | None
    table: str | None
    kind: str
    direction: Literal["in", "out"]
    amount: Amount
    by: str
    reference: str | None
    reversed_on: date | None = None
    reversed_by: str | None = None
    reason: str | None = None
    replaces: UUID | None = None
    replaced_by: UUID | None = None


class PatronDay(Struct, kw_only=True):
    """`player` is written as in the day's first exchange. A `patron`'s cards are all added up."""

    gaming_day: date
    player: str
    patron: UUID | None = None
    cash_in: Amount
    cash_out: Amount
    flagged_in: bool
    flagged_out: bool
    exchanges: list[CashMovement]


class UnnamedCash(Struct, kw_only=True):
    """A day's cash with no player named. `exchanges` are those large enough to be listed alone."""

    gaming_day: date
    count: int
    cash_in: Amount
    cash_out: Amount
    largest: Amount
    exchanges: list[CashMovement]


class CashLog(Struct, kw_only=True, tag_field="kind", tag="cash_log"):
    """Patrons whose cash in, or cash out, reached `listed_from` in a gaming day.

    `corrections` are exchanges of signed-off days that were reversed on these days, and `replacements` those that
    were entered in their place.
    """

    listed_from: Amount
    flagged_above: Amount
    patrons: list[PatronDay]
    unnamed: list[UnnamedCash]
    corrections: list[CashMovement]
    replacements: list[CashMovement] = []


def work(report: Report) -> CashLog:
    house, cash_days = House.objects.get(), CashDays()
    log = CashLog(
        listed_from=Amount(house.cash_log_from),
        flagged_above=Amount(house.cash_flag_above),
        patrons=[],
        unnamed=[],
        corrections=[],
    )
    for passed in range((report.to_day - report.from_day).days + 1):
        day = report.from_day + timedelta(days=passed)
        counted, taken_back, put_in = cash_days.of(day)
        for each in by_player(counted, day):
            if each.player is None:
                log.unnamed.append(_unnamed(day, each.cash, house))
            elif is_logged(max(totals_of(each.cash)), house):
                log.patrons.append(_patron(day, each, house))
        log.corrections += [_reversal(each, day) for each in taken_back]
        log.replacements += map(_movement, put_in)
    log.corrections.sort(key=lambda each: (each.at, each.id))
    return log


def _patron(day: date, theirs: PlayersCash, house: House) -> PatronDay:
    cash_in, cash_out = totals_of(theirs.cash)
    return PatronDay(
        gaming_day=day,
        player=theirs.player or "",
        patron=theirs.patron,
        cash_in=cash_in,
        cash_out=cash_out,
        flagged_in=is_flagged(cash_in, house),
        flagged_out=is_flagged(cash_out, house),
        exchanges=[_movement(each) for each in theirs.cash],
    )


def _unnamed(day: date, cash: Sequence[Cash], house: House) -> UnnamedCash:
    cash_in, cash_out = totals_of(cash)
    return UnnamedCash(
        gaming_day=day,
        count=len(cash),
        cash_in=cash_in,
        cash_out=cash_out,
        largest=Amount(max(each.exchange.amount for each in cash)),
        exchanges=[_movement(each) for each in cash if is_logged(each.exchange.amount, house)],
    )


def _movement(cash: Cash) -> CashMovement:
    """A day's own log says nothing of a later reversal, so that it reads as it did when it was signed."""
    exchange = cash.exchange
    return CashMovement(
        gaming_day=cash.gaming_day,
        table=exchange.table.code if exchange.table else None,
        direction="out" if cash.direction == "out" else "in",
        amount=Amount(exchange.amount),
        replaces=exchange.replaces_id,
        **{name: getattr(exchange, name) for name in ("id", "at", "player", "kind", "by", "reference")},
    )


def _reversal(cash: Cash, day: date) -> CashMovement:
    return replace(
        _movement(cash),
        replaced_by=cash.replaced_by,
        reversed_on=day,
        reversed_by=cash.exchange.reversed_by,
        reason=cash.exchange.reason,
    )


_DAY, _WAYS = Column("Gaming day", "date"), (Column("Cash in", "money"), Column("Cash out", "money"))
_MOVEMENT = (_DAY, Column("Patron"), Column("Time", "time"), Column("Where"), Column("What"), *_WAYS)
_THEIRS = "Their exchanges"
_FLAGS = {(True, True): "in and out", (True, False): "in", (False, True): "out"}


def document(result: CashLog) -> Document:
    listed_from, flagged_above = in_figures(result.listed_from), in_figures(result.flagged_above)
    sections = [
        _patrons(result.patrons, empty=f"No patron reached {listed_from}."),
        _exchanges(_THEIRS, result.patrons),
        Section(
            "Cash with no patron named",
            [_DAY, Column("Exchanges", "number"), *_WAYS, Column("Largest", "money")],
            [
                Row(day_link(each.gaming_day), each.count, each.cash_in, each.cash_out, each.largest)
                for each in result.unnamed
            ],
        ),
        _exchanges("Large exchanges with no patron named", result.unnamed),
        Section(
            "Corrections to signed-off days",
            [Column("Reversed on", "date"), *_MOVEMENT, Column("Reversed by"), Column("Reason", "long_text")],
            [
                Row(day_link(each.reversed_on), *_cells(each), each.reversed_by, each.reason)
                for each in result.corrections
            ],
            note="These exchanges were taken back. Their own day's log still counts them.",
        ),
    ]
    if result.replacements:
        rows = [Row(*_cells(each), each.by) for each in result.replacements]
        note = "Their own day is signed off, so no patron's total counts them."
        sections.append(Section("Entered in their place", [*_MOVEMENT, Column("By")], rows, note=note))
    notes = [
        f"A patron is listed from {listed_from} in a gaming day, and flagged above {flagged_above}. "
        "Cash in and cash out are each taken alone, and never netted.",
        "This is a log. It files nothing with any authority.",
    ]
    return Document("Cash log", sections, notes=notes)


def _patrons(days: Sequence[PatronDay], *, empty: str) -> Section:
    """Only a log with a patron on file has their column, so that an earlier one downloads as it did."""
    on_file = [Column("Patron's id")] if any(each.patron for each in days) else []
    rows = [
        Row(
            *(day_link(each.gaming_day), each.player, Link(len(each.exchanges), SectionOf(_THEIRS))),
            *(each.cash_in, each.cash_out, _FLAGS.get((each.flagged_in, each.flagged_out))),
            *([_on_file(each.patron)] if on_file else []),
        )
        for each in days
    ]
    columns = [_DAY, Column("Patron"), Column("Exchanges", "number"), *_WAYS, Column("Flagged"), *on_file]
    return Section("Patrons", columns, rows, empty=empty)


def _on_file(patron: UUID | None) -> Cell | Link:
    return Link(str(patron), PageOf("patron", patron)) if patron else None


def _exchanges(title: str, days: Sequence[PatronDay | UnnamedCash]) -> Section:
    rows = [Row(*_cells(each), each.by, each.reference) for day in days for each in day.exchanges]
    return Section(title, [*_MOVEMENT, Column("By"), Column("Reference")], rows)


def _cells(each: CashMovement) -> list[Cell | Link]:
    ways = (each.amount, None) if each.direction == "in" else (None, each.amount)
    mended = ", entered again" if each.replaced_by else ", as corrected" if each.replaces else ""
    what = Link(in_words(each.kind) + mended, each.id)
    return [each.gaming_day, each.player, each.at, each.table or "Cage", what, *ways]


KIND = Kind(
    title="Cash log",
    question="Which patrons moved large sums of cash?",
    result=CashLog,
    steps=in_one_part(work, CashLog),
    by_patron=True,
    layout=document,
)
