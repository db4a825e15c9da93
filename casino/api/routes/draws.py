"""Routes for draws, and the devices that send them."""

from casino.api.routing import route
from casino.resources.draws import DEVICES, DRAWS, DrawFilters
from casino.resources.listing import Page, Paging, page
from casino.staff.models import Device
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.models import Draw
from tables.rounds.draws import NewDraw, record_draw


@route("POST", "/tables/{code}/draws", Right.RECORD_PLAY, one_trip=True)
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
