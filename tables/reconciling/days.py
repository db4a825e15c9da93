"""Which shifts some gaming days have, and comparing what those days have outside them.

That is the cage's entries, the sign-offs, the house's findings and every entry that corrects a signed-off day.
"""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from ledger.models import Entry
from tables.journal.kinds import RecordKind, kinds_under
from tables.journal.payloads.markers import MarkerRecord
from tables.journal.payloads.patrons import PatronState
from tables.journal.payloads.shifts import DaySignedOff
from tables.journal.records import HOUSE, AnyRecord
from tables.models import Exchange, Finding, House, Marker, Record, Round, Shift, SignOff, Table
from tables.models.journal import DAY_IN_BODY, FOUND_BY_DAY, HOUSE_JOURNAL
from tables.reconciling.checking import Check
from tables.reconciling.entries import check_entries
from tables.reconciling.exchanges import check_exchanges
from tables.reconciling.findings import finding_rows, resolutions_of
from tables.reconciling.stored import stored

Days = tuple[date, date]
Span = tuple[datetime, datetime]


def shifts_to_check(days: Days, table: str | None) -> set[UUID]:
    """Every shift that the journal or any row books something to on these days, so that none can hide."""
    told: dict[Any, int] = dict(booked_to(days).values_list("shift", "journal"))
    ids: set[Any] = {
        *told,
        *Shift.objects.filter(gaming_day__range=days).values_list("id", flat=True),
        *Round.objects.filter(gaming_day__range=days).values_list("shift", flat=True).distinct(),
        *Finding.objects.filter(gaming_day__range=days).values_list("shift", flat=True).distinct(),
        *Entry.objects.filter(day__range=days).values_list("period", flat=True).distinct(),
    }
    if table:
        its = Table.objects.filter(code=table).values_list("id", flat=True).first()
        kept = Shift.objects.filter(id__in=ids, table=its).values_list("id", flat=True)
        ids = {*kept, *(id_ for id_, journal in told.items() if journal == its)}
    return {id_ for id_ in ids if id_}


def span_of(days: Days) -> Span:
    house = House.objects.get()
    return house.start_of(days[0]), house.start_of(days[1] + timedelta(days=1))


def house_records_in(check: Check, span: Span) -> list[AnyRecord]:
    """Those written in this time, with the one before and the one after, so that no gap lies between two days.

    Patrons' records are left to their own check, which reads a few at a time: a house may add all in one day.
    """
    house = Record.objects.filter(journal=HOUSE_JOURNAL)
    numbers = house.values_list("number", flat=True)
    before = numbers.filter(time__lt=span[0]).order_by("-time").first() or 1
    after = (
        numbers.filter(time__gt=span[1]).order_by("time").first() or numbers.order_by("number").last() or 1
    )
    ends = [before, after, *numbers.filter(time__range=span)]
    check.hold_numbers(HOUSE_JOURNAL, min(ends), max(ends))
    written = house.filter(number__range=(min(ends), max(ends)))
    return check.read(written.exclude(kind__in=kinds_under(PatronState), subject__isnull=False))


def check_days(check: Check, days: Days, span: Span, written: Sequence[AnyRecord]) -> None:
    """`written` are the house's records of that time: format 1 does not give the day of a finding."""
    exchanges = stored(
        Exchange.objects.filter(
            Q(gaming_day__range=days) | Q(at__range=span) | Q(reversed_at__range=span)
        ).exclude(shift__gaming_day__range=days)
    )
    booked = check.read(booked_to(days).exclude(kind=RecordKind.SHIFT_OPENED))
    subjects = {each.subject for each in booked if each.posted and each.journal == HOUSE}
    pointed_to = check.read(Record.objects.filter(subject__in=subjects | {row["id"] for row in exchanges}))
    signed = {each.subject for each in written if isinstance(each.data, MarkerRecord)}
    markers = Marker.objects.filter(
        Q(issued_at__range=span) | Q(id__in=subjects | signed) | Q(asking__isnull=False)
    )
    check_exchanges(check, pointed_to, exchanges, stored(markers))
    check_entries(check, booked, stored(Entry.objects.filter(day__range=days, period=None)))

    sign_offs = [
        {
            "gaming_day": data.gaming_day,
            "by": each.by.name,
            "badge": each.by.badge,
            "at": each.time,
            "note": data.note,
        }
        for each in booked
        if isinstance(data := each.data, DaySignedOff)
    ]
    check.compare(SignOff, sign_offs, stored(SignOff.objects.filter(gaming_day__range=days)))

    findings = stored(Finding.objects.filter(gaming_day__range=days, shift=None))
    raising = Record.objects.filter(journal=HOUSE_JOURNAL, time__in={row["raised_at"] for row in findings})
    records = [each for each in _once(written, booked, check.read(raising)) if each.journal == HOUSE]
    check.compare(Finding, finding_rows(check, records, resolutions_of(check, records)), findings)


def booked_to(days: Days) -> QuerySet[Record]:
    """The openers, the house's records and the corrections whose own bytes name one of these days."""
    records = Record.objects.filter(FOUND_BY_DAY, kind__in=RecordKind.__members__.values())
    return records.alias(day=DAY_IN_BODY).filter(day__gte=str(days[0]), day__lte=str(days[1]))


def _once(*lists: Sequence[AnyRecord]) -> list[AnyRecord]:
    return list({(each.journal, each.number): each for records in lists for each in records}.values())
