"""List the ledger's corrections to signed-off days, for the reports that show them."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from casino.audit.reports.causes import Link, Row, day_link
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.documents import Column, Section
from ledger.models import Entry
from ledger.postings import Posting, net_by_account
from ledger.reading import stored_postings
from tables.accounting import chart, unrecorded
from tables.accounting.sums import tally_moves
from tables.accounting.win import Takings
from tables.models import Shift, SignOff
from tables.values.money import Amount

# These follow from a correction, and change none of a shift's figures.
_ONLY_OVER_SHORT = ("opener_rebooked", "closer_rebooked", unrecorded.ENTRY_KIND)


class Correction(Struct, kw_only=True):
    """An entry on `gaming_day` that puts right a shift of `corrects_day`. Amounts are what it changes.

    `signed_off` says whether `gaming_day` is final in its turn.
    """

    entry: UUID
    kind: str
    gaming_day: date
    signed_off: bool
    at: datetime
    table: str
    game: str
    shift: UUID
    corrects_day: date
    reason: str
    due: Amount
    mispays: Amount
    opener: Amount
    fills: Amount
    credits: Amount
    closer: Amount
    buy_ins: Amount
    drop: Amount
    win: Amount


def corrections(first: date, last: date, table: str | None) -> list[Correction]:
    booked = corrections_among(Entry.objects.filter(day__range=(first, last), corrects__isnull=False))
    return [each for each in booked if table in (None, each.table)]


def corrections_among(entries: QuerySet[Entry]) -> list[Correction]:
    """Those that correct a shift. The cage's are left out."""
    entries = entries.exclude(kind__in=_ONLY_OVER_SHORT)
    shifts = Shift.objects.filter(id__in=entries.values("corrects")).select_related("table").in_bulk()
    times = dict(entries.values_list("id", "posted_at"))
    signed = set(SignOff.objects.filter(gaming_day__in=entries.values("day")).values_list("pk", flat=True))
    return [
        _correction(posting, shift, times[posting.id], signed_off=posting.day in signed)
        for posting in stored_postings(entries)
        if (shift := shifts.get(posting.corrects))
    ]


def _correction(posting: Posting, shift: Shift, at: datetime, *, signed_off: bool) -> Correction:
    code = shift.table.code
    sums = tally_moves(code, posting.moves)
    into_tray = net_by_account(posting.moves)[chart.tray(code)]
    sums["opener"] = into_tray if posting.kind == "opener_corrected" else 0
    sums["closer"] = into_tray if posting.kind == "closer_corrected" else 0
    change = Takings[int].of(lambda name: sums[name])
    return Correction(
        entry=posting.id,
        kind=posting.kind,
        gaming_day=posting.day,
        signed_off=signed_off,
        at=at,
        table=code,
        game=shift.game,
        shift=shift.id,
        corrects_day=shift.gaming_day,
        reason=posting.memo,
        drop=Amount(change.drop),
        win=Amount(change.counted_win),
        **{
            name: Amount(sums[name])
            for name in ("due", "mispays", "opener", "fills", "credits", "closer", "buy_ins")
        },
    )


def corrections_section(
    listed: Sequence[Correction], title: str = "Corrections to signed-off days"
) -> Section:
    money = ("due", "mispays", "buy_ins", "drop", "win")
    return Section(
        title,
        [
            Column("Booked on", "date"),
            Column("Corrects", "date"),
            Column("Table"),
            Column("What"),
            Column("Reason", "long_text"),
            *(Column(heading, "money") for heading in ("Due", "Mispays", "Buy-ins", "Drop", "Counted win")),
        ],
        [
            Row(
                *(day_link(each.gaming_day), day_link(each.corrects_day), Link(each.table, each.shift)),
                *(Link(in_words(each.kind), each.entry), each.reason),
                *(getattr(each, name) for name in money),
            )
            for each in listed
        ],
        total=[
            "Total",
            None,
            None,
            None,
            None,
            *(sum(getattr(each, name) for each in listed) for name in money),
        ]
        if listed
        else None,
        note="Each amount is the change. The day that is corrected keeps the figures it was signed with.",
    )
