"""The pay tables of the side bets and the bonuses. A line set to null is not paid."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from tables.blackjack.odds import Odds, Price
from tables.values.codec import default
from tables.values.money import Stake, Sum


class PayTable(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class PerfectPairs(PayTable, frozen=True):
    """The seat's first two cards are of one rank."""

    identical: Price | None = default(Price("25:1"))
    same_colour: Price | None = default(Price("12:1"))
    mixed: Price | None = default(Price("6:1"))


class TwentyOnePlusThree(PayTable, frozen=True):
    """The seat's first two cards and the up card, as a poker hand. An ace is high or low."""

    suited_trips: Price | None = default(Price("100:1"))
    straight_flush: Price | None = default(Price("40:1"))
    trips: Price | None = default(Price("30:1"))
    straight: Price | None = default(Price("10:1"))
    flush: Price | None = default(Price("5:1"))


class LuckyLadies(PayTable, frozen=True):
    """The seat's first two cards make 20."""

    queens_of_hearts_with_dealer_natural: Price | None = default(Price("1000:1"))
    queens_of_hearts: Price | None = default(Price("125:1"))
    identical: Price | None = default(Price("19:1"))
    suited: Price | None = default(Price("9:1"))
    any_20: Price | None = default(Price("4:1"))


class MatchTheDealer(PayTable, frozen=True):
    """Paid for each of the seat's first two cards that has the up card's rank."""

    suited: Price | None = default(Price("11:1"))
    unsuited: Price | None = default(Price("4:1"))


class RoyalMatch(PayTable, frozen=True):
    """The seat's first two cards are of one suit."""

    suited_king_queen: Price | None = default(Price("25:1"))
    suited: Price | None = default(Price("2.5:1"))


class SideBets(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The side bets on offer, each with the lines that differ from its default pay table."""

    perfect_pairs: PerfectPairs | None = None
    twenty_one_plus_three: TwentyOnePlusThree | None = field(default=None, name="21+3")
    lucky_ladies: LuckyLadies | None = None
    match_the_dealer: MatchTheDealer | None = None
    royal_match: RoyalMatch | None = None

    def offered(self) -> dict[str, PayTable]:
        """The pay tables, by the name that a bet uses."""
        names = zip(self.__struct_encode_fields__, self.__struct_fields__, strict=True)
        return {name: table for name, attribute in names if (table := getattr(self, attribute)) is not None}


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
