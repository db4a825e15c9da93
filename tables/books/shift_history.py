"""What a shift's row no longer holds, read from its journal: each earlier figure, and who changed it and why."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Generic, TypeVar

import msgspec

from tables.accounting.figures import Coverage
from tables.forms import ChipCount
from tables.journal.kinds import RecordKind
from tables.journal.payloads import shifts
from tables.journal.records import AnyRecord, read_record
from tables.models import Record, Shift

Value = TypeVar("Value")

_KINDS = (
    RecordKind.SHIFT_OPENED,
    RecordKind.OPENER_CORRECTED,
    RecordKind.SHIFT_CLOSED,
    RecordKind.CLOSER_CORRECTED,
    RecordKind.COVERAGE_CHANGED,
    RecordKind.COUNT_REVERSED,
    RecordKind.SHIFT_SIGNED_OFF,
)


@dataclass(frozen=True)
class Entered(Generic[Value]):
    """`at` is the server's time."""

    value: Value
    by: str
    at: datetime
    reason: str | None
    after_sign_off: bool


@dataclass
class ShiftHistory:
    """Each list is oldest first."""

    openers: list[Entered[ChipCount]] = field(default_factory=list)
    closers: list[Entered[ChipCount]] = field(default_factory=list)
    coverages: list[Entered[Coverage]] = field(default_factory=list)
    count_reversals: list[Entered[None]] = field(default_factory=list)
    signed_off_at: datetime | None = None

    def take(self, record: AnyRecord) -> None:
        match data := record.data:
            case shifts.ShiftOpened():
                self.openers.append(self._entered(record, data.chips))
                self.coverages.append(self._entered(record, data.coverage))
            case shifts.ShiftClosed():
                self.closers.append(self._entered(record, data.chips))
                if data.coverage and self.coverages and data.coverage != self.coverages[-1].value:
                    self.coverages.append(self._entered(record, data.coverage))
            case shifts.OpenerCorrected():
                self.openers.append(self._entered(record, data.chips, data.reason))
            case shifts.CloserCorrected():
                self.closers.append(self._entered(record, data.chips, data.reason))
            case shifts.CoverageChanged():
                entered = self._entered(record, data.coverage, data.reason)
                self.coverages.append(replace(entered, by="Pitbook") if data.automatic else entered)
            case shifts.CountReversed():
                self.count_reversals.append(self._entered(record, None, data.reason))
            case shifts.ShiftSignedOff():
                self.signed_off_at = record.time

    def _entered(self, record: AnyRecord, value: Value, reason: str | None = None) -> Entered[Value]:
        return Entered(value, record.by.name, record.time, reason, self.signed_off_at is not None)


def history_of(shift: Shift) -> ShiftHistory:
    history = ShiftHistory()
    for _, body in sorted(
        Record.objects.filter(shift=shift.id, kind__in=_KINDS).values_list("number", "body")
    ):
        with suppress(msgspec.DecodeError):  # The reconciliation names a record that cannot be read.
            history.take(read_record(body))
    return history
