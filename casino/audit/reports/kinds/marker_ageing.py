"""The marker ageing report: what each patron owed at the end of a gaming day, by the age of their markers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.causes import Link, PageOf, Row, day_link
from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.documents import Column, Document, Section
from casino.audit.reports.finality import SignedDay, signed_days
from casino.audit.reports.notes import signed_notes
from casino.audit.reports.write_offs import WriteOffLine, write_offs
from tables.accounting import chart
from tables.patrons.links import links_on, patron_ids
from tables.values.money import Amount
from tables.values.players import player_key, shown_name

# The oldest that a marker of each bucket is, in days. The last bucket has the rest.
_BUCKETS = (30, 60, 90)

# The ledger says what was owed on any day, which a marker's row does not. An entry's subject is an exchange of the
# marker, or for a write-off the marker itself. A correction enters a new buy-in, so the last one says who owed it.
_OWED = """
WITH moved AS (
    SELECT coalesce(exchange.marker_id, entry.subject) AS marker, exchange.id, exchange.kind, exchange.player,
           cents * ((source_id = ANY(%(accounts)s))::int - (target_id = ANY(%(accounts)s))::int) AS cents
    FROM ledger_transfer JOIN ledger_entry entry ON entry.id = entry_id
    LEFT JOIN tables_exchange exchange ON exchange.id = entry.subject
    WHERE (source_id = ANY(%(accounts)s) OR target_id = ANY(%(accounts)s))
      AND entry.day <= %(day)s AND entry.posted_at <= coalesce(%(signed)s::timestamptz, 'infinity')
), debt AS (
    SELECT marker, sum(cents)::bigint AS owed,
           (array_agg(player ORDER BY kind = 'buy_in' DESC NULLS LAST, id DESC))[1] AS player
    FROM moved GROUP BY marker HAVING sum(cents) <> 0
)
SELECT marker.id, marker.number, debt.player, code, issued.gaming_day, debt.owed
FROM debt JOIN tables_marker marker ON marker.id = debt.marker
JOIN tables_table ON tables_table.id = marker.table_id,
LATERAL (
    SELECT shift.gaming_day FROM tables_exchange exchange JOIN tables_shift shift ON shift.id = exchange.shift_id
    WHERE exchange.marker_id = marker.id AND exchange.kind = 'buy_in' LIMIT 1
) issued
ORDER BY marker.number
"""


class AgedMarker(Struct):
    """`days` runs from the gaming day of the shift that issued it."""

    id: UUID
    number: int
    player: str | None
    table: str
    issued_on: date
    days: int
    owed: Amount


class Aged(Struct):
    """What is owed, by the age of the markers in days."""

    up_to_30: Amount
    from_31_to_60: Amount
    from_61_to_90: Amount
    over_90: Amount
    owed: Amount


class Debtor(Struct):
    """A patron with all their `cards`, or else a `player` who is nobody on file. With neither, nobody was named."""

    patron: UUID | None
    cards: list[str]
    player: str | None
    aged: Aged
    markers: list[AgedMarker]


class MarkerAgeing(Struct, tag_field="kind", tag="marker_ageing"):
    """At the end of `as_of`, the largest debt first. `written_off` is the sum of the report's days' `write_offs`."""

    as_of: date
    signed_off: SignedDay | None
    debtors: list[Debtor]
    total: Aged
    write_offs: list[WriteOffLine]
    written_off: Amount


class _Who(NamedTuple):
    patron: UUID | None
    player_key: str | None


def work(report: Report) -> MarkerAgeing:
    day = report.to_day
    signed = next((each for each in signed_days(report) if each.gaming_day == day), None)
    markers, links = list(_owed_on(day, signed.at if signed else None)), links_on(day)
    patrons = patron_ids((each.player for each in markers), links)
    cards = defaultdict(list)
    for id_, card in links.filter(patron__in=set(patrons.values())).values_list("patron", "card"):
        cards[id_].append(card)
    owing = defaultdict(list)
    for each in markers:
        patron = patrons.get(each.player)
        owing[_Who(patron, None if patron else player_key(each.player))].append(each)
    debtors = [
        Debtor(
            patron=who.patron,
            cards=cards[who.patron] if who.patron else [],
            player=shown_name(its[0].player or "") if who.player_key else None,
            aged=_aged(its),
            markers=its,
        )
        for who, its in owing.items()
    ]
    debtors.sort(key=lambda each: -each.aged.owed)
    given_up = write_offs(report.days, links)
    written_off = Amount(sum(each.amount for each in given_up))
    return MarkerAgeing(day, signed, debtors, _aged(markers), given_up, written_off)


def _owed_on(day: date, signed: datetime | None) -> Iterator[AgedMarker]:
    with connection.cursor() as cursor:
        accounts = [chart.PATRONS_CREDIT, chart.WRITTEN_OFF]
        cursor.execute(_OWED, {"accounts": accounts, "day": day, "signed": signed})
        for id_, number, player, table, issued_on, owed in cursor.fetchall():
            yield AgedMarker(
                id_, number, player, table, issued_on, max((day - issued_on).days, 0), Amount(owed)
            )


def _aged(markers: Iterable[AgedMarker]) -> Aged:
    buckets = [0] * (len(_BUCKETS) + 1)
    for each in markers:
        buckets[sum(each.days > oldest for oldest in _BUCKETS)] += each.owed
    return Aged(*map(Amount, (*buckets, sum(buckets))))


_AGES = [Column(each, "money") for each in ("0 to 30 days", "31 to 60", "61 to 90", "Over 90", "Owed")]
_MARKER, _PLAYER = Column("Marker", "number"), Column("Player")


def document(result: MarkerAgeing) -> Document:
    markers = [marker for each in result.debtors for marker in each.markers]
    sections = [
        Section(
            f"Owed at the end of {result.as_of}",
            [Column("Patron's cards", "long_text"), Column("Markers", "number"), *_AGES],
            [Row(_debtor(each), len(each.markers), *_figures(each.aged)) for each in result.debtors],
            total=["Total", len(markers), *_figures(result.total)] if markers else None,
            empty="Nothing was owed.",
        ),
        Section(
            "Their markers",
            [
                _MARKER,
                _PLAYER,
                Column("Table"),
                Column("Issued", "date"),
                Column("Days", "number"),
                _AGES[-1],
            ],
            [
                Row(
                    *(Link(each.number, each.id), each.player, each.table),
                    *(day_link(each.issued_on), each.days, each.owed),
                )
                for each in markers
            ],
        ),
        _write_offs(result.write_offs, result.written_off),
    ]
    notes = ["The total is what the ledger had in the cage's and the tables' marker accounts."]
    if any(each.owed < 0 for each in markers):
        notes.append(
            "A marker below zero has a repayment that is booked to an earlier gaming day than its buy-in."
        )
    if result.signed_off:
        notes += [
            *signed_notes([result.signed_off]),
            "It shows the books and the cards as they stood at the sign-off.",
        ]
    return Document("Marker ageing", sections, notes=notes)


def _debtor(debtor: Debtor) -> Link:
    if debtor.patron:
        return Link(", ".join(debtor.cards), PageOf("patron", debtor.patron))
    return Link(f"{debtor.player} (not on file)" if debtor.player else "Nobody named", None)


def _figures(aged: Aged) -> list[int]:
    return [aged.up_to_30, aged.from_31_to_60, aged.from_61_to_90, aged.over_90, aged.owed]


def _write_offs(lines: Sequence[WriteOffLine], total: int) -> Section:
    return Section(
        "Write-offs",
        [
            *(Column("Gaming day", "date"), _MARKER, _PLAYER),
            *(Column("By"), Column("Reason", "long_text"), Column("Amount", "money")),
        ],
        [
            Row(
                *(day_link(each.gaming_day), Link(each.number, each.marker), each.player),
                *(" and ".join(each.by), each.reason, each.amount),
            )
            for each in lines
        ],
        total=["Total", None, None, None, None, total] if lines else None,
        note="On the report's days. One below zero reverses a write-off." if lines else "",
    )


KIND = Kind(
    title="Marker ageing",
    question="Who owes what on markers, and for how long?",
    result=MarkerAgeing,
    steps=in_one_part(work, MarkerAgeing),
    carries_forward=True,
    by_patron=True,
    layout=document,
)
