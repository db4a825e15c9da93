"""Add up players' ratings and tables' theoretical win from what was stored for each closed shoe."""

from collections.abc import Sequence
from math import sqrt
from typing import Any
from uuid import UUID

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Sum
from msgspec import Struct

from casino.audit.models import Rating, Report, Theory
from tables.models import SeatResult, SignOff
from tables.values.money import Amount

_SUMS = ("rounds", "seconds", "bets", "result", "theoretical", "departures", "departures_cost")
# Standard deviations that hold 95 of 100 results.
_WITHIN = 1.96


class PlayerRating(Struct):
    """From closed shoes. `result` is the player's net; `theoretical_loss` is what best play loses on those bets,
    and `departures_cost` what the player's other decisions are expected to lose on top of it."""

    player: str
    rounds: int
    minutes: int
    average_bet: Amount
    result: Amount
    theoretical_loss: Amount
    departures: int
    departures_cost: Amount


class TheoryLine(Struct):
    """Rounds of closed shoes. By chance alone, `due` lies from `low` to `high` 95 times in 100."""

    table: str | None
    rounds: int
    theoretical: Amount
    low: Amount
    high: Amount
    due: Amount


class Touched(Struct):
    """A player's play from the shoes that a lead is about."""

    player: str | None
    rounds: int
    wagered: Amount
    due: Amount


def rated(rows: QuerySet[Rating], *, after: str | None, limit: int) -> list[PlayerRating]:
    """By player, in the order of their names."""
    sums: Any = (
        rows.filter(player__gt=after or "")
        .values_list("player")
        .annotate(*(Sum(name) for name in _SUMS))
        .order_by("player")
    )
    return [
        PlayerRating(
            player,
            rounds,
            round(seconds / 60),
            Amount(bets // rounds),
            Amount(result),
            Amount(loss),
            departed,
            Amount(cost),
        )
        for player, rounds, seconds, bets, result, loss, departed, cost in sums[:limit]
    ]


def theory_by_table(report: Report) -> list[TheoryLine]:
    """Each table's line, then their total. A shoe studied after its day's sign-off does not change that day."""
    signed_at = Subquery(SignOff.objects.filter(gaming_day=OuterRef("gaming_day")).values("at"))
    rows = Theory.objects.filter(gaming_day__range=report.days, shift__in=report.shifts()).alias(
        signed_at=signed_at
    )
    rows = rows.filter(Q(signed_at=None) | Q(studied_at__lte=F("signed_at")))
    sums: Any = rows.values_list("shift__table__code").annotate(
        Sum("rounds"), Sum("win"), Sum("variance"), Sum("due")
    )
    tables = sorted(sums)
    if tables:
        _, *columns = zip(*tables, strict=True)
        tables.append((None, *map(sum, columns)))
    return [_theory_line(*each) for each in tables]


def _theory_line(table: str | None, rounds: int, win: int, variance: float, due: int) -> TheoryLine:
    margin = _WITHIN * sqrt(variance)
    low, high = Amount(round(win - margin)), Amount(round(win + margin))
    return TheoryLine(table, rounds, Amount(win), low, high, Amount(due))


def touched_by(shoes: Sequence[UUID]) -> list[Touched]:
    seats: Any = SeatResult.objects.filter(round__shoe__in=shoes, round__status="settled").values_list(
        "player"
    )
    sums = seats.annotate(Count("round", distinct=True), Sum("wagered"), Sum("due")).order_by("-due__sum")
    return [Touched(player, rounds, Amount(wagered), Amount(due)) for player, rounds, wagered, due in sums]
