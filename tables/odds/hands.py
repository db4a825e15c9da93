"""Every hand that a player can hold, as arrays. A hand is how many cards it has of each value, aces first."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Counts = tuple[int, ...]

BUST = -1
VALUES = range(1, 11)


def counts_of(*values: int) -> Counts:
    return tuple(values.count(value) for value in VALUES)


def with_card(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] + 1, *counts[value:])


class Hands(NamedTuple):
    """`after[hand, value - 1]` is the hand that one more card makes, or BUST. `doubled` is a hand's total
    once it has been doubled."""

    counts: Ints
    cards: Ints
    hard: Ints
    total: Ints
    doubled: Ints
    after: Ints

    def place(self, values: Iterable[int]) -> int:
        """The row of a hand that has not bust, from its cards in the order dealt."""
        row = 0
        for value in values:
            row = self.after[row, value - 1]
        return int(row)


def _up_to(room: int, value: int) -> Iterator[Counts]:
    if value > 10:
        yield ()
        return
    for count in range(room // value + 1):
        yield from ((count, *rest) for rest in _up_to(room - count * value, value + 1))


@cache
def all_hands(low_aces: bool) -> Hands:
    """With `low_aces`, a double makes an ace among the first two cards count 1. A soft hand with no later ace
    then has a row of its own."""
    hands = [(counts, False) for counts in _up_to(21, 1)]
    if low_aces:
        hands += [(counts, True) for counts in _up_to(11, 1) if counts[0] in (1, 2)]
    place = {hand: row for row, hand in enumerate(hands)}

    def after(counts: Counts, low: bool, value: int) -> int:
        more = with_card(counts, value)
        low = low_aces and (sum(counts) < 2 or (low and value != 1))
        return place[more, True] if low and (more, True) in place else place.get((more, False), BUST)

    counts = np.array([each for each, _ in hands])
    hard = counts @ np.array(VALUES)
    total = np.where((counts[:, 0] > 0) & (hard < 12), hard + 10, hard)
    doubled = np.where([low for _, low in hands], hard, total)
    following = np.array([[after(*hand, value) for value in VALUES] for hand in hands])
    return Hands(counts, counts.sum(axis=1), hard, total, doubled, following)
