"""Raising a reconciliation's discrepancies as findings, so that they wait for an auditor."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from tables.actors import SYSTEM
from tables.books.sign_off import is_signed_off
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import DiscrepanciesFound
from tables.models import Finding, Table

# One edit can make every row of a table differ. The report lists the rest.
RAISED_AT_MOST = 20


class Alert(NamedTuple):
    """`gaming_day` is that of its shift, or else the last that the report covers."""

    gaming_day: date
    table: str | None
    detail: str


def raise_discrepancies(report: UUID, alerts: Sequence[Alert]) -> None:
    """None is raised twice while it is open. One that is resolved and still there is raised again."""
    if len(alerts) > RAISED_AT_MOST:
        more = f"The reconciliation found {len(alerts) - RAISED_AT_MOST:,} more discrepancies. Its report lists them."
        alerts = [*alerts[:RAISED_AT_MOST], Alert(alerts[-1].gaming_day, None, more)]
    with house_journal(by=SYSTEM) as journal:
        standing = Finding.objects.filter(code="discrepancy", status=Finding.Status.OPEN)
        known = set(standing.values_list("detail", flat=True))
        raised = [
            journal.finding(
                "discrepancy",
                each.detail,
                day=journal.today if is_signed_off(each.gaming_day) else min(each.gaming_day, journal.today),
                table=Table.objects.filter(code=each.table).first(),
                confidential=True,
            )
            for each in alerts
            if each.detail not in known
        ]
        if raised:
            journal.append(DiscrepanciesFound(report), raised=raised)
