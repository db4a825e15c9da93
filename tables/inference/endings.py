"""The ways in which the dealer's hand can end a round, and how much of that hand the seats' results need."""

from collections.abc import Iterator, Sequence
from copy import copy
from enum import IntEnum
from typing import NamedTuple

from tables.blackjack.dealer import dealer_hand
from tables.blackjack.events import Deal
from tables.blackjack.results import DealerHand
from tables.blackjack.state import State

# That a dealer draws although no result depends on it.
PLAYS_OUT_ANYWAY = 0.01


class Need(IntEnum):
    """How far the dealer must go."""

    NOTHING = 0
    SECOND_CARD = 1
    WHOLE_HAND = 2


class Ending(NamedTuple):
    """The dealer takes the draws from `start` up to `stop`, which make his `hand`.

    It serves seats that need up to `serves`. His last card was needless unless one needs `called_for`. He
    `overdrew` only with a card that someone placed.
    """

    start: int
    stop: int
    hand: DealerHand
    serves: Need
    called_for: Need
    overdrew: bool


def endings(state: State, draws: Sequence[Deal], start: int) -> Iterator[Ending]:
    """If the seats take `start` draws. A dealer who draws needlessly plays his hand out, or stops at two cards."""
    for stop, (hand, called_for) in enumerate(_drawing(state, draws, start), start):
        serves = _serves(hand)
        if serves >= called_for or draws[stop - 1].to == "dealer":
            overdrew = stop > start and hand.known and hand.counted < len(state.dealer) + stop - start
            yield Ending(start, stop, hand, serves, called_for, overdrew)


def unfinished(state: State, draws: Sequence[Deal], start: int) -> Need | None:
    """How far the dealer's hand serves with every draw from `start` on. None if it cannot take them all, and more."""
    hands = [hand for hand, _ in _drawing(state, draws, start)]
    serves = _serves(hands[-1])
    return serves if start + len(hands) > len(draws) and serves < Need.WHOLE_HAND else None


def _drawing(state: State, draws: Sequence[Deal], start: int) -> Iterator[tuple[DealerHand, Need]]:
    """His hand as it is and after each card, with the need that calls for that card."""
    state = copy(state)
    hand = dealer_hand(state)
    yield hand, Need.NOTHING
    for card in draws[start:]:
        placed = card.to == "dealer"
        if card.hand not in (None, 1) or not (
            placed or (card.to is None and _serves(hand) < Need.WHOLE_HAND)
        ):
            return
        called_for = Need.WHOLE_HAND if hand.known else Need.SECOND_CARD
        state.dealer = [*state.dealer, card.card]
        hand = dealer_hand(state)
        yield hand, called_for


def _serves(hand: DealerHand) -> Need:
    if not hand.known:
        return Need.NOTHING
    return Need.SECOND_CARD if hand.must_draw else Need.WHOLE_HAND
