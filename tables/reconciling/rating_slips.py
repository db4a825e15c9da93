"""A shift's rating slips, as its records made them."""

from collections.abc import Sequence
from uuid import UUID

from tables.books import rating_records
from tables.journal.payloads.rating_slips import RatingOpened, RatingSlipRecord
from tables.journal.records import AnyRecord
from tables.models import RatingSlip
from tables.models.rows import values_of
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row, stored_with


def check_rating_slips(check: Check, shift: Row, records: Sequence[AnyRecord]) -> None:
    """`shift` is its row as the journal tells it."""
    slips: dict[UUID | None, RatingSlip] = {}
    for record in records:
        if isinstance(data := record.data, RatingOpened):
            slips[record.subject] = RatingSlip(
                id=record.subject,
                table_id=shift["table_id"],
                shift_id=shift["id"],
                gaming_day=shift["gaming_day"],
                ruleset_id=check.ruleset_id(data.ruleset),
            )
        if isinstance(data, RatingSlipRecord) and record.subject in slips:
            rating_records.apply(slips[record.subject], data, record.time, record.by.name)
    check.compare(RatingSlip, values_of(slips.values()), stored_with(RatingSlip, "shift_id", [shift["id"]]))
