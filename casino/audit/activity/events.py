"""Which events a journal's record, or a finished report, stands for.

An event has few facts, and none that any reader of the feed is kept from: no card, no name, no count of a tray or box.
Events are stored as they are worked out here, and the reconciliation works them out again: what is released must stay.
"""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

from msgspec import Struct

from casino.audit.models import Activity, Report
from ledger.ids import first_id_at
from tables.books.counts import agreed_figure
from tables.journal.kinds import RecordKind
from tables.journal.payloads import exchanges, play, rating_slips, shifts, slips
from tables.journal.records import HOUSE, Envelope, Raised, read_record, table_code
from tables.models import DropCount, Record
from tables.values import codec
from tables.values.finding_codes import LEAD_CODES, ROUND_CODES
from tables.values.money import Amount


class EventType(StrEnum):
    ROUND_CLOSED = "round.closed"
    FINDING_RAISED = "finding.raised"
    SHIFT_OPENED = "shift.opened"
    SHIFT_CLOSED = "shift.closed"
    SHIFT_COUNTED = "shift.counted"
    SLIP_REQUESTED = "slip.requested"
    SLIP_POSTED = "slip.posted"
    CASH_WARNING = "cash.warning"
    RATING_CLOSED = "rating.closed"
    DAY_SIGNED_OFF = "day.signed_off"
    REPORT_DONE = "report.done"


# A record can stand for an event only if it is of one of these kinds, or has one of these marks in its body.
EVENTFUL_KINDS = (
    RecordKind.SHIFT_OPENED,
    RecordKind.SHIFT_CLOSED,
    RecordKind.COUNT,
    RecordKind.SLIP_REQUESTED,
    RecordKind.SLIP_SIGNED,
    RecordKind.RATING_CLOSED,
    RecordKind.DAY_SIGNED_OFF,
)
EVENTFUL_MARKS = ('"outcome":', '"raised":', '"warnings":[{')

_CASH_WARNINGS = ("cash_log", "cash_over_limit", "id_needed")

Facts = dict[str, object]


class Event(NamedTuple):
    """The columns of an `Activity`, but for its position."""

    id: UUID
    type: EventType
    timestamp: datetime
    shift: UUID | None
    data: str


class ActivityEvent(Struct):
    """`timestamp` is when it was recorded, and `data` has its subject's `id` and a few facts."""

    id: UUID
    type: str
    timestamp: datetime
    data: dict[str, Any]


def as_event(row: Activity) -> ActivityEvent:
    return ActivityEvent(row.id, row.type, row.timestamp, codec.decode(row.data, dict[str, Any]))


def events_of(record: Envelope[Any]) -> Iterator[Event]:
    """Each later record of a closed round gives `round.closed` again, under the same id. Only the first counts."""
    if isinstance(record.data, play.RoundData) and not (record.data.outcome or record.raised):
        return  # a card in mid-round, as most records are
    table = None if record.journal == HOUSE else table_code(record.journal)

    def event(type_: EventType, subject: UUID | None, facts: Facts, *, once: bool = True) -> Event:
        assert subject, "each of these records names what it is about"
        data = codec.encode({"id": subject, "table": table, "shift": record.shift, **facts}).decode()
        return Event(_id(type_, subject, "" if once else record.salt), type_, record.time, record.shift, data)

    match data := record.data:
        case play.RoundData() if outcome := data.outcome:
            due = Amount(sum(outcome.due.values()))
            yield event(EventType.ROUND_CLOSED, record.subject, {"status": outcome.status, "due": due})
        case shifts.ShiftOpened():
            yield event(EventType.SHIFT_OPENED, record.shift, {"gaming_day": data.gaming_day})
        case shifts.ShiftClosed():
            yield event(EventType.SHIFT_CLOSED, record.shift, {"roll": data.roll})
        case shifts.BoxCounted() if _brings_agreement(record):
            yield event(EventType.SHIFT_COUNTED, record.shift, {}, once=False)
        case slips.SlipRequested():
            facts = {"kind": data.kind, "amount": Amount(data.chips.cents), "number": data.number}
            yield event(EventType.SLIP_REQUESTED, record.subject, facts)
        case slips.SlipSigned() if record.posted:
            entry = record.posted[0]
            facts = {"kind": entry.kind, "amount": Amount(entry.moves[0].cents)}
            yield event(EventType.SLIP_POSTED, record.subject, facts)
        case exchanges.Exchanged() | exchanges.ExchangeCorrected():
            if codes := [each.code for each in data.warnings or () if each.code in _CASH_WARNINGS]:
                yield event(EventType.CASH_WARNING, record.subject, {"warnings": codes})
        case rating_slips.RatingClosed():
            yield event(EventType.RATING_CLOSED, record.subject, {"ending": data.ending}, once=False)
        case shifts.DaySignedOff():
            type_, day = EventType.DAY_SIGNED_OFF, {"id": data.gaming_day, "gaming_day": data.gaming_day}
            id_ = _id(type_, first_id_at(record.time), record.salt)
            yield Event(id_, type_, record.time, None, codec.encode(day).decode())
    for finding in record.raised:
        # Format 1 does not mark a lead as confidential.
        if not (finding.confidential or finding.code in LEAD_CODES):
            facts = {"table": table or finding.table, **_of_finding(finding, record)}
            yield event(EventType.FINDING_RAISED, finding.id, facts)


def event_of_report(report: Report) -> Event:
    assert report.finished_at, "it is done"
    facts = {
        name: getattr(report, name) for name in ("id", "kind", "from_day", "to_day", "table", "scheduled")
    }
    type_ = EventType.REPORT_DONE
    return Event(_id(type_, report.id), type_, report.finished_at, None, codec.encode(facts).decode())


def _of_finding(finding: Raised, record: Envelope[Any]) -> Facts:
    """Outside a round, an amount can be what a box that is being counted again was thought to hold."""
    in_round = isinstance(record.data, play.RoundData) and finding.code in ROUND_CODES
    return {
        "code": finding.code,
        "round": finding.round or (record.subject if in_round else None),
        "seat": finding.seat,
        "amount": finding.amount if in_round else None,
    }


def _brings_agreement(record: Envelope[Any]) -> bool:
    """Whether the box has a new agreed figure with this count. An empty box posts nothing to tell it by."""
    so_far = Record.objects.filter(
        shift=record.shift, kind__in=(RecordKind.COUNT, RecordKind.COUNT_REVERSED), number__lte=record.number
    )
    counts: list[DropCount] = []
    for _, body in sorted(so_far.values_list("number", "body")):
        each = read_record(body)
        if isinstance(each.data, shifts.BoxCounted):
            counts.append(DropCount(cash=each.data.cash, coupons=each.data.coupons, badge=each.by.badge))
        else:
            counts = []
    before, after = agreed_figure(counts[:-1]), agreed_figure(counts)
    return after is not None and (before is None or before.compared != after.compared)


def _id(type_: EventType, subject: UUID, occasion: str = "") -> UUID:
    """The same wherever it is worked out, so a restored house gives no old id to a new event.

    A version 8 UUID (RFC 9562). It begins with the subject's time, so that the index grows at one end.
    """
    digest = hashlib.blake2b(f"{type_} {subject} {occasion}".encode(), digest_size=10).digest()
    marked = bytes([0x80 | digest[0] & 0x0F, digest[1], 0x80 | digest[2] & 0x3F])
    return UUID(bytes=subject.bytes[:6] + marked + digest[3:])
