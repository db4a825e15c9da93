"""Findings, as the records raised, superseded and resolved them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from tables.journal.kinds import RecordKind
from tables.journal.payloads.play import Opening
from tables.journal.payloads.shifts import FindingResolved
from tables.journal.records import AnyRecord, Envelope, Raised, journal_name
from tables.models import Finding, Record
from tables.reconciling.checking import Check, known
from tables.reconciling.stored import Row
from tables.values.finding_codes import LEAD_CODES, ROUND_CODES

Resolutions = Mapping[UUID | None, AnyRecord]


def resolutions_of(check: Check, records: Iterable[Envelope[Any]]) -> Resolutions:
    """The record that resolved each finding that these raised. It may be in another journal."""
    raised = [each.id for record in records for each in record.raised]
    if not raised:
        return {}
    resolving = Record.objects.filter(subject__in=raised, kind=RecordKind.FINDING_RESOLVED)
    return {each.subject: each for each in check.read(resolving)}


def finding_rows(
    check: Check, records: Sequence[Envelope[Any]], resolutions: Resolutions, opening: Opening | None = None
) -> list[Row]:
    """`opening` is that of the round, if these are its records."""
    superseded = {id_ for record in records for id_ in record.superseded}
    return [
        {
            "id": each.id,
            "code": each.code,
            "seat": each.seat,
            "rider": each.rider,
            "amount": each.amount,
            "shift_id": record.shift,
            "raised_at": record.time,
            "raised_by": record.by.name,
            **_outcome(resolutions.get(each.id), superseded=each.id in superseded),
            **(
                _in_format_1(check, record, each, opening)
                if record.format == 1
                else _in_full(check, record, each)
            ),
        }
        for record in records
        for each in record.raised
    ]


def _outcome(resolution: AnyRecord | None, *, superseded: bool) -> Row:
    if resolution and isinstance(resolution.data, FindingResolved):
        status, at, by, note = "resolved", resolution.time, resolution.by.name, resolution.data.note
    else:
        status, at, by, note = "open", None, None, None
    status = Finding.Status.SUPERSEDED if superseded else status
    return {"status": status, "resolved_at": at, "resolved_by": by, "note": note}


def _in_full(check: Check, record: Envelope[Any], raised: Raised) -> Row:
    table = (
        known(table_id=check.journal_id(journal_name(raised.table))) if raised.table else {"table_id": None}
    )
    same = ("gaming_day", "rule", "detail", "dealer", "player", "patron", "confidential")
    about = {"subject": record.subject, "shoe_id": raised.shoe, "round_id": raised.round}
    return table | about | {name: getattr(raised, name) for name in same}


def _in_format_1(check: Check, record: Envelope[Any], raised: Raised, opening: Opening | None) -> Row:
    """It holds no more than a finding's code, seat and amount. This much follows from where the record stands."""
    row: Row = {"subject": None, "round_id": None, "patron": None, "confidential": raised.code in LEAD_CODES}
    if opening and raised.code in ROUND_CODES:
        row |= {"round_id": record.subject, "shoe_id": opening.shoe, "dealer": opening.dealer}
    if record.shift:
        day, signed_off_at = check.shift_day(record.shift)
        later = signed_off_at and record.number > signed_off_at
        row |= known(table_id=check.journal_id(record.journal), gaming_day=None if later else day)
    return row
