"""Add to the feed what the journals have gained. A worker does so, and so does whoever reads the feed.

A journal's records commit in the order of their numbers, so reading on from a number misses none. Their events get
their places in the feed only here, under a lock that no play takes.
"""

import heapq
import logging
import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

import msgspec
from django.db.models import Max, QuerySet

from casino.audit.activity.events import EVENTFUL_KINDS, EVENTFUL_MARKS, Event, event_of_report, events_of
from casino.audit.models import Activity, Gathered, Report
from casino.audit.queue import job_named, one_at_a_time
from ledger import sql
from tables.journal.records import read_record
from tables.models import rows
from tables.models.journal import HOUSE_JOURNAL

log = logging.getLogger(__name__)

RECORDS_AT_A_TIME = 2000
FEWEST_OF_A_JOURNAL = 20

_BEHIND = f"""
SELECT id, coalesce(through, 0), journal_length
FROM (
    SELECT id, journal_length FROM tables_table UNION ALL SELECT {HOUSE_JOURNAL}, journal_length FROM tables_house
) journals LEFT JOIN audit_gathered ON journal = id
WHERE journal_length > coalesce(through, 0)
"""
_STRETCHES = "json_to_recordset(%(stretches)s::json) AS s(journal bigint, after bigint, last bigint)"
_WITHIN = "r.journal = s.journal AND r.number > s.after AND r.number <= s.last"
_EARLIEST_END = f"""
SELECT min((SELECT time FROM tables_record r WHERE r.journal = s.journal AND r.number = s.last)) FROM {_STRETCHES}
"""
_UNTIL = f"""
SELECT journal, after, (SELECT max(number) FROM tables_record r WHERE {_WITHIN} AND time <= %(until)s)
FROM {_STRETCHES}
"""
# OFFSET 0 keeps it one look-up for each journal: the planner cannot know how short the stretches are.
_EVENTFUL = f"""
SELECT s.journal, number, body FROM {_STRETCHES}, LATERAL (
    SELECT number, body FROM tables_record r
    WHERE {_WITHIN} AND (kind = ANY(%(kinds)s) OR body LIKE ANY(%(marks)s)) OFFSET 0
) r
"""
_ADD = f"added AS ({rows.insert(Activity, 'events')} ON CONFLICT (id) DO NOTHING)"
_MOVE_ON = f"moved AS ({rows.insert(Gathered, 'gathered', or_update=True)})"


class Stretch(NamedTuple):
    """The records of a journal with a number above `after`, up to `last`."""

    journal: int
    after: int
    last: int


def catch_up(seconds: float) -> bool:
    """At least one step. Gives whether the feed now has all that was committed before the call."""
    until = time.monotonic() + seconds
    if not (_behind() or _unannounced().exists()):
        return True
    while not _take_step():
        if time.monotonic() > until:
            return False
    return True


def last_position() -> int:
    position: int = Activity.objects.aggregate(last=Max("position", default=0))["last"]
    return position


def _take_step() -> bool:
    with one_at_a_time(job_named("gather the activity feed")):
        stretches, until = _next_stretches()
        due = _unannounced().filter(finished_at__lte=until) if until else _unannounced()
        reports = list(due.defer("result").order_by("finished_at")[:RECORDS_AT_A_TIME])
        # A merge keeps each journal's own order, also where a clock was set back.
        events = heapq.merge(
            *_events_in(stretches), map(event_of_report, reports), key=attrgetter("timestamp")
        )
        numbered = [
            each._asdict() | {"position": place} for place, each in enumerate(events, last_position() + 1)
        ]
        writes = sql.Writes()
        writes.add(_ADD, events=rows.as_json(numbered))
        read = [{"journal": each.journal, "through": each.last} for each in stretches]
        writes.add(_MOVE_ON, gathered=rows.as_json(read))
        writes.run()
        Report.objects.filter(id__in=[each.id for each in reports]).update(announced=True)
    return until is None and len(reports) < RECORDS_AT_A_TIME


def _behind() -> list[Stretch]:
    return [Stretch(*row) for row in sql.execute(_BEHIND, {})]


def _unannounced() -> QuerySet[Report]:
    return Report.objects.filter(status=Report.Status.DONE, announced=False)


def _next_stretches() -> tuple[list[Stretch], datetime | None]:
    """If one step cannot take all, each journal is read up to the same time, which is given too."""
    behind = _behind()
    if sum(each.last - each.after for each in behind) <= RECORDS_AT_A_TIME:
        return behind, None
    share = max(RECORDS_AT_A_TIME // len(behind), FEWEST_OF_A_JOURNAL)
    shares = [each._replace(last=min(each.last, each.after + share)) for each in behind]
    cut = [each for each, whole in zip(shares, behind, strict=True) if each != whole]
    [(until,)] = sql.execute(_EARLIEST_END, _as_parameter(cut))
    if until is None:
        return shares, None
    reached = sql.execute(_UNTIL, _as_parameter(shares) | {"until": until})
    return [Stretch(*row) for row in reached if row[-1]], until


def _events_in(stretches: Iterable[Stretch]) -> list[list[Event]]:
    """Those of each journal."""
    wanted = {"kinds": list(map(str, EVENTFUL_KINDS)), "marks": [f"%{mark}%" for mark in EVENTFUL_MARKS]}
    records = sorted(sql.execute(_EVENTFUL, _as_parameter(stretches) | wanted))
    return [[event for row in its for event in _read(*row)] for _, its in groupby(records, itemgetter(0))]


def _read(journal: int, number: int, body: str) -> Iterator[Event]:
    try:
        yield from events_of(read_record(body))
    except msgspec.DecodeError:
        # It must not hold up the whole house's feed. The reconciliation names it too.
        log.error("Record %s of journal %s cannot be read, and gives no event", number, journal)


def _as_parameter(stretches: Iterable[Stretch]) -> dict[str, object]:
    return {"stretches": rows.as_json([each._asdict() for each in stretches])}
