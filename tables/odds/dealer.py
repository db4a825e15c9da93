"""The chances of each final total of the dealer, for many shoes at once."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from tables.blackjack.results import DealerHand
from tables.odds.hands import VALUES, Counts, Floats, Ints, counts_of, with_card

# The columns of the answer: 17 to 21, then these. A 22 is among the busts too.
BUSTS, NATURAL, TWENTY_TWO = 5, 6, 7
ENDS = 8
_LOW = 3  # aces to threes make about as many distinct sets as the other values do
_SHOES_AT_ONCE = 32  # so that their chances stay in the processor's cache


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


class _Draws(NamedTuple):
    """Some columns of counts: their distinct rows, and which of those each row of the whole is."""

    distinct: Ints
    which: Ints


def _in_groups(counts: Ints) -> list[_Draws]:
    """The low values, the high values, and all cards together. Each has far fewer distinct rows than the whole."""
    groups = []
    for columns in (counts[:, :_LOW], counts[:, _LOW:], counts.sum(axis=1, keepdims=True)):
        keys = np.ravel_multi_index(tuple(columns.T), columns.max(axis=0, initial=0) + 1)
        _, first, which = np.unique(keys, return_index=True, return_inverse=True)
        groups.append(_Draws(columns[first], which))
    return groups


@cache
def _ways(known: tuple[int, ...], hits_soft_17: bool) -> tuple[list[_Draws], Floats]:
    """Those sets of cards, and in how many orders each gives each end."""
    hands = list(dealer_hands(known, hits_soft_17))
    weights = np.zeros((len(hands), ENDS))
    for row, (_, orders, hand) in zip(weights, hands, strict=True):
        row[NATURAL if hand.natural else min(hand.total - 17, BUSTS)] = orders
        row[TWENTY_TWO] = orders * (hand.total == 22)
    return _in_groups(np.array([drawn for drawn, _, _ in hands])), weights


def _orders(left: _Draws, taken: _Draws) -> Floats:
    """For each distinct shoe and each set, in how many ways those cards can leave it one after another."""
    ways = np.ones((len(left.distinct), len(taken.distinct)))
    for there, wanted in zip(left.distinct.T, taken.distinct.T, strict=True):
        factors = np.maximum(there[:, None] - np.arange(wanted.max()), 0)
        ways *= np.cumprod(np.column_stack([np.ones(len(there)), factors]), axis=1)[:, wanted]
    return ways.take(taken.which, axis=1)


def dealer_ends(known: tuple[int, ...], hits_soft_17: bool, shoes: Ints) -> Floats:
    """For each shoe (a row of counts), the chance of each end.

    Every order of one set of cards is as likely as another: a falling factorial for each value, over one for the
    whole shoe. Those are worked out once for each group of values, and multiplied for each shoe.
    """
    drawn, weights = _ways(known, hits_soft_17)
    low, high, size = groups = _in_groups(shoes)
    of_low, of_high, of_all = map(_orders, groups, drawn)
    per_order = 1 / np.maximum(of_all, 1)  # a shoe too small for a set has no way to deal it
    ends = np.empty((len(shoes), ENDS))
    for first in range(0, len(shoes), _SHOES_AT_ONCE):
        block = slice(first, first + _SHOES_AT_ONCE)
        chances = of_low[low.which[block]]
        chances *= of_high[high.which[block]]
        chances *= per_order[size.which[block]]
        ends[block] = chances @ weights
    return ends
