"""Comparing the feed's stored events with those that the journals call for."""

from collections.abc import Iterable
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from casino.audit.activity.events import Event, event_of_report, events_of
from casino.audit.models import Activity, Gathered, Report
from tables.journal.records import Envelope
from tables.reconciling.checking import Check
from tables.reconciling.days import Span
from tables.reconciling.stored import stored


class ExpectedEvents:
    """Give it records, then compare, all in one snapshot. Those that wait to be gathered call for nothing yet."""

    def __init__(self, check: Check) -> None:
        self._check = check
        self._events: dict[UUID, Event] = {}
        self._through = cache(_gathered_through)

    def take(self, records: Iterable[Envelope[Any]]) -> None:
        for record in records:
            if record.number <= self._through(self._check.journal_id(record.journal)):
                for event in events_of(record):
                    self._events.setdefault(event.id, event)

    def compare_shift(self, shift: UUID) -> None:
        self._compare(Activity.objects.filter(shift=shift))

    def compare_house(self, span: Span, written: Iterable[Envelope[Any]]) -> None:
        """The events of this time that belong to no shift."""
        self.take(each for each in written if each.shift is None and span[0] <= each.time <= span[1])
        reports = Report.objects.filter(
            status=Report.Status.DONE, announced=True, finished_at__range=span
        ).defer("result")
        self._events |= {event.id: event for event in map(event_of_report, reports)}
        self._compare(Activity.objects.filter(shift=None, timestamp__range=span))

    def _compare(self, kept: QuerySet[Activity]) -> None:
        self._check.compare(Activity, (each._asdict() for each in self._events.values()), stored(kept))


def _gathered_through(journal: int | None) -> int:
    if journal is None:
        return 0
    return Gathered.objects.filter(journal=journal).values_list("through", flat=True).first() or 0
