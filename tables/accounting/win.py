"""The formulas for drop, win and the expected tray, for amounts in Python and for columns in SQL alike."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Generic, Self, TypeVar

from django.db.models import F
from django.db.models.expressions import Combinable

Number = TypeVar("Number", int, Combinable)


@dataclass(frozen=True)
class Takings(Generic[Number]):
    """The amounts of a shift, or what a correction changes them by. Each is named as the shift's column."""

    opener: Number
    closer: Number
    fills: Number
    credits: Number
    buy_ins: Number
    cash: Number
    markers: Number
    due: Number
    mispays: Number

    @classmethod
    def of(cls, amount: Callable[[str], Number]) -> Self:
        return cls(*(amount(each.name) for each in fields(cls)))

    @property
    def paid_win(self) -> Number:
        return self.due + self.mispays

    @property
    def expected_tray(self) -> Number:
        return self.opener + self.fills - self.credits - self.buy_ins + self.paid_win

    @property
    def tray_difference(self) -> Number:
        return self.closer - self.expected_tray

    @property
    def drop(self) -> Number:
        return self.cash + self.markers

    @property
    def counted_win(self) -> Number:
        return self.win_with(self.drop)

    @property
    def win_so_far(self) -> Number:
        """In mid-shift, a rundown stands in for the closer."""
        return self.win_with(self.buy_ins)

    def win_with(self, drop: Number) -> Number:
        """Until the box is counted, the buy-ins can stand in for the drop."""
        return self.closer + self.credits + drop - self.opener - self.fills


# For queries over shifts.
COLUMNS = Takings[Combinable].of(F)
