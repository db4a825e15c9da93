"""Tell which kept reports are out of date: something was recorded for their days after they were asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, OuterRef, Subquery

from casino.audit.models import Report
from casino.audit.reports.kinds import KINDS
from tables.journal.kinds import RecordKind
from tables.models import CardLink, Record, Shift, SignOff, Table
from tables.models.journal import DAY_IN_BODY, HOUSE_JOURNAL, NEWEST_FIRST, recorded_after
from tables.reconciling.days import booked_to
from tables.values.gaming_day import EARLIEST


class _Change(NamedTuple):
    """The last record of a shift, or of what a day has outside its shifts. The house's own have no `table`."""

    day: date
    table: str | None
    at: datetime
    signs_off: bool = False

    def outdates(self, report: Report) -> bool:
        return self.at > report.requested_at and (self.signs_off or report.table in (None, self.table))


def out_of_date(reports: Sequence[Report], *, ignoring: Collection[str] = ()) -> set[UUID]:
    """The ids of those that are done and out of date. Records of the kinds in `ignoring` do not count.

    What follows a day's sign-off is booked to a later day, so a report that was asked for after it stays true.
    """
    done = [each for each in reports if each.status == Report.Status.DONE]
    if not done:
        return set()
    days = min(map(_first_day, done)), max(each.to_day for each in done)
    since = min(each.requested_at for each in done)
    signed = dict(SignOff.objects.filter(gaming_day__range=days).values_list("gaming_day", "at"))

    def could_change(day: date, report: Report) -> bool:
        was_final = day in signed and signed[day] <= report.requested_at
        return _first_day(report) <= day <= report.to_day and not was_final

    final = [day for day in signed if not any(could_change(day, report) for report in done)]
    changes: dict[date, list[_Change]] = defaultdict(list)
    # A reconciliation raises its own discrepancies.
    for change in _changes(days, final, since, [*ignoring, RecordKind.DISCREPANCIES]):
        changes[change.day].append(change)
    relinked = _last_relinked(since) if any(KINDS[each.kind].by_patron for each in done) else since

    def has_old_links(report: Report) -> bool:
        if not KINDS[report.kind].by_patron or relinked <= report.requested_at:
            return False
        length = (report.to_day - report.from_day).days + 1
        return any(could_change(report.from_day + timedelta(passed), report) for passed in range(length))

    return {
        report.id
        for report in done
        if has_old_links(report)
        or any(each.outdates(report) for day in changes if could_change(day, report) for each in changes[day])
    }


def _last_relinked(since: datetime) -> datetime:
    """When a card was last given to a patron or taken off one, if that is later than `since`."""
    kinds = (RecordKind.PATRON_ADDED, RecordKind.PATRON_CHANGED)
    changed = Record.objects.filter(journal=HOUSE_JOURNAL, kind__in=kinds, time__gt=since).values("subject")
    times = CardLink.objects.filter(patron__in=changed).aggregate(Max("linked_at"), Max("unlinked_at"))
    return max([since, *filter(None, times.values())])


def _first_day(report: Report) -> date:
    return EARLIEST if KINDS[report.kind].carries_forward else report.from_day


def _changes(
    days: tuple[date, date], final: list[date], since: datetime, ignoring: Collection[str]
) -> Iterator[_Change]:
    latest = Record.objects.filter(recorded_after(since), shift=OuterRef("id")).exclude(kind__in=ignoring)
    shifts = Shift.objects.filter(gaming_day__range=days).exclude(gaming_day__in=final)
    last_at = Subquery(latest.order_by(*NEWEST_FIRST).values("time")[:1])
    for day, table, at in shifts.values_list("gaming_day", "table__code", last_at):
        if at:
            yield _Change(day, table, at)
    # The cage's entries, sign-offs, and corrections to earlier days.
    codes = dict(Table.objects.values_list("id", "code"))
    others = booked_to(days).filter(time__gt=since).exclude(kind__in=ignoring).annotate(day=DAY_IN_BODY)
    for written, journal, kind, at in others.values_list("day", "journal", "kind").annotate(Max("time")):
        yield _Change(date.fromisoformat(written), codes.get(journal), at, kind == RecordKind.DAY_SIGNED_OFF)
