"""Reading from the journal whether a shift's coverage was lowered after its closer."""

from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import CoverageChanged, ShiftClosed, ShiftOpened
from tables.journal.records import read_record
from tables.models import Record, Shift

_KINDS = (RecordKind.SHIFT_OPENED, RecordKind.SHIFT_CLOSED, RecordKind.COVERAGE_CHANGED)


def was_full_once_closed(shift: Shift) -> bool:
    """Whether its tray's difference has ever stood as a variance."""
    bodies = (
        Record.objects.filter(shift=shift.id, kind__in=_KINDS)
        .order_by("number")
        .values_list("body", flat=True)
    )
    coverage, closed = None, False
    for data in (read_record(body).data for body in bodies):
        assert isinstance(data, ShiftOpened | ShiftClosed | CoverageChanged), (
            "only these kinds were asked for"
        )
        coverage, closed = data.coverage or coverage, closed or isinstance(data, ShiftClosed)
        if closed and coverage == "full":
            return True
    return False
