"""Which gaming day a patron's cash counts on: that of its own time, whichever shift it is booked to."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from ledger.ids import first_id_at
from tables.books.exchange_kinds import about
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import SettingsChanged
from tables.journal.records import Envelope
from tables.models import Exchange, House, Record, SignOff
from tables.models.journal import HOUSE_JOURNAL
from tables.values import codec

Direction = Literal["in", "out"]

# An exchange's id is made a moment after the time in its record.
_SLACK = timedelta(hours=1)
_KINDS = [kind for kind in Exchange.Kind if about(kind).cash]
_RECORDED = Subquery(Record.objects.filter(subject=OuterRef("id")).order_by("number").values("time")[:1])


@dataclass
class Cash:
    """An exchange, and the gaming day that it counts on.

    A correction has the day of the exchange that it replaces, and `first_recorded` is when that came in.
    """

    exchange: Exchange
    gaming_day: date
    recorded: datetime
    first_recorded: datetime
    replaced_by: UUID | None = None

    @property
    def direction(self) -> Direction | None:
        """None if it was for a marker or for chips."""
        way = about(self.exchange.kind).cash
        return None if way == "in" and self.exchange.tender != "cash" else way


class CashDay(NamedTuple):
    """In the order of time. The last two are cash of signed-off days that was reversed or corrected on this one."""

    counted: list[Cash]
    taken_back: list[Cash]
    put_in: list[Cash]


class CashDays:
    """An exchange goes by the time zone and the day's start as they were set when it was recorded.

    So a later change of either moves no cash from one day to another.
    """

    def __init__(self) -> None:
        records = Record.objects.filter(journal=HOUSE_JOURNAL, kind=RecordKind.SETTINGS)
        changes = [codec.decode(each.body, Envelope[SettingsChanged]) for each in records]
        changes.sort(key=lambda each: each.number)  # Told to sort, the database might walk the whole journal.
        self._since = [each.time for each in changes]
        self._houses = [
            House(time_zone=each.data.time_zone, day_starts_at=time.fromisoformat(each.data.day_starts_at))
            for each in changes
        ]

    def of(self, day: date) -> CashDay:
        near = [each for each in self._around(day) if each.direction]
        days = {each.gaming_day for each in near if each.exchange.reversed_at or each.exchange.replaces_id}
        signed_at = dict(SignOff.objects.filter(gaming_day__in=days).values_list("gaming_day", "at"))
        found = CashDay([], [], [])
        for each in near:
            signed, reversed_at = signed_at.get(each.gaming_day), each.exchange.reversed_at
            # A signed-off day keeps what it had. What mends that later is listed on the day it is made.
            if signed and each.first_recorded <= signed < each.recorded:
                if self._day_of(each.recorded) == day:
                    found.put_in.append(each)
            elif reversed_at and not (signed and each.recorded <= signed < reversed_at):
                continue
            elif each.gaming_day == day:
                found.counted.append(each)
            if reversed_at and self._day_of(reversed_at) == day:
                found.taken_back.append(each)
        return found

    def _day_of(self, moment: datetime) -> date:
        return self._house_at(moment).gaming_day(moment)

    def _house_at(self, moment: datetime) -> House:
        return self._houses[max(bisect_right(self._since, moment) - 1, 0)]

    def _around(self, day: date) -> list[Cash]:
        """All that may count on the day, or have been reversed on it."""
        start = min(each.start_of(day) for each in self._houses)
        end = max(each.start_of(day + timedelta(days=1)) for each in self._houses)
        near = Exchange.objects.filter(
            Q(at__range=(start, end))
            | Q(id__range=(first_id_at(start - _SLACK), first_id_at(end + _SLACK)))
            | Q(reversed_at__range=(start, end))
        )
        # A correction has the same `at` as the exchange that it replaces, so each brings the other along.
        rows = Exchange.objects.filter(at__in=near.values("at"), kind__in=_KINDS).select_related("table")
        placed: dict[UUID | None, Cash] = {}
        for row in rows.annotate(recorded=Coalesce(_RECORDED, "at")).order_by("at", "recorded", "id"):
            if wrong := placed.get(row.replaces_id):
                wrong.replaced_by = row.id
                placed[row.id] = Cash(row, wrong.gaming_day, row.recorded, wrong.first_recorded)
            else:
                # What is dated ahead of the server's clock counts when it was recorded.
                its_day = self._house_at(row.recorded).gaming_day(min(row.at, row.recorded))
                placed[row.id] = Cash(row, its_day, row.recorded, row.recorded)
        return list(placed.values())
