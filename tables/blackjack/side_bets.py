"""The side bets: each one's pay table, and which line of it the cards win."""

from abc import abstractmethod
from fractions import Fraction
from typing import final

from msgspec import Struct, field

from tables.blackjack.cards import RANKS, Card, count
from tables.blackjack.odds import Price
from tables.blackjack.pay_tables import Line, PayTable, best_line
from tables.blackjack.results import DealerHand
from tables.values.codec import default

_STRAIGHTS = [set((RANKS + "A")[low : low + 3]) for low in range(12)]


class SideBet(PayTable, frozen=True):
    """Its fields are the lines of its pay table. Mark a subclass `@final`, and mypy names what it lacks."""

    @property
    @abstractmethod
    def title(self) -> str:
        """Its name on the table's sign."""


class OnFirstCards(SideBet, frozen=True):
    """Decided by the seat's first two cards, with the dealer's up card or his natural."""

    @property
    @abstractmethod
    def uses_up_card(self) -> bool:
        """Whether the up card's rank or suit can change the result."""

    @abstractmethod
    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        """The line that the seat's first two cards win, or None. The cards that it uses must have suits."""


class OnDealersHand(SideBet, frozen=True):
    """Decided by how the dealer's hand ends, so he must play it out."""

    @abstractmethod
    def winning_line(self, dealer: DealerHand) -> Line | None:
        """The line that the dealer's final hand wins, or None."""


@final
class PerfectPairs(OnFirstCards, frozen=True):
    """The seat's first two cards are of one rank."""

    title = "Perfect Pairs"
    uses_up_card = False

    identical: Price | None = default(Price("25:1"))
    same_colour: Price | None = default(Price("12:1"))
    mixed: Price | None = default(Price("6:1"))

    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        if first[0] != second[0]:
            return None
        same_colour = (first[1] in "HD") == (second[1] in "HD")
        return best_line(
            self, (("identical", first == second), ("same_colour", same_colour), ("mixed", True))
        )


@final
class TwentyOnePlusThree(OnFirstCards, frozen=True):
    """The seat's first two cards and the up card, as a poker hand. An ace is high or low."""

    title = "21+3"
    uses_up_card = True

    suited_trips: Price | None = default(Price("100:1"))
    straight_flush: Price | None = default(Price("40:1"))
    trips: Price | None = default(Price("30:1"))
    straight: Price | None = default(Price("10:1"))
    flush: Price | None = default(Price("5:1"))

    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        ranks = {first[0], second[0], up[0]}
        flush, trips, straight = first[1] == second[1] == up[1], len(ranks) == 1, ranks in _STRAIGHTS
        made = (
            ("suited_trips", trips and flush),
            ("straight_flush", straight and flush),
            ("trips", trips),
            ("straight", straight),
            ("flush", flush),
        )
        return best_line(self, made)


@final
class LuckyLadies(OnFirstCards, frozen=True):
    """The seat's first two cards make 20."""

    title = "Lucky Ladies (a total of 20)"
    uses_up_card = False

    queens_of_hearts_with_dealer_natural: Price | None = default(Price("1000:1"))
    queens_of_hearts: Price | None = default(Price("125:1"))
    identical: Price | None = default(Price("19:1"))
    suited: Price | None = default(Price("9:1"))
    any_20: Price | None = default(Price("4:1"))

    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        if count((first, second))[0] != 20:
            return None
        queens = first == second == "QH"
        made = (
            ("queens_of_hearts_with_dealer_natural", queens and dealer_natural),
            ("queens_of_hearts", queens),
            ("identical", first == second),
            ("suited", first[1] == second[1]),
            ("any_20", True),
        )
        return best_line(self, made)


@final
class MatchTheDealer(OnFirstCards, frozen=True):
    """Paid for each of the seat's first two cards that has the up card's rank."""

    title = "Match the Dealer (each card)"
    uses_up_card = True

    suited: Price | None = default(Price("11:1"))
    unsuited: Price | None = default(Price("4:1"))

    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        matches = [card for card in (first, second) if card[0] == up[0]]
        lines = [
            line
            for card in matches
            if (line := best_line(self, (("suited", card == up), ("unsuited", True))))
        ]
        if not lines:
            return None
        return Line(
            "+".join(sorted(line.name for line in lines)), sum((line.odds for line in lines), Fraction())
        )


@final
class RoyalMatch(OnFirstCards, frozen=True):
    """The seat's first two cards are of one suit."""

    title = "Royal Match"
    uses_up_card = False

    suited_king_queen: Price | None = default(Price("25:1"))
    suited: Price | None = default(Price("2.5:1"))

    def winning_line(self, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
        if first[1] != second[1]:
            return None
        return best_line(self, (("suited_king_queen", {first[0], second[0]} == {"K", "Q"}), ("suited", True)))


@final
class Buster(OnDealersHand, frozen=True):
    """The dealer busts, also with a 22 that pushes. It pays by his number of cards."""

    title = "Buster (the dealer busts)"

    three_cards: Price | None = default(Price("2:1"))
    four_cards: Price | None = default(Price("2:1"))
    five_cards: Price | None = default(Price("4:1"))
    six_cards: Price | None = default(Price("12:1"))
    seven_cards: Price | None = default(Price("50:1"))
    eight_cards_or_more: Price | None = default(Price("250:1"))

    def winning_line(self, dealer: DealerHand) -> Line | None:
        if dealer.total <= 21:
            return None
        held = min(dealer.counted, 8)
        return best_line(
            self, ((name, held == cards) for cards, name in enumerate(self.__struct_fields__, 3))
        )


class SideBets(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The side bets on offer, each with the lines that differ from its default pay table."""

    perfect_pairs: PerfectPairs | None = None
    twenty_one_plus_three: TwentyOnePlusThree | None = field(default=None, name="21+3")
    lucky_ladies: LuckyLadies | None = None
    match_the_dealer: MatchTheDealer | None = None
    royal_match: RoyalMatch | None = None
    buster: Buster | None = None

    def offered(self) -> dict[str, SideBet]:
        """The pay tables, by the name that a bet uses."""
        names = zip(self.__struct_encode_fields__, self.__struct_fields__, strict=True)
        return {name: table for name, attribute in names if (table := getattr(self, attribute)) is not None}
