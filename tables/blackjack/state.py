"""The state of a round: seats, hands and the dealer's cards. The other modules change it or read it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.events import Banker, Bet, Ruling
from tables.blackjack.kept import Kept
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.results import DealerHand, Results
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action, Finding, Status
from tables.values.money import Amount

# "itself" is 21, a bust, a charlie, a last double or a split ace: the only end that can be reopened.
End = Literal["itself", "stand", "early_surrender", "late_surrender", "rescue", "even_money", "ruling"]


class Terms(Struct, frozen=True):
    """What is fixed before the first event."""

    rules: Rules
    seats: int
    min_bet: int
    max_bet: int | None
    bets: tuple[Bet, ...]
    banker: Banker | None
    kept: tuple[Kept, ...] = ()


class Unchecked(NamedTuple):
    """A decision on a hand with a `??`, to be checked at the reveal against its first `cards` cards."""

    position: int
    action: Action | Literal["even_money"]
    cards: int


class Hand(Struct, eq=False):
    """A seat's hand. It names its seat by number, so that a finished round needs no garbage collector."""

    seat: int
    stake: int
    face_down: bool
    cards: list[Card] = []
    dealt_at: list[int] = []
    # Of the cards that are known; `unseen` says that one is not.
    total: int = 0
    soft: bool = False
    unseen: bool = False
    split: bool = False
    doubles: tuple[int, ...] = ()
    # How many cards the hand held at its latest double.
    doubled_on: int = 0
    owed: Literal["hit", "double"] | None = None
    end: End | None = None
    ended_at: int = -1
    unchecked: tuple[Unchecked, ...] = ()

    def add(self, card: Card, position: int) -> None:
        self.cards.append(card)
        self.dealt_at.append(position)
        value = VALUE[card]
        total = self.total + value
        if value == 1 and total < 12:
            total, self.soft = total + 10, True
        elif total > 21 and self.soft:
            total, self.soft = total - 10, False
        elif not value:
            self.unseen = True
        self.total = total

    def recount(self) -> None:
        self.total, self.soft = count(self.cards)
        self.unseen = UNSEEN in self.cards

    @property
    def natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.split

    @property
    def needs_card(self) -> bool:
        return self.end is None and (self.owed is not None or len(self.cards) < 2)

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0][0] == "A"


class Seat(Struct, eq=False):
    number: int
    bet: int
    # What lies there, if the bet was changed after the first card.
    last_seen_bet: int
    hands: list[Hand]
    player: str | None = None
    side: dict[str, int] = {}
    fee: int = 0
    pair: list[Card] | None = None
    insurance: int | None = None
    ruled: int | None = None
    paid: int | None = None

    @property
    def first_two(self) -> list[Card]:
        """The cards that side bets are settled on, wherever a split has put them."""
        return self.pair or self.hands[0].cards[:2]


class State(Struct, eq=False):
    terms: Terms
    rules: Rules
    status: Status = "in_play"
    # Of the event being applied.
    position: int = 0
    # Both in the order of play.
    seats: dict[int, Seat] = {}
    hands: list[Hand] = []
    dealer: list[Card] = []
    dealer_at: list[int] = []
    # Who is still to get a card of the deal, in order. None is the dealer.
    to_deal: list[Hand | None] = []
    started: bool = False
    dealt: bool = False
    in_order: bool = True
    # True until the peek or the first play.
    offers_open: bool = True
    played_at: int = -1
    player_drew: bool = False
    dealt_unseen: bool = False
    # A hand played on after the players had finished, and so after every card was shown.
    reopened: bool = False
    # By position: the card, and whether it was burned. No card is a shuffle.
    drawn: dict[int, tuple[Card | None, bool]] = {}
    # The events that name a hole card or a face-down card.
    veiled_at: list[int] = []
    # From the position of a card dealt as `??` to that of its reveal.
    revealed_at: dict[int, int] = {}
    rulings: list[tuple[int, Ruling]] = []
    found: list[Finding] = []
    # Filled in by `settle`.
    results: Results = {}
    dealer_at_settle: DealerHand | None = None

    def seat(self, number: int, field: str = "seat") -> Seat:
        seat = self.seats.get(number)
        if seat is None:
            betting = ", ".join(map(str, sorted(self.seats))) or "none"
            raise CannotFollow(f"Seat {number} has no bet in this round. Seats with a bet: {betting}.", field)
        return seat

    def hand(self, seat: Seat, number: int) -> Hand:
        if number > len(seat.hands):
            has = "one hand" if len(seat.hands) == 1 else f"{len(seat.hands)} hands"
            raise CannotFollow(f"Seat {seat.number} has {has}, so there is no hand {number}.", "hand")
        return seat.hands[number - 1]

    def number_of(self, hand: Hand) -> int:
        return self.seats[hand.seat].hands.index(hand) + 1

    def name_of(self, hand: Hand) -> str:
        """`Seat 3`, or after a split `Seat 3, hand 2`."""
        return f"Seat {hand.seat}, hand {self.number_of(hand)}" if hand.split else f"Seat {hand.seat}"

    def in_turn(self) -> Hand | None:
        for hand in self.hands:
            if hand.end is None:
                return hand
        return None

    def breach(
        self, seat: int, rule: str, what: str, position: int | None = None, amount: int | None = None
    ) -> None:
        detail = f"Seat {seat} {what} (event {self.position if position is None else position})."
        self.found.append(Finding("rule_breach", seat, Amount.of(amount), rule, detail))
