"""The payloads of a shift's records, from its opener to its sign-off."""

from datetime import date
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from tables.accounting.figures import Coverage, Figures
from tables.accounting.uncertainty import Uncertainty
from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount


class ShiftOpened(Timed):
    """Format 1 lacks the last two. `waiting` has the record numbers of the draws that came over with the shoe."""

    gaming_day: date
    rolled_from: UUID | None
    chips: ChipCount
    dealer: str | None
    coverage: Coverage
    game: str | UnsetType = UNSET
    waiting: list[int] | UnsetType = UNSET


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
    coupons: Amount | None = None


class ShiftCorrected(Struct, omit_defaults=True):
    """The base of what the exceptions report lists as corrections to shifts."""


class CoverageChanged(ShiftCorrected):
    """An `automatic` one is nobody's choice: its sender only sent the card or the round that caused it."""

    coverage: Coverage
    reason: str | None = None
    automatic: bool = False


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


class UnrecordedPlay(Struct):
    """It only moves a tray's difference between over/short and the patrons, as the shift's coverage calls for."""


class FindingResolved(Struct):
    note: str


class SelfReviewed(Struct):
    """The sender has resolved a finding, the record's subject, that concerns their own badge."""


class ShiftSignedOff(Figures):
    """The figures that were signed, and the sums behind `win.uncertain`."""

    uncertainty: Uncertainty = Uncertainty()


class DaySignedOff(Struct, omit_defaults=True):
    gaming_day: date
    note: str | None = None
