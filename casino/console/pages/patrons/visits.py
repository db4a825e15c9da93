"""A patron's latest gaming days: where they were, from when to when, and with what cash."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Max, Min, Q, QuerySet, Value
from django.db.models.functions import Coalesce, Now

from casino.staff.rights import Right
from tables.actors import Actor
from tables.books.cash_warnings import cash_of
from tables.models import Exchange, RatingSlip, Round
from tables.models.results import PLAYERS_RESULTS
from tables.patrons.links import of_patron

# How many of the newest rows of each kind are read to find the days.
_LOOKED_AT = 5000
_ROUNDS = {"played": None, "inferred": Q(round__confidence__isnull=False), "assumed": Q(round__assumed=True)}


@dataclass
class Visit:
    day: date
    cash_in: int
    cash_out: int
    places: list[str] = field(default_factory=list)
    times: list[datetime] = field(default_factory=list)
    rounds: int = 0
    inferred: int = 0
    assumed: int = 0


class _Trace(NamedTuple):
    """Rows that show a patron was here. `within` leads from one to what has its day and table."""

    rows: QuerySet[Any]
    newest: str
    first: Min
    last: Max
    within: str = ""


def visits_of(patron: UUID, actor: Actor, limit: int) -> list[Visit]:
    """A patron's latest visits, newest first, from only what the role may read."""
    traces = _traces(patron, actor)
    days = {
        day
        for each in traces
        for day in each.rows.order_by(each.newest).values_list(f"{each.within}gaming_day", flat=True)[
            :_LOOKED_AT
        ]
    }
    visits = {day: Visit(day, *cash_of(patron, day)) for day in sorted(days, reverse=True)[:limit]}
    stays = []
    for each in traces:
        day, table = f"{each.within}gaming_day", f"{each.within}table__code"
        counts = {
            name: Count("round", distinct=True, filter=which)
            if each.rows.model is PLAYERS_RESULTS.model
            else Value(0)
            for name, which in _ROUNDS.items()
        }
        of_days = each.rows.filter(**{f"{day}__in": list(visits)}).order_by()
        stays += of_days.values_list(day, table).annotate(first=each.first, last=each.last, **counts)
    for day, table, first, last, played, inferred, assumed in sorted(stays, key=lambda stay: stay[2]):
        visit = visits[day]
        visit.places = list(dict.fromkeys([*visit.places, table or "the cage"]))
        visit.times = sorted([*visit.times, first, last])
        visit.rounds += played
        visit.inferred += inferred
        visit.assumed += assumed
    return list(visits.values())


def _traces(patron: UUID, actor: Actor) -> list[_Trace]:
    theirs = of_patron(patron)
    exchanges = Exchange.objects.filter(theirs, reversed_at=None)
    bets = PLAYERS_RESULTS.filter(theirs, round__status=Round.Status.SETTLED)
    slips = RatingSlip.objects.filter(theirs).exclude(status=RatingSlip.Status.VOID)
    traces = {
        Right.READ_EXCHANGES: _Trace(exchanges, "-id", Min("at"), Max("at")),
        Right.READ_PLAY: _Trace(bets, "-round_id", Min("round__at"), Max("round__at"), "round__"),
        Right.READ_RATINGS: _Trace(slips, "-id", Min("opened_at"), Max(Coalesce("closed_at", Now()))),
    }
    return [trace for right, trace in traces.items() if right.held_by(actor)]
