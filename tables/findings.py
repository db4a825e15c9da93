"""Resolving a finding, with the auditor's note."""

from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import Form
from tables.journal.locked_house import house_journal
from tables.journal.locked_table import lock_table
from tables.journal.payloads.shifts import FindingResolved
from tables.models import Finding
from tables.values.text import Reason


class Resolution(Form):
    """What the auditor found out."""

    note: Reason


def resolve_finding(finding: Finding, form: Resolution, *, by: Actor) -> Finding:
    with lock_table(finding.table.code, by=by) if finding.table else house_journal(by=by) as journal:
        finding.refresh_from_db()
        if finding.status != Finding.Status.OPEN:
            raise WrongState("finding_closed", f"This finding is {finding.status} already.")
        finding.status, finding.note = Finding.Status.RESOLVED, form.note
        finding.resolved_at, finding.resolved_by = journal.now, by.name
        finding.save()
        journal.append(FindingResolved(form.note), shift=finding.shift, subject=finding.id)
    return finding
