"""Reading from the journal how a shift's coverage has changed."""

from collections.abc import Iterator

from tables.accounting.figures import Coverage
from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import CoverageChanged, ShiftClosed, ShiftOpened
from tables.journal.records import AnyRecord, read_record
from tables.models import Record, Shift

_KINDS = (RecordKind.SHIFT_OPENED, RecordKind.SHIFT_CLOSED, RecordKind.COVERAGE_CHANGED)


def was_full_once_closed(shift: Shift) -> bool:
    """Whether its tray's difference has ever stood as a variance."""
    closed = False
    for record, _, coverage in _changes(shift):
        closed |= isinstance(record.data, ShiftClosed)
        if closed and coverage == "full":
            return True
    return False


def lowering_closer(shift: Shift) -> AnyRecord | None:
    """The record of its closer, if that lowered a full coverage."""
    lowered = (record for record, before, after in _changes(shift) if before == "full" != after)
    return next((record for record in lowered if isinstance(record.data, ShiftClosed)), None)


def _changes(shift: Shift) -> Iterator[tuple[AnyRecord, Coverage | None, Coverage | None]]:
    """Each record that can set the coverage, with what that was before it and after it."""
    records = Record.objects.filter(shift=shift.id, kind__in=_KINDS).order_by("number")
    coverage = None
    for record in map(read_record, records.values_list("body", flat=True)):
        data = record.data
        assert isinstance(data, ShiftOpened | ShiftClosed | CoverageChanged), (
            "only these kinds were asked for"
        )
        before, coverage = coverage, data.coverage or coverage
        yield record, before, coverage
