"""Between which two counts of a shift's tray its variance arose."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from typing import Literal

from tables.accounting.figures import is_within
from tables.accounting.shift_figures import figures_of, uncertainty_of
from tables.accounting.uncertainty import Uncertainty
from tables.books.rundown_figures import RundownFigures
from tables.books.tray_changes import TrayChange
from tables.models import Shift


@dataclass(frozen=True)
class TrayCount:
    """`variance` and `uncertainty` are all since the opener."""

    paper: Literal["opener", "rundown", "closer"]
    at: datetime
    variance: int
    uncertainty: Uncertainty
    under_way: list[TrayChange] = field(default_factory=list)


@dataclass(frozen=True)
class Hours:
    first: TrayCount
    last: TrayCount

    @property
    def variance(self) -> int:
        return self.last.variance - self.first.variance

    @property
    def within_uncertain(self) -> bool:
        return is_within(self.variance, (self.last.uncertainty - self.first.uncertainty).bound)


def variance_hours(shift: Shift, rundowns: Sequence[RundownFigures]) -> list[Hours]:
    """The spans between counts in which the tray's variance changed, in order.

    It takes a rundown that has a variance.
    """
    counts = [
        TrayCount("rundown", each.rundown.at, each.tray_variance, each.uncertainty, each.under_way)
        for each in sorted(rundowns, key=lambda each: (each.rundown.at, each.rundown.id))
        if each.tray_variance is not None and _stands(shift, each)
    ]
    if not counts:
        return []
    counts.insert(0, TrayCount("opener", min(shift.opened_at, counts[0].at), 0, Uncertainty()))
    if shift.closed_at and (variance := figures_of(shift).variance.tray) is not None:
        counts.append(TrayCount("closer", shift.closed_at, variance, uncertainty_of(shift)))
    return [hours for pair in pairwise(_borne_out(counts)) if (hours := Hours(*pair)).variance]


def _stands(shift: Shift, figures: RundownFigures) -> bool:
    # A closer can be dated back to before a rundown, which then counted the next shift's tray.
    rundown = figures.rundown
    return not rundown.voided_at and (shift.closed_at is None or rundown.at <= shift.closed_at)


def _borne_out(counts: list[TrayCount]) -> list[TrayCount]:
    """A count made while chips were on their way may be off by them. It parts hours only if a sure one agrees."""
    kept = [counts[0]]
    for place, count in enumerate(counts[1:], 1):
        next_sure = next((each for each in counts[place:] if not each.under_way), counts[-1])
        if count.variance in (kept[-1].variance, next_sure.variance):
            kept.append(count)
    return kept
