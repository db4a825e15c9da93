"""The geometry of charts, which templates draw as SVG. All of it is in whole numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 620, 5560, 120, 1900
_WIDEST_BAR, _MOST_DAY_LABELS, _MOST_STEPS = 360, 6, 5


class Reading(NamedTuple):
    """A day's figure, in cents or tenths of a percent; None on a day without one."""

    day: date
    value: int | None = None
    estimate: bool = False


class Mark(NamedTuple):
    """A reading as a bar from zero, or as a dot at `x` and `y`."""

    reading: Reading
    label: str
    x: int
    y: int
    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True)
class Chart:
    marks: list[Mark]
    # The line through the dots, broken at days without one.
    line: str
    levels: list[tuple[int, str]]
    days: list[tuple[int, date]]
    zero: int
    left: int = LEFT
    right: int = RIGHT


def over_days(
    readings: Sequence[Reading], label: Callable[[int], str], level: Callable[[int], str], least_step: int
) -> Chart:
    """`label` words a reading, and `level` a line of the grid. The scale always takes in zero."""
    values = [0, *(each.value for each in readings if each.value is not None)]
    steps = (least_step * 10**power * digit for power in count() for digit in (1, 2, 5))
    step: int = next(each for each in steps if each * _MOST_STEPS >= max(values) - min(values))
    low = min(values) // step * step
    high = max(-(-max(values) // step) * step, low + step)

    def y_of(value: int) -> int:
        return BOTTOM - (value - low) * (BOTTOM - TOP) // (high - low)

    def x_of(place: int) -> int:
        return LEFT + (2 * place + 1) * (RIGHT - LEFT) // (2 * len(readings))

    zero, width = y_of(0), min((RIGHT - LEFT) * 3 // (4 * len(readings)), _WIDEST_BAR)
    marks, line = [], []
    for place, each in enumerate(readings):
        if each.value is not None:
            x, y = x_of(place), y_of(each.value)
            height = max(abs(y - zero), 10)
            marks.append(Mark(each, label(each.value), x, y, x - width // 2, min(y, zero), width, height))
            line.append(f"{'L' if place and readings[place - 1].value is not None else 'M'}{x} {y}")
    labelled = range(len(readings) - 1, -1, -len(readings) // _MOST_DAY_LABELS)
    return Chart(
        marks,
        "".join(line),
        [(y_of(value), level(value)) for value in range(low, high + 1, step)],
        [(x_of(place), readings[place].day) for place in labelled],
        zero,
    )


class Bar(NamedTuple):
    """In thousandths of a table's cell."""

    left: int
    width: int
    zero: int


def bars(values: Sequence[int]) -> list[Bar]:
    """Side by side from one zero, and to one scale."""
    low, high = min([0, *values]), max([1, *values])
    zero, *ends = ((value - low) * 1000 // (high - low) for value in (0, *values))
    return [Bar(min(zero, end), abs(end - zero), zero) for end in ends]
