"""The computed strategy, for the hand whose turn it is in a round."""

from collections.abc import Sequence

from tables.blackjack.allowed import split_is_free
from tables.blackjack.cards import VALUE
from tables.blackjack.views import Action, RoundView, SeatView
from tables.odds.advice import Advisor
from tables.odds.choices import NOT_ALLOWED


def is_free_hand(advisor: Advisor, seat: SeatView, number: int) -> bool:
    """Whether the seat's hand of that number, from 1, is the new hand of a free split."""
    return number > 1 and split_is_free(advisor.rules, [hand.cards[0] for hand in seat.hands[:number]])


def best_play(
    advisor: Advisor, view: RoundView, seat: SeatView, number: int, allowed: Sequence[Action]
) -> Action:
    hand, free, split = seat.hands[number - 1], is_free_hand(advisor, seat, number), len(seat.hands) > 1
    cards = [VALUE[card] for card in hand.cards]
    known = tuple(VALUE[card] for card in view.dealer.cards[: advisor.rules.dealer_cards_shown])
    if hand.doubles:
        at_risk = (hand.stake - (hand.free or 0)) // seat.bet
        options = advisor.choices(known, free=free).after_double[len(hand.doubles), at_risk]
        return max(allowed, key=lambda action: options[action][advisor.hands.place(cards)])
    values = dict(advisor.values(cards, known, split=split, free=free))
    if "split" in allowed:
        values["split"] = advisor.split_value(cards[0], known, free=free)
    return max(allowed, key=lambda action: values.get(action, NOT_ALLOWED))
