"""Views and filters of draws, and of the devices that send them."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from casino.resources.filters import ByShoe, ByTable
from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from casino.staff.models import Device
from tables.actors import Actor, Role
from tables.blackjack.cards import UNSEEN, Card
from tables.journal.devices import last_heard
from tables.models import Draw

DrawStatus = Literal["waiting", "placed", "burned", "unplaced"]


class DrawView(Struct):
    """A card from the shoe. Only auditors can read `card`, once it is no secret; the round shows it to all."""

    id: UUID
    table: str
    shoe: UUID
    sequence: int | None
    status: DrawStatus
    card: Card
    round: UUID | None
    position: int | None
    at: datetime | None
    received_at: datetime


class DeviceView(Struct):
    """A device's account, and its latest write."""

    name: str
    active: bool
    last_heard: datetime | None
    table: str | None
    clock_offset: Annotated[
        float | None, Meta(description="Seconds that its clock is ahead, by its last writes.")
    ]


@resource(Draw.objects.select_related("table"), table="table__code")
def DRAWS(row: Draw, actor: Actor) -> DrawView:
    shown = actor.role == Role.AUDITOR and not row.secret
    return copied(row, DrawView, table=row.table.code, card=row.card if shown else UNSEEN)


@resource(Device.objects.filter(role=Role.DEVICE))
def DEVICES(row: Device, actor: Actor) -> DeviceView:
    return DeviceView(row.name, row.is_active, *(last_heard(row.id) or (None, None, None)))


class DrawFilters(Paging):
    table: ByTable = None
    shoe: ByShoe = None
    status: DrawStatus | None = None
