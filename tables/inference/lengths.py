"""How many cards a round can have: where it can end, and whether it can go on past the last card."""

from tables.inference.earnings import need_of
from tables.inference.endings import PLAYS_OUT_ANYWAY, Need, endings, unfinished
from tables.inference.paths import Paths


def most_draws(paths: Paths) -> int | None:
    stops = (
        ending.stop
        for start, need in _at_the_dealer(paths)
        for ending in endings(paths.state, paths.draws, start)
        if need <= ending.serves
    )
    return max(stops, default=None)


def weight_of_going_on(paths: Paths) -> float:
    """Of the readings that use every draw and then take another card."""
    reached = paths.chances()
    weight = sum(reached[point] * onward.ran_out for point, onward in paths.onward.items())
    for (start, need), chance in _at_the_dealer(paths).items():
        serves = unfinished(paths.state, paths.draws, start)
        if serves is not None:
            weight += chance * (1 if need > serves else PLAYS_OUT_ANYWAY)
    return weight


def _at_the_dealer(paths: Paths) -> dict[tuple[int, Need], float]:
    """The chance that the seats take so many draws, and need so much of the dealer."""
    needs = {paths.points[0]: {Need.NOTHING: 1.0}}
    for point in paths.points:
        for move in paths.moves(point):
            added, there = need_of(move), needs.setdefault(move.to, {})
            for before, chance in needs[point].items():
                need = max(before, added)
                there[need] = there.get(need, 0) + chance * move.chance
    return {
        (point.used, need): chance
        for point, chances in needs.items()
        if point.state is None
        for need, chance in chances.items()
    }
