"""Resolving a finding, with the auditor's note."""

from contextlib import nullcontext

from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import Form
from tables.journal.locked_house import house_journal, the_house
from tables.journal.locked_table import lock_table
from tables.journal.payloads.shifts import FindingResolved, SelfReviewed
from tables.journal.people import badges_concerned
from tables.journal.writing import Journal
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
        own = by.badge.casefold() in badges_concerned(finding)
        if own and finding.code == "self_review":
            raise WrongState("same_person", "This is about your own review. Another person must resolve it.")
        finding.status, finding.note = Finding.Status.RESOLVED, form.note
        finding.resolved_at, finding.resolved_by = journal.now, by.name
        finding.save()
        journal.append(FindingResolved(form.note), shift=finding.shift, subject=finding.id)
        if own:
            # A finding of no shift is the house's, even if it names a table.
            with nullcontext(journal) if finding.shift or not finding.table else house_journal(by=by) as its:
                _raise_self_review(its, finding)
    return finding


def _raise_self_review(journal: Journal, finding: Finding) -> None:
    shift, by = finding.shift, journal.by
    review = journal.finding(
        "self_review",
        f"{by.name} resolved a finding that concerns their own badge, {by.badge}: {finding.detail}",
        day=shift.gaming_day if shift and not shift.signed_off else the_house().gaming_day(journal.now),
        table=finding.table,
        shift=shift,
        amount=finding.amount,
        confidential=True,
    )
    journal.append(SelfReviewed(), shift=shift, subject=finding.id, raised=[review])
