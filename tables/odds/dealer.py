"""The chances of each final total of the dealer, for many shoes at once."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np

from tables.blackjack.results import DealerHand
from tables.odds.hands import VALUES, Counts, Floats, Ints, counts_of, with_card

# The columns of the answer: 17 to 21, then these. A 22 is among the busts too.
BUSTS, NATURAL, TWENTY_TWO = 5, 6, 7
ENDS = 8
_NEVER = -1e9
_SHOES_AT_ONCE = 64  # so that their chances stay in the processor's cache


def dealer_hands(known: tuple[int, ...], hits_soft_17: bool) -> Iterator[tuple[Counts, int, DealerHand]]:
    """Each set of cards that can finish the dealer's hand, in how many orders, and the hand that it makes."""
    drawing = Counter({counts_of(): 1})
    while drawing:
        before, drawing = drawing, Counter()
        for drawn, orders in before.items():
            hard = sum(known) + sum(value * count for value, count in zip(VALUES, drawn, strict=True))
            total = hard + 10 if hard < 12 and (drawn[0] or 1 in known) else hard
            if total < 17 or (total == 17 and hard == 7 and hits_soft_17):
                for value in VALUES:
                    drawing[with_card(drawn, value)] += orders
            else:
                cards = len(known) + sum(drawn)
                yield drawn, orders, DealerHand(total, natural=total == 21 and cards == 2, counted=cards)


@cache
def _ways(known: tuple[int, ...], hits_soft_17: bool) -> tuple[Ints, Floats]:
    """Those sets of cards, and in how many orders each gives each end."""
    hands = list(dealer_hands(known, hits_soft_17))
    weights = np.zeros((len(hands), ENDS))
    for row, (_, orders, hand) in zip(weights, hands, strict=True):
        row[NATURAL if hand.natural else min(hand.total - 17, BUSTS)] = orders
        row[TWENTY_TWO] = orders * (hand.total == 22)
    return np.array([drawn for drawn, _, _ in hands]), weights


def dealer_ends(known: tuple[int, ...], hits_soft_17: bool, shoes: Ints) -> Floats:
    """For each shoe (a row of counts), the chance of each end.

    Every order of one set of cards is as likely as another: a product of falling factorials. In logarithms
    that is a matrix product, over all shoes and all sets.
    """
    drawn, weights = _ways(known, hits_soft_17)
    left = np.column_stack([shoes, shoes.sum(axis=1)])
    taken = np.column_stack([drawn, drawn.sum(axis=1)])
    logs, uses = [], []
    for column in range(left.shape[1]):
        for nth in range(taken[:, column].max()):
            there = left[:, column] - nth
            log = np.log(np.maximum(there, 1))
            logs.append(-log if column == len(VALUES) else np.where(there > 0, log, _NEVER))
            uses.append(taken[:, column] > nth)
    if not logs:
        return np.tile(weights[0], (len(shoes), 1))
    by_shoe, by_set = np.column_stack(logs), np.array(uses, dtype=float)
    ends = np.empty((len(shoes), weights.shape[1]))
    for first in range(0, len(shoes), _SHOES_AT_ONCE):
        block = slice(first, first + _SHOES_AT_ONCE)
        chances = by_shoe[block] @ by_set
        ends[block] = np.exp(chances, out=chances) @ weights
    return ends
