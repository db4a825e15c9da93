"""A shift's rundowns, as its records made them."""

from collections.abc import Sequence
from uuid import UUID

from tables.journal.payloads.rundowns import RundownTaken, RundownVoided
from tables.journal.records import AnyRecord
from tables.models import Rundown
from tables.reconciling.checking import Check, when
from tables.reconciling.stored import Row, stored_with


def check_rundowns(check: Check, shift_id: UUID, records: Sequence[AnyRecord]) -> None:
    rows: dict[UUID | None, Row] = {}
    for record in records:
        match data := record.data:
            case RundownTaken():
                rows[record.subject] = _taken(record, data)
            case RundownVoided():
                void = {"voided_at": record.time, "voided_by": record.by.name, "reason": data.reason}
                rows.get(record.subject, {}).update(void)
    check.compare(Rundown, rows.values(), stored_with(Rundown, "shift_id", [shift_id]))


def _taken(record: AnyRecord, data: RundownTaken) -> Row:
    return {
        "id": record.subject,
        "shift_id": record.shift,
        "chips": data.chips,
        "tray": data.chips.cents,
        "at": min(when(record), record.time),
        "entered_at": record.time,
        "by": record.by.name,
        "badge": record.by.badge,
        "reference": data.reference,
        "win_as_entered": data.win_so_far,
        "variance_as_entered": data.tray_variance,
        **dict.fromkeys(("voided_at", "voided_by", "reason")),
    }
