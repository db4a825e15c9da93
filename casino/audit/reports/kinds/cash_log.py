"""The cash log report: each patron's cash in and cash out for a gaming day, never netted."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal
from uuid import UUID

from django.db.models import Count, F, Max, Q, QuerySet, Sum
from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.cell_text import in_figures, in_words
from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.documents import Cell, Column, Document, Section
from tables.books.exchange_kinds import about
from tables.models import Exchange, House
from tables.values.money import Amount

_IN = Q(tender="cash", kind__in=[kind for kind in Exchange.Kind if about(kind).cash == "in"])
_OUT = Q(kind__in=[kind for kind in Exchange.Kind if about(kind).cash == "out"])
_EACH_WAY = {
    "cash_in": Sum("amount", filter=_IN, default=0),
    "cash_out": Sum("amount", filter=_OUT, default=0),
}


class CashMovement(Struct, kw_only=True):
    """One exchange. `table` is null at the cage. `reversed_on` is a later gaming day that took it back."""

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


class PatronDay(Struct, kw_only=True):
    gaming_day: date
    player: str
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

    `corrections` are exchanges of signed-off days that were reversed on these days.
    """

    listed_from: Amount
    flagged_above: Amount
    patrons: list[PatronDay]
    unnamed: list[UnnamedCash]
    corrections: list[CashMovement]


def work(report: Report) -> CashLog:
    house = House.objects.get()
    cash = Exchange.objects.filter(_IN | _OUT).filter(Q(reversed_on=None) | ~Q(reversed_on=F("gaming_day")))
    of_days = cash.filter(gaming_day__range=report.days)
    days = of_days.order_by("gaming_day").values_list("gaming_day", flat=True).distinct()
    return CashLog(
        listed_from=Amount(house.cash_log_from),
        flagged_above=Amount(house.cash_flag_above),
        patrons=[each for day in days for each in _patrons(cash.filter(gaming_day=day), day, house)],
        unnamed=_unnamed(of_days.filter(player=None), house),
        corrections=_movements(cash.filter(reversed_on__range=report.days), with_reversal=True),
    )


def _patrons(cash: QuerySet[Exchange], day: date, house: House) -> list[PatronDay]:
    reached = Q(cash_in__gte=house.cash_log_from) | Q(cash_out__gte=house.cash_log_from)
    sums = cash.exclude(player=None).values_list("player").annotate(**_EACH_WAY).filter(reached)
    patrons = {
        player: PatronDay(
            gaming_day=day,
            player=player,
            cash_in=Amount(cash_in),
            cash_out=Amount(cash_out),
            flagged_in=cash_in > house.cash_flag_above,
            flagged_out=cash_out > house.cash_flag_above,
            exchanges=[],
        )
        for player, cash_in, cash_out in sums.order_by("player")
    }
    for each in _movements(cash.filter(player__in=patrons)):
        patrons[each.player].exchanges.append(each)
    return list(patrons.values())


def _unnamed(cash: QuerySet[Exchange], house: House) -> list[UnnamedCash]:
    sums = cash.values_list("gaming_day").annotate(count=Count("id"), largest=Max("amount"), **_EACH_WAY)
    days = {
        day: UnnamedCash(
            gaming_day=day,
            count=count,
            cash_in=Amount(cash_in),
            cash_out=Amount(cash_out),
            largest=Amount(largest),
            exchanges=[],
        )
        for day, count, largest, cash_in, cash_out in sums.order_by("gaming_day")
    }
    for each in _movements(cash.filter(amount__gte=house.cash_log_from)):
        days[each.gaming_day].exchanges.append(each)
    return list(days.values())


def _movements(cash: QuerySet[Exchange], *, with_reversal: bool = False) -> list[CashMovement]:
    """A day's own log says nothing of a later reversal, so that it reads as it did when it was signed."""
    copied = ["id", "gaming_day", "at", "player", "kind", "by", "reference"]
    copied += ["reversed_on", "reversed_by", "reason"] if with_reversal else []
    return [
        CashMovement(
            table=each.table.code if each.table else None,
            direction="out" if about(each.kind).cash == "out" else "in",
            amount=Amount(each.amount),
            **{name: getattr(each, name) for name in copied},
        )
        for each in cash.select_related("table").order_by("at", "id")
    ]


_DAY, _WAYS = Column("Gaming day", "date"), (Column("Cash in", "money"), Column("Cash out", "money"))
_MOVEMENT = (_DAY, Column("Patron"), Column("Time", "time"), Column("Where"), Column("What"), *_WAYS)
_FLAGS = {(True, True): "in and out", (True, False): "in", (False, True): "out"}


def document(result: CashLog) -> Document:
    listed_from, flagged_above = in_figures(result.listed_from), in_figures(result.flagged_above)
    sections = [
        Section(
            "Patrons",
            [_DAY, Column("Patron"), Column("Exchanges", "number"), *_WAYS, Column("Flagged")],
            [
                [
                    *(each.gaming_day, each.player, len(each.exchanges), each.cash_in, each.cash_out),
                    _FLAGS.get((each.flagged_in, each.flagged_out)),
                ]
                for each in result.patrons
            ],
            empty=f"No patron reached {listed_from}.",
        ),
        _exchanges("Their exchanges", result.patrons),
        Section(
            "Cash with no patron named",
            [_DAY, Column("Exchanges", "number"), *_WAYS, Column("Largest", "money")],
            [
                [each.gaming_day, each.count, each.cash_in, each.cash_out, each.largest]
                for each in result.unnamed
            ],
        ),
        _exchanges("Large exchanges with no patron named", result.unnamed),
        Section(
            "Corrections to signed-off days",
            [Column("Reversed on", "date"), *_MOVEMENT, Column("Reversed by"), Column("Reason", "long_text")],
            [[each.reversed_on, *_cells(each), each.reversed_by, each.reason] for each in result.corrections],
            note="These exchanges were taken back. Their own day's log still counts them.",
        ),
    ]
    notes = [
        f"A patron is listed from {listed_from} in a gaming day, and flagged above {flagged_above}. "
        "Cash in and cash out are each taken alone, and never netted.",
        "This is a log. It files nothing with any authority.",
    ]
    return Document("Cash log", sections, notes=notes)


def _exchanges(title: str, days: Sequence[PatronDay | UnnamedCash]) -> Section:
    rows = [[*_cells(each), each.by, each.reference] for day in days for each in day.exchanges]
    return Section(title, [*_MOVEMENT, Column("By"), Column("Reference")], rows)


def _cells(each: CashMovement) -> list[Cell]:
    ways = (each.amount, None) if each.direction == "in" else (None, each.amount)
    return [each.gaming_day, each.player, each.at, each.table or "Cage", in_words(each.kind), *ways]


KIND = Kind(
    title="Cash log",
    question="Which patrons moved large sums of cash?",
    result=CashLog,
    steps=in_one_part(work, CashLog),
    layout=document,
)
