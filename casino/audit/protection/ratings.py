"""Add up players' ratings and tables' theoretical win from what was stored for each shoe and shift."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from math import sqrt
from typing import Any
from uuid import UUID

from django.db.models import Count, F, Min, QuerySet, Sum
from msgspec import Struct

from casino.audit.models import Rating, Report, Theory
from casino.audit.protection.following import theory_not_yet_stored
from tables.models import SeatResult
from tables.models.players import PlayerKey
from tables.values.money import Amount
from tables.values.players import shown_name

_SUMS = ("rounds", "seconds", "bets", "result", "theoretical", "departures", "departures_cost")
_THEORY_SUMS = ("rounds", "win", "variance", "due")
# Standard deviations that hold 95 of 100 results.
_WITHIN = 1.96


class PlayerRating(Struct):
    """A player's rounds, but for those of a shoe and shift that are both still open.

    `result` is the player's net, make-goods included. `theoretical_loss` is what best play loses on those bets,
    and `departures_cost` what the player's other decisions are expected to lose on top of it.
    """

    player: str
    rounds: int
    minutes: int
    average_bet: Amount
    result: Amount
    theoretical_loss: Amount
    departures: int
    departures_cost: Amount


class TheoryLine(Struct):
    """Rounds of closed shifts and closed shoes. By chance alone, `due` lies from `low` to `high` 95 times in 100."""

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
    """By player, in the order of their keys."""
    rows = rows.filter(player__player_key__gt=after) if after else rows
    sums: Any = (
        rows.values(key=PlayerKey("player"))
        .annotate(name=Min("player"), **{f"all_{name}": Sum(name) for name in _SUMS})
        .values_list("name", *(f"all_{name}" for name in _SUMS))
        .order_by(F("key"))
    )
    return [
        PlayerRating(
            shown_name(player),
            rounds,
            round(seconds / 60),
            Amount(bets // rounds if rounds else 0),
            Amount(result),
            Amount(loss),
            departed,
            Amount(cost),
        )
        for player, rounds, seconds, bets, result, loss, departed, cost in sums[:limit]
    ]


def theory_by_table(report: Report) -> list[TheoryLine]:
    """Each table's line, then their total. Run it in one snapshot.

    What the worker has yet to take in is worked out here, so that `due` agrees with the shifts' own.
    """
    shifts = report.shifts()
    behind, fresh = theory_not_yet_stored(shifts)
    stored = Theory.objects.filter(shift__in=shifts).exclude(shift__in=behind)
    sums: Any = stored.values_list("shift__table__code").annotate(*(Sum(name) for name in _THEORY_SUMS))
    tables = defaultdict(list, {table: [figures] for table, *figures in sums})
    codes = dict(shifts.filter(id__in=behind).values_list("id", "table__code"))
    for row in fresh:
        tables[codes[row.shift_id]].append([getattr(row, name) for name in _THEORY_SUMS])
    lines = [_theory_line(table, tables[table]) for table in sorted(tables)]
    return [*lines, _theory_line(None, chain(*tables.values()))] if lines else []


def _theory_line(table: str | None, parts: Iterable[Sequence[Any]]) -> TheoryLine:
    rounds, win, variance, due = map(sum, zip(*parts, strict=True))
    margin = _WITHIN * sqrt(variance)
    low, high = Amount(round(win - margin)), Amount(round(win + margin))
    return TheoryLine(table, rounds, Amount(win), low, high, Amount(due))


def touched_by(shoes: Sequence[UUID]) -> list[Touched]:
    seats = SeatResult.objects.filter(round__shoe__in=shoes, round__status="settled")
    sums: Any = (
        seats.values(key=PlayerKey("player"))
        .annotate(
            name=Min("player"), rounds=Count("round", distinct=True), bet=Sum("wagered"), net=Sum("due")
        )
        .order_by("-net")
    )
    return [
        Touched(
            each["key"] and shown_name(each["name"]), each["rounds"], Amount(each["bet"]), Amount(each["net"])
        )
        for each in sums
    ]
