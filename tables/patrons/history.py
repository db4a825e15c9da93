"""A patron's earlier states, as the journal has them."""

from datetime import datetime
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from tables.journal.kinds import kinds_under
from tables.journal.payloads.patrons import CreditLimitSet, PatronState
from tables.journal.records import AnyRecord, read_record
from tables.models import Record


class LimitChange(NamedTuple):
    at: datetime
    by: str
    limit: int | None
    reason: str | None


def states_of(patron: UUID | None) -> list[tuple[AnyRecord, PatronState]]:
    """Each record of a patron with the state that it left, oldest first."""
    bodies = Record.objects.filter(subject=patron, kind__in=kinds_under(PatronState)).values_list(
        "body", flat=True
    )
    # Told to sort, the database might walk the whole journal.
    records = sorted(map(read_record, bodies), key=lambda each: each.number)
    return [(each, each.data) for each in records if isinstance(each.data, PatronState)]


def state_before(record: AnyRecord) -> PatronState | None:
    earlier = [state for each, state in states_of(record.subject) if each.number < record.number]
    return earlier[-1] if earlier else None


def limit_changes(patron: UUID) -> list[LimitChange]:
    """Each change to a patron's credit limit, oldest first. A merge can change it too."""
    return [
        LimitChange(record.time, record.by.name, after.credit_limit, reason_for_limit(after))
        for (_, before), (record, after) in pairwise(states_of(patron))
        if before.credit_limit != after.credit_limit
    ]


def reason_for_limit(state: PatronState) -> str | None:
    return state.reason if isinstance(state, CreditLimitSet) else "a merge"
