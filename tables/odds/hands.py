"""Every hand that a player can hold, as arrays. A hand is how many cards it has of each value, aces first."""

from collections.abc import Iterator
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
    """`after[hand, value - 1]` is the hand that one more card makes, or BUST."""

    place: dict[Counts, int]
    counts: Ints
    cards: Ints
    hard: Ints
    total: Ints
    after: Ints


def _up_to(room: int, value: int) -> Iterator[Counts]:
    if value > 10:
        yield ()
        return
    for count in range(room // value + 1):
        yield from ((count, *rest) for rest in _up_to(room - count * value, value + 1))


@cache
def all_hands() -> Hands:
    place = {counts: number for number, counts in enumerate(_up_to(21, 1))}
    counts = np.array(list(place))
    hard = counts @ np.array(VALUES)
    total = np.where((counts[:, 0] > 0) & (hard < 12), hard + 10, hard)
    after = np.array([[place.get(with_card(each, value), BUST) for value in VALUES] for each in place])
    return Hands(place, counts, counts.sum(axis=1), hard, total, after)
