"""Pay tables: finding the line that pays most, and the table of bonuses. A line set to null is not paid."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from tables.blackjack.odds import Odds, Price
from tables.values.codec import default
from tables.values.money import Stake, Sum


class PayTable(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SuperBonus(PayTable, frozen=True):
    """A fixed sum for suited 7-7-7 against a 7, on an opening bet of `from_bet` or more."""

    from_bet: Sum
    pays: Stake


class BonusPays(PayTable, frozen=True):
    """What a winning 21 that was not doubled is paid under `bonuses`. The last three lines of odds are
    for a hand of exactly 6-7-8 or 7-7-7. `envy` goes to every other seat when a super bonus is won."""

    five_cards: Price | None = default(Price("3:2"))
    six_cards: Price | None = default(Price("2:1"))
    seven_cards: Price | None = default(Price("3:1"))
    mixed: Price | None = default(Price("3:2"))
    suited: Price | None = default(Price("2:1"))
    spades: Price | None = default(Price("3:1"))
    super_bonus: Annotated[tuple[SuperBonus, ...], Meta(max_length=10)] = default(
        (SuperBonus(Sum(5_00), Stake(1000_00)), SuperBonus(Sum(25_00), Stake(5000_00)))
    )
    envy: Sum = default(Sum(50_00))


class Line(NamedTuple):
    name: str
    odds: Fraction


def best_line(table: PayTable, made: Iterable[tuple[str, bool]]) -> Line | None:
    """Of the lines that the cards make, the one that pays most; the first, if two pay the same."""
    best = None
    for name, is_made in made:
        odds: Odds | None = getattr(table, name) if is_made else None
        if odds is not None and (best is None or odds.ratio > best.odds):
            best = Line(name, odds.ratio)
    return best
