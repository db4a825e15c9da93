"""The days and table that an exceptions report covers, and the fields of one exception."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.guesses import Guesses
from ledger.models import Entry
from tables.journal.kinds import RecordKind
from tables.journal.records import AnyRecord, read_record
from tables.models import House, Record, Shift
from tables.models.journal import HOUSE_JOURNAL
from tables.values.money import Amount


class Irregularity(Struct, kw_only=True):
    """One exception. `subject` is the id of its finding or paper, and `number` its round's."""

    code: str
    gaming_day: date
    at: datetime
    by: str | None
    detail: str
    table: str | None = None
    shift: UUID | None = None
    subject: UUID | None = None
    round: UUID | None = None
    number: int | None = None
    amount: Amount | None = None
    dealer: str | None = None
    player: str | None = None
    status: str | None = None
    resolved_by: str | None = None
    resolved_at: datetime | None = None
    note: str | None = None
    guesses: Guesses = []


class Scope:
    """The days and table of a report. What has a time and no gaming day belongs to it from `start` to `end`."""

    def __init__(self, report: Report) -> None:
        self.house, self.now = House.objects.get(), timezone.now()
        self.days, self.table, self.shifts = report.days, report.table, report.shifts()
        self.start = self.house.start_of(report.from_day)
        self.end = self.house.start_of(report.to_day + timedelta(days=1))

    def at_table(self, lookup: str = "table__code") -> Q:
        return Q(**{lookup: self.table}) if self.table else Q()

    def house_records(self, *kinds: RecordKind) -> Iterator[AnyRecord]:
        records = Record.objects.filter(
            journal=HOUSE_JOURNAL, kind__in=kinds, time__gte=self.start, time__lt=self.end
        )
        return map(read_record, records.order_by("time", "number").values_list("body", flat=True).iterator())

    def of_record(self, record: AnyRecord, **fields: Any) -> Irregularity:
        day = self.house.gaming_day(record.time)
        return Irregularity(
            gaming_day=day, at=record.time, by=record.by.name, subject=record.subject, **fields
        )

    def shifts_changed(self) -> QuerySet[Shift]:
        """Its own, and the signed-off ones that its days have booked a correction to."""
        corrected = Entry.objects.filter(day__range=self.days, corrects__isnull=False).values("corrects")
        return Shift.objects.filter(self.at_table(), Q(gaming_day__range=self.days) | Q(id__in=corrected))


def of_shift(shift: Shift, **fields: Any) -> Irregularity:
    fields.setdefault("gaming_day", shift.gaming_day)
    return Irregularity(table=shift.table.code, shift=shift.id, **fields)
