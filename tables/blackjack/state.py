"""The state of a round: its seats and the dealer's cards. The other modules change it or read it."""

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Banker, Bet, Hold, Ruling
from tables.blackjack.hands import Hand
from tables.blackjack.kept import Kept
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.results import DealerHand, Results
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding, Status
from tables.blackjack.wagers import Wager
from tables.values.money import Amount


class Terms(Struct, frozen=True):
    """What is fixed before the first event."""

    rules: Rules
    seats: int
    min_bet: int
    max_bet: int | None
    bets: tuple[Bet, ...]
    banker: Banker | None
    kept: tuple[Kept, ...] = ()
    side_min_bet: int | None = None
    side_max_bet: int | None = None


class Lying(Struct):
    """What lies on a seat since its bets were changed after the first card."""

    bet: int
    coupon: int
    riders: tuple[int, ...]


class Seat(Struct, eq=False):
    number: int
    hands: list[Hand]
    own: Wager
    # Its own, and then its riders.
    wagers: list[Wager]
    pair: list[Card] | None = None
    lying: Lying | None = None

    @property
    def first_two(self) -> list[Card]:
        """The cards that side bets are settled on, wherever a split has put them."""
        return self.pair or self.hands[0].cards[:2]


class State:
    """It and `Hand` are plain classes: every event writes to them, and a Struct's fields are slow to write."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.rules = terms.rules
        self.status: Status = "in_play"
        # Of the event being applied.
        self.position = 0
        # Both in the order of play.
        self.seats: dict[int, Seat] = {}
        self.hands: list[Hand] = []
        self.dealer: list[Card] = []
        self.dealer_at: list[int] = []
        # Who is still to get a card of the deal, in order. None is the dealer.
        self.to_deal: list[Hand | None] = []
        self.started = False
        self.dealt = False
        self.in_order = True
        # Play began without the hole card, so the dealer's next card is that one.
        self.hole_owed = False
        # True until the peek or the first play.
        self.offers_open = True
        self.played_at = -1
        self.player_drew = False
        self.dealt_unseen = False
        # A hand played on after the players had finished, and so after every card was shown.
        self.reopened = False
        # By position: the card, and whether it was burned. No card is a shuffle.
        self.drawn: dict[int, tuple[Card | None, bool]] = {}
        # By position, the seat that an extra card went to.
        self.extra: dict[int, int] = {}
        # The events that name a hole card or a face-down card.
        self.veiled_at: list[int] = []
        # From the position of a card dealt as `??` to that of its reveal.
        self.revealed_at: dict[int, int] = {}
        self.rulings: list[tuple[int, Ruling]] = []
        self.held: tuple[Hold, ...] = ()
        self.found: list[Finding] = []
        # Filled in by `settle`.
        self.results: Results = {}
        self.dealer_at_settle: DealerHand | None = None

    def seat(self, number: int, field: str = "seat") -> Seat:
        seat = self.seats.get(number)
        if seat is None:
            betting = ", ".join(map(str, sorted(self.seats))) or "none"
            raise CannotFollow(f"Seat {number} has no bet in this round. Seats with a bet: {betting}.", field)
        return seat

    def wager(self, seat: Seat, rider: int | None, field: str = "rider") -> Wager:
        riders = len(seat.wagers) - 1
        if rider is not None and not 1 <= rider <= riders:
            has = {0: "no riders", 1: "one rider"}.get(riders, f"{riders} riders")
            raise CannotFollow(f"Seat {seat.number} has {has}, so there is no rider {rider}.", field)
        return seat.wagers[rider or 0]

    def followers(self, seat: Seat, hand: Hand, riders: tuple[int, ...] | None) -> list[Wager]:
        """The seat's own wager, and the riders that follow its decision on this hand."""
        following = [seat.own]
        for place, rider in enumerate(riders or ()):
            wager = self.wager(seat, rider, f"followed_by/{place}")
            if wager.stake_on(hand) is None:
                raise CannotFollow(
                    f"{wager.name} sat out a split, so it is not on hand {self.number_of(hand)}.",
                    f"followed_by/{place}",
                )
            if wager not in following:
                following.append(wager)
        return following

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
        self, seat: int, rule: str | None, what: str, position: int | None = None, amount: int | None = None
    ) -> None:
        detail = f"Seat {seat} {what} (event {self.position if position is None else position})."
        self.found.append(Finding("rule_breach", seat, Amount.of(amount), rule, detail))
