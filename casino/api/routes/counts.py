"""The count room. Nothing here tells a counter what is expected, or what another entered."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from msgspec import Struct

from casino.api.filters import ByTable
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import counts
from tables.models import DropBox, DropCount
from tables.values.money import Amount


class DropBoxView(Struct):
    """A closed shift's drop box."""

    shift: UUID
    table: str
    gaming_day: date
    closed_at: datetime
    status: counts.CountState


class CountView(Struct):
    """One counter's figure. `status` is the box's; a `struck` figure was part of a count that was reversed."""

    id: UUID
    shift: UUID
    cash: Amount
    by: str
    badge: str
    at: datetime
    reference: str | None
    struck: bool
    status: counts.CountState


@resource(DropBox.objects.select_related("table").prefetch_related("counts"))
def BOXES(row: DropBox, actor: Actor) -> DropBoxView:
    return copied(row, DropBoxView, shift=row.id, table=row.table.code, status=counts.state_of(row))


@resource(DropCount.objects.select_related("shift"))
def COUNTS(row: DropCount, actor: Actor) -> CountView:
    return copied(row, CountView, status=counts.state_of(row.shift))


class BoxFilters(Paging):
    table: ByTable = None
    gaming_day: date | None = None
    waiting: Annotated[bool | None, Where("cash_now__isnull")] = None


@route("GET", "/drops", Right.OVERSEE_COUNT)
def list_drop_boxes(actor: Actor, query: BoxFilters) -> Page[DropBox]:
    """List the drop boxes of closed shifts."""
    return page(BOXES.matching(actor, query).filter(closed_at__isnull=False), query)


@route("POST", "/shifts/{id}/counts", Right.COUNT)
def enter_count(actor: Actor, id: UUID, form: counts.NewCount) -> DropCount:
    """Enter a count. Two counters who agree make the shift `counted`; if they differ, both count again."""
    return counts.enter_count(BOXES.get(actor, id=id), form, by=actor)


@route("POST", "/shifts/{id}/counts/reverse", Right.OVERSEE_COUNT, status=200)
def reverse_count(actor: Actor, id: UUID, form: counts.CountReversal) -> DropBox:
    """Reverse an agreed count that was mistyped, so that the box is counted again."""
    counts.reverse_count(BOXES.get(actor, id=id), form, by=actor)
    return BOXES.get(actor, id=id)


@route("GET", "/shifts/{id}/counts", Right.AUDIT)
def list_counts(actor: Actor, id: UUID, query: Paging) -> Page[DropCount]:
    """List every figure that was entered for a shift's drop box."""
    return page(COUNTS.visible(actor).filter(shift=BOXES.get(actor, id=id)), query)
