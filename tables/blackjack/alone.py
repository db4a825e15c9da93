"""A cheap copy of one seat with the dealer's cards, on which to try what the seat could do."""

from msgspec.structs import replace

from tables.blackjack.hands import Hand
from tables.blackjack.state import Seat, State
from tables.blackjack.wagers import Wager


def seat_alone(state: State, number: int) -> State:
    """The round as if only that seat had a bet. It is for decisions and the seat's own cards, after the deal."""
    seat = state.seats[number]
    hands = {hand: _hand(hand) for hand in seat.hands}
    wagers = [_wager(wager, hands) for wager in seat.wagers]
    alone = State.__new__(State)
    alone.__dict__ = state.__dict__.copy()
    alone.hands = list(hands.values())
    alone.seats = {number: Seat(number, alone.hands.copy(), wagers[0], wagers, seat.pair)}
    alone.drawn, alone.extra, alone.veiled_at, alone.found = {}, {}, [], []
    return alone


def _hand(hand: Hand) -> Hand:
    copy = Hand.__new__(Hand)
    copy.__dict__ = hand.__dict__.copy()
    copy.cards, copy.dealt_at = hand.cards.copy(), hand.dealt_at.copy()
    return copy


def _wager(wager: Wager, hands: dict[Hand, Hand]) -> Wager:
    stakes = [replace(staked, hand=hands[staked.hand]) for staked in wager.stakes]
    coupon = wager.coupon and replace(wager.coupon, hand=hands[wager.coupon.hand])
    return replace(wager, stakes=stakes, coupon=coupon)
