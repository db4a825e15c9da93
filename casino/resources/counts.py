"""Views and filters of drop boxes and their counts. None tells a counter what is expected, or what another entered."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from msgspec import Struct

from casino.resources.filters import ByTable
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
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
    coupons: Amount | None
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
