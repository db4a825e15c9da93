"""The dealer's hand: what it counts, whether he must draw, and what a peek finds."""

from tables.blackjack.cards import UNSEEN, VALUE
from tables.blackjack.results import DealerHand
from tables.blackjack.state import State

UNKNOWN = DealerHand(0, known=False)


def dealer_hand(state: State) -> DealerHand:
    if state.dealer_at_settle is not None:
        return state.dealer_at_settle
    cards = state.dealer
    if len(cards) < 2 or cards[1] == UNSEEN:
        return UNKNOWN
    hard = total = counted = 0
    ace = False
    for card in cards:
        value = VALUE[card]
        hard += value
        counted += 1
        if value == 1:
            ace = True
        total = hard + 10 if ace and hard < 12 else hard
        if total > 17 or (total == 17 and not (hard == 7 and state.rules.dealer_hits_soft_17)):
            return DealerHand(total, total == 21 and counted == 2, False, counted)
    return DealerHand(total, False, True, counted)


def may_have_natural(state: State) -> bool:
    """By the up card alone."""
    return VALUE[state.dealer[0]] in (1, 10)


def hole_comes_first(state: State) -> bool:
    """Insurance or the like was taken before the hole card was dealt, and nobody has played yet."""
    return state.hole_owed and state.offers_open


def peek_is_due(state: State) -> bool:
    return state.offers_open and state.rules.hole_card == "peek" and may_have_natural(state)


def natural_is_found(state: State) -> bool:
    """The table knows of a dealer natural without the players having to finish."""
    cards = state.dealer
    if len(cards) < 2 or (VALUE[cards[0]], VALUE[cards[1]]) not in ((1, 10), (10, 1)):
        return False
    hole_card = state.rules.hole_card
    return hole_card == "exposed" or (hole_card == "peek" and not state.offers_open)


def hole_is_unseen(state: State) -> bool:
    return len(state.dealer) > 1 and state.dealer[1] == UNSEEN
