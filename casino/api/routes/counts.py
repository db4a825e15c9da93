"""Routes for the count room."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.counts import BOXES, COUNTS, BoxFilters
from casino.resources.listing import Page, Paging, page
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import counts
from tables.models import DropBox, DropCount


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
