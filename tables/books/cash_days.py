"""Which gaming day a patron's cash counts on: that of its own time, whichever shift it is booked to."""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, Literal, NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce

from ledger.ids import first_id_at
from tables.books.exchange_kinds import about
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import SettingsChanged
from tables.journal.records import Envelope
from tables.models import Exchange, House, Record, SignOff
from tables.models.journal import FOUND_BY_DAY
from tables.values import codec

Direction = Literal["in", "out"]

# An exchange's id is made a moment after the time in its record.
_SLACK = timedelta(hours=1)
_KINDS = [kind for kind in Exchange.Kind if about(kind).cash]
_RECORDED = Subquery(Record.objects.filter(subject=OuterRef("id")).order_by("number").values("time")[:1])
_EXCHANGES = Exchange.objects.filter(kind__in=_KINDS).annotate(recorded=Coalesce(_RECORDED, "at"))


def direction_of(exchange: Exchange) -> Direction | None:
    """Whether an exchange is cash in or cash out. None if it was for a marker, chips or a check."""
    way = about(exchange.kind).cash
    return None if way == "in" and exchange.tender != "cash" else way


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
        return direction_of(self.exchange)

    def mends_after(self, signed: datetime | None) -> bool:
        """Whether it corrects what its day was signed off with. No total counts it then."""
        return signed is not None and self.first_recorded <= signed < self.recorded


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
        # Asked for by journal, the database might walk all of the house's, which has a record for each patron.
        records = Record.objects.filter(FOUND_BY_DAY, kind=RecordKind.SETTINGS)
        changes = [codec.decode(each.body, Envelope[SettingsChanged]) for each in records]
        changes.sort(key=lambda each: each.number)  # Told to sort, the database might walk the whole journal.
        self._since = [each.time for each in changes]
        self._houses = [
            House(time_zone=each.data.time_zone, day_starts_at=time.fromisoformat(each.data.day_starts_at))
            for each in changes
        ]

    def of(self, day: date) -> CashDay:
        return self._sort_out(day, self._around(day))

    def under(self, keys: Collection[str], day: date) -> list[Cash]:
        """What `of` counts under some cards, given by their keys. It reads only their own exchanges."""
        return self._counted(day, Q(player__card_key__in=keys))

    def unnamed(self, at_least: int, day: date) -> list[Cash]:
        """What `of` counts of the large exchanges that name nobody."""
        return self._counted(day, Q(player__card_key__isnull=True, amount__gte=at_least))

    def at_most(self, day: date) -> dict[str | None, int]:
        """For each player as written, no less than their cash in and out together. It is quick to find."""
        rows = Exchange.objects.filter(self._may_count_on(day), kind__in=_KINDS)
        return dict(rows.values_list("player").annotate(Sum("amount")))

    def place(self, exchange: Exchange, now: datetime) -> Cash:
        """Find the gaming day of an exchange that is about to be recorded."""
        replaced = _with_replaced(_EXCHANGES.filter(id=exchange.replaces_id)) if exchange.replaces_id else []
        return self._cash(exchange, now, self._placed(replaced)[-1] if replaced else None)

    def _counted(self, day: date, which: Q) -> list[Cash]:
        rows = _EXCHANGES.filter(self._may_count_on(day), which).in_bulk()
        counted = self._sort_out(day, self._placed(_with_replaced(rows.values()))).counted
        return [each for each in counted if each.exchange.id in rows]

    def _may_count_on(self, day: date) -> Q:
        """Nothing counts on a day after the one it was recorded on, so the id bounds the search."""
        start, end = self._span(day)
        since = Q(id__gte=first_id_at(start - _SLACK))
        return since & (Q(at__lte=end) | Q(id__lte=first_id_at(end + _SLACK)))

    def _sort_out(self, day: date, cash: Iterable[Cash]) -> CashDay:
        near = [each for each in cash if each.direction]
        days = {each.gaming_day for each in near if each.exchange.reversed_at or each.exchange.replaces_id}
        signed_at = dict(SignOff.objects.filter(gaming_day__in=days).values_list("gaming_day", "at"))
        found = CashDay([], [], [])
        for each in near:
            signed, reversed_at = signed_at.get(each.gaming_day), each.exchange.reversed_at
            # A signed-off day keeps what it had. What mends that later is listed on the day it is made.
            if each.mends_after(signed):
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

    def _span(self, day: date) -> tuple[datetime, datetime]:
        """It holds the day under any of the settings."""
        return (
            min(each.start_of(day) for each in self._houses),
            max(each.start_of(day + timedelta(days=1)) for each in self._houses),
        )

    def _around(self, day: date) -> list[Cash]:
        """All that may count on the day, or have been reversed on it."""
        start, end = self._span(day)
        near = Exchange.objects.filter(
            Q(at__range=(start, end))
            | Q(id__range=(first_id_at(start - _SLACK), first_id_at(end + _SLACK)))
            | Q(reversed_at__range=(start, end))
        )
        # A correction has the same `at` as the exchange that it replaces, so each brings the other along.
        return self._placed(_EXCHANGES.filter(at__in=near.values("at")).select_related("table"))

    def _placed(self, rows: Iterable[Any]) -> list[Cash]:
        """The rows are of `_EXCHANGES`, and hold each exchange that one of them replaces."""
        placed: dict[UUID | None, Cash] = {}
        for row in sorted(rows, key=lambda each: (each.at, each.recorded, each.id)):
            if wrong := placed.get(row.replaces_id):
                wrong.replaced_by = row.id
            placed[row.id] = self._cash(row, row.recorded, wrong)
        return list(placed.values())

    def _cash(self, exchange: Exchange, recorded: datetime, wrong: Cash | None) -> Cash:
        if wrong:
            return Cash(exchange, wrong.gaming_day, recorded, wrong.first_recorded)
        # What is dated ahead of the server's clock counts when it was recorded.
        its_day = self._house_at(recorded).gaming_day(min(exchange.at, recorded))
        return Cash(exchange, its_day, recorded, recorded)


def _with_replaced(rows: Iterable[Exchange]) -> list[Exchange]:
    """With those that they correct, which give them their day and may have named another player."""
    found = {each.id: each for each in rows}
    while missing := {each.replaces_id for each in found.values() if each.replaces_id} - found.keys():
        earlier = _EXCHANGES.in_bulk(missing)
        if not earlier:
            break
        found |= earlier
    return list(found.values())
