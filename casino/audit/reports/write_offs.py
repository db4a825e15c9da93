"""List the markers that were written off, and the write-offs that were reversed, for the reports that show them."""

from datetime import date, datetime
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from tables.journal.kinds import RecordKind
from tables.journal.payloads.markers import MarkerWriteOffReversed, MarkerWrittenOff
from tables.journal.records import read_record
from tables.models import CardLink
from tables.patrons.links import CURRENT, patron_ids
from tables.reconciling.days import booked_to
from tables.values.money import Amount


class WriteOffLine(Struct, kw_only=True):
    """`amount` is below zero where a write-off is reversed. That takes one person, and a write-off two."""

    marker: UUID | None
    number: int
    table: str
    player: str | None
    patron: UUID | None = None
    gaming_day: date
    at: datetime
    amount: Amount
    by: list[str]
    reason: str | None


def write_offs(days: tuple[date, date], links: QuerySet[CardLink] = CURRENT) -> list[WriteOffLine]:
    kinds = (RecordKind.MARKER_WRITTEN_OFF, RecordKind.MARKER_WRITE_OFF_REVERSED)
    bodies = booked_to(days).filter(kind__in=kinds).values_list("body", flat=True)
    lines = []
    for record in sorted(map(read_record, bodies), key=lambda each: each.number):
        data = record.data
        assert isinstance(data, MarkerWrittenOff | MarkerWriteOffReversed), "only these kinds were asked for"
        cents, first = (
            (data.owed, [data.asking.by]) if isinstance(data, MarkerWrittenOff) else (-data.amount, [])
        )
        lines.append(
            WriteOffLine(
                marker=record.subject,
                number=data.marker,
                table=data.table,
                player=data.player,
                gaming_day=record.posted[0].day,
                at=record.time,
                amount=Amount(cents),
                by=[*first, record.by.name],
                reason=data.reason,
            )
        )
    patrons = patron_ids((each.player for each in lines), links)
    for each in lines:
        each.patron = patrons.get(each.player)
    return lines
