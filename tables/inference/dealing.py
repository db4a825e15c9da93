"""The part of a round that needs no guess: the deal. And the rounds that the inference refuses."""

from collections.abc import Sequence
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN
from tables.blackjack.dealer import hole_comes_first
from tables.blackjack.events import Deal
from tables.blackjack.play import CannotFollow, Play
from tables.blackjack.results import DealerHand
from tables.blackjack.settlement import Undecided, wager_result
from tables.inference.readings import MAX_CARDS, CannotInfer


class Dealt(NamedTuple):
    """A copy of the round with the cards of `deal` on the table. `draws` are those that come after."""

    play: Play
    deal: Sequence[Deal]
    draws: Sequence[Deal]

    @property
    def complete(self) -> bool:
        state = self.play.state
        return state.dealt and not hole_comes_first(state)


def deal(play: Play, cards: Sequence[Deal]) -> Dealt | None:
    """None if a card was placed where the deal cannot put it. Raises CannotInfer."""
    _check_cards(play, cards)
    dealt = Dealt(play.after(play.events_in_effect().values()), (), ())
    used = 0
    while used < len(cards) and not dealt.complete:
        try:
            dealt.play.apply(cards[used])
        except CannotFollow:
            return None
        used += 1
    if dealt.complete:
        _check_suits(dealt.play)
    return Dealt(dealt.play, cards[:used], cards[used:])


def _check_cards(play: Play, cards: Sequence[Deal]) -> None:
    state = play.state
    if not state.seats:
        raise CannotInfer(
            "No seat has a bet, so the cards cannot be given out. Send the bets with the cards."
        )
    if len(cards) > MAX_CARDS:
        raise CannotInfer(
            f"A round is worked out from {MAX_CARDS} cards at most, and these are {len(cards)}. "
            "Send one round's cards, or send its events."
        )
    for number, each in enumerate(cards, 1):
        if each.card == UNSEEN:
            raise CannotInfer(
                f"Card {number} is ??, and a round is worked out only if every card is known. "
                "Name the card, or send the round's events."
            )
    if UNSEEN in state.dealer or any(hand.unseen for hand in state.hands):
        raise CannotInfer(
            "A card on the table is ??, and a round is worked out only if every card is known. Reveal it first."
        )


def _check_suits(play: Play) -> None:
    state = play.state
    for seat in state.seats.values():
        if seat.own.side and seat.own.ruled is None:
            try:
                # Whether suits are missing does not depend on the dealer's hand, so any will do.
                wager_result(state, seat, seat.own, (DealerHand(17),))
            except Undecided:
                raise CannotInfer(
                    f"The side bet of seat {seat.number} needs the suits of its cards. "
                    "Send each card with its suit, such as 8S."
                ) from None
