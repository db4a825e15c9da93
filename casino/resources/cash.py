"""Today's live list of large cash: what the cash log would list now, with the names that it must not keep."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.utils import timezone
from msgspec import Meta, Struct

from casino.resources.listing import Page, Paging, bad_cursor
from casino.resources.patrons import PATRONS
from tables.actors import Actor
from tables.books.cash_totals import PlayersCash, is_flagged, large_cash, totals_of
from tables.books.cash_warnings import needs_id
from tables.journal.locked_house import the_house
from tables.models import House, Patron, RatingSlip
from tables.patrons.links import patron_ids
from tables.values.money import Amount


class LastSeen(Struct):
    """Their last exchange of cash. At the cage it has no `table`."""

    table: str | None
    at: datetime


class CashLine(Struct, kw_only=True, rename={"cash_in": "in", "cash_out": "out"}):
    """A patron, a `player` who is none, or with neither one large exchange that names nobody."""

    gaming_day: date
    patron: UUID | None
    name: str | None
    cards: list[str]
    player: Annotated[str | None, Meta(description="As written in the day's first exchange.")]
    cash_in: Amount
    cash_out: Amount
    flagged_in: bool
    flagged_out: bool
    id_needed: bool
    last_seen: LastSeen
    seated_at: Annotated[str | None, Meta(description="The table at which a patron has an open rating slip.")]
    first_exchange: UUID


def cash_lines(actor: Actor) -> list[CashLine]:
    house = the_house()
    listed = large_cash(house.gaming_day(timezone.now()), house)
    patrons = PATRONS.visible(actor).in_bulk([each.patron for each in listed if each.patron])
    seated = _seated() if patrons else {}
    prefetch_related_objects([cash.exchange for each in listed for cash in each.cash], "table")
    return [_line(each, patrons.get(each.patron), seated.get(each.patron), house) for each in listed]


def page_of_cash(actor: Actor, query: Paging) -> Page[CashLine]:
    """In the order of each one's first exchange, so that more cash shifts nothing."""
    newest = query.order == "newest"
    lines = sorted(cash_lines(actor), key=lambda each: each.first_exchange, reverse=newest)
    if query.cursor:
        try:
            last = UUID(query.cursor)
        except ValueError:
            raise bad_cursor() from None
        lines = [
            each for each in lines if (each.first_exchange < last if newest else each.first_exchange > last)
        ]
    shown = lines[: query.limit]
    return Page(shown, {"cursor": shown[-1].first_exchange} if lines[query.limit :] else None)


def _seated() -> dict[UUID | None, str]:
    slips = RatingSlip.objects.filter(shift__status="open", status=RatingSlip.Status.OPEN)
    seats = list(slips.order_by("opened_at").values_list("player", "table__code"))
    patrons = patron_ids(player for player, _ in seats)
    return {patrons[player]: table for player, table in seats if player in patrons}


def _line(theirs: PlayersCash, patron: Patron | None, seated_at: str | None, house: House) -> CashLine:
    totals = totals_of(theirs.cash)
    last = max(reversed(theirs.cash), key=lambda each: min(each.exchange.at, each.first_recorded))
    details = getattr(patron, "details", None)
    return CashLine(
        gaming_day=last.gaming_day,
        patron=theirs.patron,
        name=details.name if details else None,
        cards=[link.card for link in patron.links.all()] if patron else [],
        player=theirs.player,
        cash_in=totals.cash_in,
        cash_out=totals.cash_out,
        flagged_in=is_flagged(totals.cash_in, house),
        flagged_out=is_flagged(totals.cash_out, house),
        id_needed=is_flagged(max(totals), house) and needs_id(patron),
        last_seen=LastSeen(last.exchange.table.code if last.exchange.table else None, last.exchange.at),
        seated_at=seated_at,
        first_exchange=min(each.exchange.id for each in theirs.cash),
    )
