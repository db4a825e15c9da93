"""List what was done to the cage's entries after their day's sign-off. They are in no shift, and change no win."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from casino.audit.reports.causes import Link, Row, day_link
from casino.audit.reports.documents import Column, Section
from ledger.models import Entry
from tables.books.exchange_kinds import about
from tables.journal.kinds import RecordKind
from tables.models import Exchange
from tables.values.money import Amount


class CageCorrection(Struct, kw_only=True):
    """An entry on `gaming_day` that puts right the cage's books of `corrects_day`.

    It takes the `exchange` back if `reversed`, and otherwise enters it in the place of one that was taken back.
    """

    entry: UUID
    exchange: UUID
    kind: str
    reversed: bool
    gaming_day: date
    corrects_day: date
    at: datetime
    amount: Amount
    player: str | None
    reason: str


def cage_corrections_among(entries: QuerySet[Entry]) -> list[CageCorrection]:
    listed = list(entries.filter(corrects__isnull=False).order_by("id"))
    ids = [id_ for each in listed for id_ in (each.subject, each.corrects) if id_]
    exchanges = Exchange.objects.filter(id__in=ids, shift=None, kind__in=Exchange.Kind.values).in_bulk()
    return [
        CageCorrection(
            entry=entry.id,
            exchange=exchange.id,
            kind=exchange.kind,
            reversed=entry.kind != RecordKind.EXCHANGE_CORRECTED,
            gaming_day=entry.day,
            corrects_day=first.gaming_day,
            at=entry.posted_at,
            amount=Amount(exchange.amount),
            player=exchange.player,
            reason=entry.memo,
        )
        for entry in listed
        if (exchange := exchanges.get(entry.subject)) and (first := exchanges.get(entry.corrects))
    ]


def cage_corrections_section(listed: Sequence[CageCorrection]) -> Section:
    return Section(
        "Cage entries changed after sign-off",
        [
            *(Column("Booked on", "date"), Column("Corrects", "date"), Column("What")),
            *(Column("Amount", "money"), Column("Player"), Column("Reason", "long_text")),
        ],
        [
            Row(
                *(day_link(each.gaming_day), day_link(each.corrects_day)),
                Link(
                    f"{about(each.kind).title}, {'reversed' if each.reversed else 'as corrected'}",
                    each.exchange,
                ),
                *(each.amount, each.player, each.reason),
            )
            for each in listed
        ],
        note="The day that is corrected still counts each entry as it was signed.",
    )
