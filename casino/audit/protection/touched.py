"""Who played from the shoes that a lead is about, and for how much."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Min, Sum
from msgspec import Struct

from casino.audit.protection.persons import Persons
from tables.models.players import PlayerKey
from tables.models.results import PLAYERS_RESULTS
from tables.values.money import Amount


class Touched(Struct, omit_defaults=True):
    """A player's play from the shoes that a lead is about. A patron has one for all their cards, with `patron`."""

    player: str | None
    rounds: int
    wagered: Amount
    due: Amount
    patron: UUID | None = None


def touched_by(shoes: Sequence[UUID]) -> list[Touched]:
    bets = PLAYERS_RESULTS.filter(round__shoe__in=shoes, round__status="settled")
    sums: Any = (
        bets.values(key=PlayerKey("player"))
        .annotate(name=Min("player"), rounds=ArrayAgg("round"), bet=Sum("wagered"), net=Sum("due"))
        .order_by("key")
    )
    persons, cards = Persons(each["key"] for each in sums), defaultdict(list)
    for each in sums:
        cards[persons.of(each["key"])].append(each)
    lines = [
        Touched(
            player=persons.shown(theirs[0]["name"]) if person else None,
            rounds=len({round_ for each in theirs for round_ in each["rounds"]}),
            wagered=Amount(sum(each["bet"] for each in theirs)),
            due=Amount(sum(each["net"] for each in theirs)),
            patron=persons.patron(theirs[0]["key"]),
        )
        for person, theirs in cards.items()
    ]
    return sorted(lines, key=lambda line: -line.due)
