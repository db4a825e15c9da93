"""The payloads of a shift's records, from its opener to its sign-off."""

from datetime import date
from uuid import UUID

from msgspec import Struct

from tables.accounting.figures import Coverage, Figures
from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount


class ShiftOpened(Timed):
    gaming_day: date
    rolled_from: UUID | None
    chips: ChipCount
    dealer: str | None
    coverage: Coverage


class ShiftClosed(Timed, omit_defaults=True):
    chips: ChipCount
    coverage: Coverage | None = None
    roll: bool = False
    dealer: str | None = None


class DealerChanged(Timed, omit_defaults=True):
    dealer: str


class Countersigned(Timed):
    paper: str


class BoxCounted(Timed, omit_defaults=True):
    cash: Amount


class ShiftCorrected(Struct, omit_defaults=True):
    """The base of what the exceptions report lists as corrections to shifts."""


class CoverageChanged(ShiftCorrected):
    coverage: Coverage
    reason: str | None = None


class OpenerCorrected(ShiftCorrected):
    chips: ChipCount
    reason: str


class CloserCorrected(ShiftCorrected):
    chips: ChipCount
    reason: str


class CountReversed(ShiftCorrected):
    reason: str


class OpenerRebooked(Struct):
    """The closer before it was corrected, so this opener differs from the books by another amount."""

    reason: str


class VariancesChanged(Struct):
    """It only raises or supersedes the findings of a shift's variances."""


class FindingResolved(Struct):
    note: str


class ShiftSignedOff(Figures):
    """The figures that were signed."""


class DaySignedOff(Struct, omit_defaults=True):
    gaming_day: date
    note: str | None = None
