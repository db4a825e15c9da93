"""What kept reports found wrong with the records, and what the reconciliations last said of each gaming day."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

from django.db.models import Q
from msgspec import DecodeError, Struct

from casino.audit.models import Report
from casino.audit.reports.after_sign_off import REVIEWING
from casino.audit.reports.kinds import reconciliation, trial_balance
from casino.audit.reports.staleness import out_of_date
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import DiscrepanciesFound
from tables.journal.records import Envelope
from tables.models import Finding, Record
from tables.models.journal import HOUSE_JOURNAL
from tables.values import codec


class _Shift(Struct):
    id: UUID
    gaming_day: date


class _Discrepancy(Struct):
    shift: UUID | None = None


class Faults(Struct):
    """The part of a report's result that says whether the records agree."""

    balanced: bool = True
    shifts: list[_Shift] = []
    discrepancies: list[_Discrepancy] = []

    def discrepancies_on(self, day: date) -> int:
        """One that is in none of the report's shifts, such as in the set-up, casts doubt on all of its days."""
        days: dict[UUID | None, date] = {each.id: each.gaming_day for each in self.shifts}
        return sum(days.get(each.shift, day) == day for each in self.discrepancies)


def faults_of(reports: Iterable[Report]) -> dict[UUID, Faults]:
    """By the id of each report that found any. The others' results, which can be large, stay in the database."""
    differs = Q(kind=reconciliation.KIND.name) & ~Q(result__endswith='"discrepancies":[]}')
    unbalanced = Q(kind=trial_balance.KIND.name, result__contains='"balanced":false')
    rows = Report.objects.filter(
        differs | unbalanced, id__in=[each.id for each in reports], result__isnull=False
    )
    found = {id_: codec.decode(result or "", Faults) for id_, result in rows.values_list("id", "result")}
    return {id_: each for id_, each in found.items() if each.discrepancies or not each.balanced}


@dataclass
class Verdict:
    """`report` is the latest reconciliation of the whole house that covers the day and is done.

    `found` has each report whose discrepancies stand, with their number: that one, or a later one of one table.
    `attempt` is a later one of the whole house that is under way, or has failed.
    """

    report: Report | None = None
    out_of_date: bool = False
    found: list[tuple[Report, int]] = field(default_factory=list)
    attempt: Report | None = None

    @property
    def discrepancies(self) -> int:
        # A report of one table may repeat what the house's found.
        return max((number for _, number in self.found), default=0)


def verdicts(days: Collection[date]) -> dict[date, Verdict]:
    """In a fixed number of queries. Reconciliations that an auditor asked for count as the scheduled ones do."""
    if not days:
        return {}
    reports = Report.objects.filter(
        kind=reconciliation.KIND.name, from_day__lte=max(days), to_day__gte=min(days), cancelled_by=None
    )
    newest_first = list(reports.defer("result").order_by("-id"))
    found = {day: Verdict() for day in days}
    # For each day, its latest report of each table and of the house.
    latest: dict[date, dict[str | None, Report]] = {day: {} for day in days}
    for report in newest_first:
        for day, verdict in found.items():
            if verdict.report or not report.from_day <= day <= report.to_day:
                continue
            if report.status == Report.Status.DONE:
                latest[day].setdefault(report.table, report)
                verdict.report = latest[day].get(None)
            elif not report.table:
                verdict.attempt = verdict.attempt or report
    faults = faults_of({report for its in latest.values() for report in its.values()})
    stale = out_of_date([each.report for each in found.values() if each.report], ignoring=REVIEWING)
    for day, verdict in found.items():
        verdict.out_of_date = verdict.report is not None and verdict.report.id in stale
        for report in latest[day].values():
            if report.id in faults and (number := faults[report.id].discrepancies_on(day)):
                verdict.found.append((report, number))
    return found


def report_that_raised(finding: Finding) -> UUID | None:
    """The reconciliation that found a `discrepancy`."""
    if finding.code != "discrepancy":
        return None
    records = Record.objects.filter(
        journal=HOUSE_JOURNAL, time=finding.raised_at, kind=RecordKind.DISCREPANCIES
    )
    # A house with a discrepancy may have lost the record, or have it changed.
    with suppress(Record.DoesNotExist, DecodeError):
        return codec.decode(records.earliest("number").body, Envelope[DiscrepanciesFound]).data.report
    return None
