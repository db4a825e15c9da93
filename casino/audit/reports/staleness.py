"""Tell which kept reports are out of date: something was recorded for their days after they were asked for."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, OuterRef, Subquery

from casino.audit.models import Report
from casino.audit.reports.kinds import KINDS
from tables.journal.kinds import RecordKind
from tables.models import Record, Shift, SignOff, Table
from tables.models.journal import DAY_IN_BODY
from tables.reconciling.days import booked_to
from tables.values.gaming_day import EARLIEST


class _Change(NamedTuple):
    """The last record of a shift, or of what a day has outside its shifts. The house's own have no `table`."""

    day: date
    table: str | None
    at: datetime
    signs_off: bool = False


def out_of_date(reports: Sequence[Report], *, ignoring: Collection[str] = ()) -> set[UUID]:
    """The ids of those that are done and out of date. Records of the kinds in `ignoring` do not count.

    What follows a day's sign-off is booked to a later day, so a report that was asked for after it stays true.
    """
    done = [each for each in reports if each.status == Report.Status.DONE]
    if not done:
        return set()
    days = min(map(_first_day, done)), max(each.to_day for each in done)
    since = min(each.requested_at for each in done)
    # A reconciliation raises its own discrepancies.
    changes = list(_changes(days, since, [*ignoring, RecordKind.DISCREPANCIES]))
    signed = dict(
        SignOff.objects.filter(gaming_day__range=days, at__gt=since).values_list("gaming_day", "at")
    )

    def outdates(change: _Change, report: Report) -> bool:
        was_final = change.day in signed and signed[change.day] <= report.requested_at
        return (
            change.at > report.requested_at
            and _first_day(report) <= change.day <= report.to_day
            and (change.signs_off or report.table in (None, change.table))
            and not was_final
        )

    return {report.id for report in done if any(outdates(change, report) for change in changes)}


def _first_day(report: Report) -> date:
    return EARLIEST if KINDS[report.kind].carries_forward else report.from_day


def _changes(days: tuple[date, date], since: datetime, ignoring: Collection[str]) -> Iterator[_Change]:
    final = SignOff.objects.filter(at__lte=since).values("gaming_day")
    latest = Record.objects.filter(shift=OuterRef("id"), time__gt=since).exclude(kind__in=ignoring)
    shifts = Shift.objects.filter(gaming_day__range=days).exclude(gaming_day__in=final)
    last_at = Subquery(latest.order_by("-time").values("time")[:1])
    for day, table, at in shifts.values_list("gaming_day", "table__code", last_at):
        if at:
            yield _Change(day, table, at)
    # The cage's entries, sign-offs, and corrections to earlier days.
    codes = dict(Table.objects.values_list("id", "code"))
    others = booked_to(days).filter(time__gt=since).exclude(kind__in=ignoring).annotate(day=DAY_IN_BODY)
    for written, journal, kind, at in others.values_list("day", "journal", "kind").annotate(Max("time")):
        yield _Change(date.fromisoformat(written), codes.get(journal), at, kind == RecordKind.DAY_SIGNED_OFF)
