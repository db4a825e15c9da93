"""Draws, and the devices that send them."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from casino.api.filters import ByShoe, ByTable
from casino.api.listing import Page, Paging, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.staff.models import Device
from casino.staff.rights import Right
from tables.actors import Actor, Role
from tables.blackjack.cards import UNSEEN, Card
from tables.forms import Code
from tables.journal.devices import last_heard
from tables.models import Draw
from tables.rounds.draws import NewDraw, record_draw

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


@route("POST", "/tables/{code}/draws", Right.RECORD_PLAY)
def send_draw(actor: Actor, code: Code, form: NewDraw) -> Draw:
    """Send a card that left the shoe.

    It waits, secret, until the round expects a card or a `burn` claims it. One that is stale, or comes after a
    gap in `sequence`, is kept as `unplaced` and is a finding.
    """
    return record_draw(code, form, by=actor)


@route("GET", "/draws", Right.READ_PLAY)
def list_draws(actor: Actor, query: DrawFilters) -> Page[Draw]:
    """List draws."""
    return page(DRAWS.matching(actor, query), query)


@route("GET", "/devices", Right.READ_DEVICES)
def list_devices(actor: Actor, query: Paging) -> Page[Device]:
    """List devices, with when each was last heard and how far its clock is off."""
    return page(DEVICES.visible(actor), query)
