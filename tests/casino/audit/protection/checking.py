"""The worker's turn, and the reconciliation's look at what it stored."""

from casino.audit.protection.closed_shoes import study_closed_shoes
from casino.audit.protection.following import follow_journals
from casino.audit.reports.kinds.reconciliation.checks import of_shift
from tables.models import Shift, Shoe


def study():
    assert follow_journals(seconds=600)
    while Shoe.objects.filter(closed_at__isnull=False, studied=False).exists():
        study_closed_shoes()


def departing_rows():
    found = [each for shift in Shift.objects.all() for each in of_shift(shift.id)[1]]
    return [each for each in found if each.model in ("audit_rating", "audit_theory")]
