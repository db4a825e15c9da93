"""Views and filters of patrons."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, cast
from uuid import UUID

from django.db.models import Prefetch
from django.utils import timezone
from msgspec import Meta, Struct

from casino.resources.listing import Page, Paging, bad_cursor, page
from casino.resources.registry import resource
from tables.actors import Actor
from tables.books.cash_totals import Totals
from tables.books.cash_warnings import cash_of_each
from tables.books.credit import available_to, owed_by_each
from tables.journal.locked_house import the_house
from tables.models import Patron, PersonalDetails
from tables.patrons.links import CURRENT
from tables.patrons.register import Status
from tables.patrons.search import search
from tables.values.money import Amount
from tables.values.text import Name

MATCHES_AT_MOST = 10_000


class Credit(Struct):
    """`limit` and `available` are null without a credit line. Nothing is available to one who is over it."""

    limit: Amount | None
    owed: Amount
    available: Amount | None


class CashToday(Struct, rename={"cash_in": "in", "cash_out": "out"}):
    cash_in: Amount
    cash_out: Amount


class PatronView(Struct):
    """A person, with all their cards. Once they are erased, `name`, `id_document` and `reason` are null."""

    id: UUID
    name: str | None
    cards: list[str]
    status: Annotated[Status, Meta(description="Today's: a bar that is past its `until` has ended.")]
    until: date | None
    reason: str | None
    id_on_file: bool
    id_document: str | None
    credit: Credit
    cash_today: CashToday
    merged_into: Annotated[UUID | None, Meta(description="The patron who has their cards now.")]
    added_at: datetime


@resource(Patron.objects.select_related("details").prefetch_related(Prefetch("links", CURRENT)))
def PATRONS(row: Patron, actor: Actor) -> PatronView:
    return patron_views([row])[0]


def patron_views(rows: Sequence[Patron]) -> list[PatronView]:
    """Present patrons, in the same few statements for any number of them."""
    if not rows:
        return []
    today, ids = the_house().gaming_day(timezone.now()), [row.id for row in rows]
    owed, cash = owed_by_each(ids), cash_of_each(ids, today)
    return [_view(row, today, owed[row.id], cash[row.id]) for row in rows]


def _view(row: Patron, today: date, owed: int, cash: Totals) -> PatronView:
    details = getattr(row, "details", None) or PersonalDetails()
    return PatronView(
        id=row.id,
        name=details.name,
        cards=[link.card for link in row.links.all() if not link.unlinked_at],
        status=cast(Status, str(row.status_on(today))),
        until=row.until,
        reason=details.reason,
        id_on_file=row.id_on_file,
        id_document=details.id_document,
        credit=Credit(Amount.of(row.credit_limit), Amount(owed), Amount.of(available_to(row, owed))),
        cash_today=CashToday(*cash),
        merged_into=row.merged_into_id,
        added_at=row.added_at,
    )


class PatronFilters(Paging):
    q: Annotated[Name | None, Meta(description="The start of a card, or of words of a name.")] = None
    status: Status | None = None


def find_patrons(actor: Actor, query: PatronFilters) -> Page[Patron]:
    """Without `q`, in the order that they were added. With it the best match is first, and the cursor counts."""
    rows = PATRONS.visible(actor).filter(merged_into=None)
    if query.status:
        today = the_house().gaming_day(timezone.now())
        barred = Patron.objects.exclude(status=Patron.Status.ACTIVE).exclude(until__lt=today)
        active = query.status == "active"
        rows = rows.exclude(id__in=barred) if active else rows.filter(id__in=barred, status=query.status)
    if query.q is None:
        return page(rows, query)
    if query.cursor and not (query.cursor.isascii() and query.cursor.isdigit() and len(query.cursor) < 6):
        raise bad_cursor()
    start = int(query.cursor or 0)
    end = start + query.limit
    ids = search(query.q, MATCHES_AT_MOST if query.status else min(end + 1, MATCHES_AT_MOST))
    if query.status:
        kept = set(rows.filter(id__in=ids).values_list("id", flat=True))
        ids = [id_ for id_ in ids if id_ in kept]
    found = rows.in_bulk(ids[start:end])
    return Page(
        [found[id_] for id_ in ids[start:end] if id_ in found], {"cursor": end} if ids[end:] else None
    )
