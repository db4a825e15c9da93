"""A rundown's figures, by all that is known now of what had happened by its time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from tables.accounting.figures import is_within
from tables.accounting.shift_figures import takings_at_rundown, tray_variance_of, uncertainty_of
from tables.accounting.uncertainty import Uncertainty
from tables.books.tray_changes import TrayChange, changes_since
from tables.forms import ChipCount
from tables.models import Rundown, Shift


@dataclass(frozen=True)
class RundownFigures:
    """`under_way` are the rounds and slips whose chips may or may not have been in the tray.

    `uncertainty` is that of the inferred rounds up to its time.
    """

    rundown: Rundown
    win_so_far: int
    tray_variance: int | None
    under_way: list[TrayChange]
    uncertainty: Uncertainty

    @property
    def uncertain(self) -> int:
        return self.uncertainty.bound

    @property
    def tray_within_uncertain(self) -> bool:
        return is_within(self.tray_variance, self.uncertain)

    @property
    def chips(self) -> ChipCount:
        """In the order of their denominations, which the database does not keep."""
        return ChipCount.parse(self.rundown.chips)


def work_out(shift: Shift, rundowns: Sequence[Rundown]) -> list[RundownFigures]:
    """Of some of a shift's rundowns, in their order. Read the shift in the same snapshot, or under its lock."""
    if not rundowns:
        return []
    changes = changes_since({shift: min(each.at for each in rundowns)})[shift.id]
    found = {each.rundown.id: each for each in _going_back(shift, rundowns, changes)}
    return [found[each.id] for each in rundowns]


def last_wins(shifts: Iterable[UUID]) -> dict[UUID, tuple[Rundown, int]]:
    """Each shift's last rundown that stands, with its win so far. That takes no round, and a few queries."""
    standing = Rundown.objects.filter(shift__in=shifts, voided_at=None).select_related("shift__table")
    last = list(standing.order_by("shift", "-at", "-id").distinct("shift"))
    if not last:
        return {}
    changes = changes_since({each.shift: each.at for each in last}, rounds=False)
    return {
        each.shift_id: (each, figures.win_so_far)
        for each in last
        for figures in _going_back(each.shift, [each], changes[each.shift_id])
    }


def _going_back(
    shift: Shift, rundowns: Sequence[Rundown], changes: list[TrayChange]
) -> Iterator[RundownFigures]:
    """From the shift's running sums, so that a recent rundown costs the same however long the shift has run."""
    booked = sorted(((each.at, each.sums) for each in changes if each.at), key=lambda each: each[0])
    later: Counter[str] = Counter()
    for rundown in sorted(rundowns, key=lambda each: each.at, reverse=True):
        while booked and booked[-1][0] > rundown.at:
            later.update(booked.pop()[1])
        takings = takings_at_rundown(shift, rundown.tray, later)
        under_way = [each for each in changes if each.under_way(rundown.at)]
        variance = tray_variance_of(shift, takings)
        uncertainty = uncertainty_of(shift) - Uncertainty(later["uncertain"], later["uncertain_squares"])
        yield RundownFigures(rundown, takings.win_so_far, variance, under_way, uncertainty)
