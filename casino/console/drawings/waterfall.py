"""A waterfall chart of a shift, from what was due to what was counted."""

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from tables.accounting.figures import Figures

WIDTH, HEIGHT = 720, 270
_TOP, _BOTTOM, _BAR = 28, 222, 64
# A difference of a few chips must show beside a win of thousands.
_THINNEST = 3
_BAND_MARGIN = 12


class _Step(NamedTuple):
    label: str
    cents: int | None
    is_total: bool = False
    explained: bool = False


@dataclass(frozen=True)
class Bar:
    """`level` is the height at which it ends. `cents` is None while the figure is not known."""

    label: str
    cents: int | None
    tone: str
    x: int
    middle: int
    y: int
    height: int
    level: int
    reach: int


class Band(NamedTuple):
    """How far the due could be off, drawn around the level at which the tray's bar begins."""

    cents: int
    x: int
    middle: int
    width: int
    y: int
    height: int


@dataclass(frozen=True)
class Waterfall:
    bars: list[Bar]
    zero: int
    band: Band | None
    width: int = WIDTH
    height: int = HEIGHT
    bar_width: int = _BAR


def waterfall(figures: Figures) -> Waterfall:
    steps, spans, running = _steps(figures), [], 0
    for step in steps:
        start = 0 if step.is_total and step.cents is not None else running
        running = start + (step.cents or 0)
        spans.append((start, running))
    paid, uncertain = figures.win.paid, figures.win.uncertain
    levels = [*chain(*spans), paid - uncertain, paid + uncertain]
    low, high = min(levels), max(levels)

    def height_of(cents: int) -> int:
        return _BOTTOM - (cents - low) * (_BOTTOM - _TOP) // (high - low or 1)

    bars, pitch = [], WIDTH // len(steps)
    for place, (step, (start, end)) in enumerate(zip(steps, spans, strict=True)):
        top, bottom = sorted((height_of(start), height_of(end)))
        middle = place * pitch + pitch // 2
        bars.append(
            Bar(
                label=step.label,
                cents=step.cents,
                tone=_tone(step),
                x=middle - _BAR // 2,
                middle=middle,
                y=top,
                height=max(bottom - top, _THINNEST if step.cents else 0),
                level=height_of(end),
                reach=middle + _BAR // 2 + (pitch if place < len(steps) - 1 else 0),
            )
        )
    tray, top = bars[-3], height_of(paid + uncertain)
    height = max(height_of(paid - uncertain) - top, _THINNEST)
    band = Band(uncertain, tray.x - _BAND_MARGIN, tray.middle, _BAR + 2 * _BAND_MARGIN, top, height)
    return Waterfall(bars, height_of(0), band if uncertain else None)


def _steps(figures: Figures) -> list[_Step]:
    win, variance = figures.win, figures.variance
    rulings = [_Step("By the rules", win.due - win.rulings, True), _Step("Rulings", win.rulings)]
    tray = _Step("Tray", variance.tray, explained=figures.tray_within_uncertain)
    return [
        *(rulings if win.rulings else []),
        _Step("Due", win.due, True),
        _Step("Mispays", variance.payouts),
        _Step("Paid", win.paid, True),
        tray if figures.coverage == "full" else _Step("Unrecorded", win.unrecorded),
        _Step("Drop", variance.drop),
        _Step("Counted", win.counted, True),
    ]


def _tone(step: _Step) -> str:
    if step.cents is None:
        return "unknown"
    if step.explained:
        return "level"
    return "total" if step.is_total else "gain" if step.cents > 0 else "loss" if step.cents else "level"
