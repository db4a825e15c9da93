"""Routes for fills and credits."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page, page
from casino.resources.slips import SLIPS, SlipFilters
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import slips
from tables.forms import Code
from tables.models import Slip


@route("POST", "/tables/{code}/slips", Right.RUN_SHIFTS)
def request_slip(actor: Actor, code: Code, form: slips.NewSlip) -> Slip:
    """Request a fill or a credit."""
    return slips.request_slip(code, form, by=actor)


@route("POST", "/slips/{id}/signatures", Right.SIGN_SLIPS)
def sign_slip(actor: Actor, id: UUID, form: slips.Signing) -> Slip:
    """Sign a slip. The last signature posts it."""
    return slips.sign_slip(SLIPS.get(actor, id=id), form, by=actor)


@route("POST", "/slips/{id}/void", Right.VOID_SLIPS, status=200)
def void_slip(actor: Actor, id: UUID, form: slips.Voiding) -> Slip:
    """Ask for a slip's void, or confirm it. It takes two people."""
    return slips.void_slip(SLIPS.get(actor, id=id), form, by=actor)


@route("POST", "/slips/{id}/void/withdraw", Right.VOID_SLIPS, status=200)
def withdraw_void(actor: Actor, id: UUID, form: slips.VoidWithdrawal) -> Slip:
    """Withdraw a void that no second person has confirmed. The slip stands, and the asking stays on record."""
    return slips.withdraw_void(SLIPS.get(actor, id=id), form, by=actor)


@route("GET", "/slips", Right.READ_SLIPS)
def list_slips(actor: Actor, query: SlipFilters) -> Page[Slip]:
    """List slips."""
    return page(SLIPS.matching(actor, query), query, by="number")


@route("GET", "/slips/{id}", Right.READ_SLIPS)
def read_slip(actor: Actor, id: UUID) -> Slip:
    """Read a slip."""
    return SLIPS.get(actor, id=id)
