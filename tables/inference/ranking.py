"""Adding up the readings that have the same dues, seat by seat, to find the likeliest dues."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from typing import TypeVar

from msgspec import Struct

from tables.inference.points import Move
from tables.inference.tallies import Tally

# How many beginnings of a round go on to the next seat. What is left out can only lower a probability.
WIDTH = 200
# After this many steps, each the joining of two groups, only the few likeliest go on.
JOIN_STEPS = 100_000
# Beyond the first few, a beginning with less than this share of the whole is not worth following.
_FEW, _NEGLIGIBLE = 8, 1e-7

Dues = tuple[int, ...]
_Key = TypeVar("_Key")


class Group(Struct):
    """Readings, or parts of them, that count together. `best` is the weight of the likeliest, which has `moves`."""

    weight: float
    best: float
    moves: tuple[Move, ...]


class Ranking:
    """Of the readings that go from the `first` tallies through that many `seats`."""

    def __init__(self, first: Sequence[Tally], seats: int) -> None:
        self._first, self._seats = first, seats
        self.whole = sum(tally.after for tally in first)
        self._onward: dict[Tally, dict[tuple[Dues, Tally], Group]] = {}
        self.steps = 0

    def has_one_answer(self) -> bool:
        """Whether every reading has the same dues."""
        dues: dict[int, Dues] = {}
        seen, waiting = set(self._first), list(self._first)
        while waiting:
            for link in waiting.pop().links:
                if link.dues is not None and dues.setdefault(link.move.to.place, link.dues) != link.dues:
                    return False
                if link.to not in seen:
                    seen.add(link.to)
                    waiting.append(link.to)
        return True

    def by(self, label: Callable[[Dues, int, Dues], Dues]) -> list[tuple[Dues, Group]]:
        """The readings in groups, likeliest first. `label` names a group, from its name so far, a seat's place and
        that seat's dues."""
        groups: dict[tuple[Dues, Tally], Group] = {((), tally): Group(1, 1, ()) for tally in self._first}
        for place in range(self._seats):
            longer: dict[tuple[Dues, Tally], Group] = {}
            for (name, tally), group in self._likeliest(groups):
                for (dues, to), more in self._through_seat(tally).items():
                    self._join(longer, (label(name, place, dues), to), group, more)
            groups = longer
        whole: dict[Dues, Group] = {}
        for (name, tally), group in groups.items():
            self._join(whole, name, group, Group(tally.after, tally.after, ()))
        return sorted(whole.items(), key=lambda each: -each[1].weight)

    def _likeliest(self, groups: dict[tuple[Dues, Tally], Group]) -> list[tuple[tuple[Dues, Tally], Group]]:
        def weight(each: tuple[tuple[Dues, Tally], Group]) -> float:
            return each[1].weight * each[0][1].after

        likeliest = nlargest(WIDTH if self.steps < JOIN_STEPS else _FEW, groups.items(), key=weight)
        return likeliest[:_FEW] + [
            each for each in likeliest[_FEW:] if weight(each) > self.whole * _NEGLIGIBLE
        ]

    def _through_seat(self, tally: Tally) -> dict[tuple[Dues, Tally], Group]:
        """The ways from a tally to the end of its seat, by the seat's dues and the tally that comes next."""
        if tally not in self._onward:
            groups: dict[tuple[Dues, Tally], Group] = {}
            for link in tally.links:
                step = Group(link.move.chance, link.move.chance, (link.move,))
                if link.dues is not None:
                    self._join(groups, (link.dues, link.to), step, Group(1, 1, ()))
                    continue
                for key, rest in self._through_seat(link.to).items():
                    self._join(groups, key, step, rest)
            self._onward[tally] = (
                dict(self._likeliest(groups)) if len(groups) > _FEW and self.steps > JOIN_STEPS else groups
            )
        return self._onward[tally]

    def _join(self, groups: dict[_Key, Group], key: _Key, first: Group, then: Group) -> None:
        """Count the ways of `first` followed by those of `then` under `key`."""
        self.steps += 1
        weight, best = first.weight * then.weight, first.best * then.best
        group = groups.get(key)
        if group is None:
            groups[key] = Group(weight, best, first.moves + then.moves)
            return
        group.weight += weight
        if best > group.best:
            group.best, group.moves = best, first.moves + then.moves
