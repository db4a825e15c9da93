"""The worker's turn, and the reconciliation's look at what it stored."""

from casino.audit.protection.closed_shoes import study_closed_shoes
from casino.audit.protection.expected import expected_rows
from casino.audit.protection.following import follow_journals
from tables.models import Shift, Shoe
from tables.reconciling.comparing import compare
from tables.reconciling.stored import stored


def study():
    assert follow_journals(seconds=600)
    while Shoe.objects.filter(closed_at__isnull=False, studied=False).exists():
        study_closed_shoes()


def departing_rows():
    return [
        fault
        for shift in Shift.objects.all()
        for rows, kept in expected_rows(shift.id)
        for fault in compare(kept.model, rows, stored(kept))
    ]
