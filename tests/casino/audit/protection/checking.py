"""The worker's turn, and the reconciliation's look at what it stored."""

from collections import Counter

from casino.audit.protection.closed_shoes import study_closed_shoes
from casino.audit.protection.expected import expected_rows
from casino.audit.protection.following import follow_journals
from tables.models import Shift, Shoe


def study():
    assert follow_journals(seconds=600)
    while Shoe.objects.filter(closed_at__isnull=False, studied=False).exists():
        study_closed_shoes()


def columns(row):
    fields = [field.attname for field in row._meta.concrete_fields if not field.primary_key]
    return (type(row).__name__, *(getattr(row, name) for name in fields))


def departing_rows():
    """Those that are stored and not expected, or expected and not stored."""
    found = Counter()
    for shift in Shift.objects.all():
        for rows, stored, key in expected_rows(shift.id):
            assert len({tuple(getattr(row, name) for name in key) for row in rows}) == len(rows)
            found.update(map(columns, rows))
            found.subtract(map(columns, stored))
    return [row for row, count in found.items() if count]
