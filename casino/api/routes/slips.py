"""Fills and credits."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from casino.api.filters import ByShift, ByTable
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routes.shifts import SIGNATURES, SignatureView
from casino.api.routing import route
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import slips
from tables.forms import Code
from tables.models import Slip
from tables.values.money import Amount

SlipStatus = Literal["pending", "posted", "void"]


class SlipView(Struct):
    """A slip. It is posted when `waiting_for` is empty."""

    id: UUID
    number: int
    table: str
    shift: UUID
    kind: slips.SlipKind
    chips: dict[str, int]
    amount: Amount
    status: SlipStatus
    waiting_for: list[str]
    signatures: list[SignatureView]
    void_signatures: list[SignatureView]
    at: datetime
    by: str
    reference: str | None
    posted_at: datetime | None
    voided_at: datetime | None


@resource(Slip.objects.select_related("table").prefetch_related("signatures"), table="table__code")
def SLIPS(row: Slip, actor: Actor) -> SlipView:
    given = [SIGNATURES.present(each, actor) for each in row.signatures.all()]
    return copied(
        row,
        SlipView,
        table=row.table.code,
        waiting_for=slips.waiting_for(row),
        signatures=[each for each in given if each.paper == "slip"],
        void_signatures=[each for each in given if each.paper == "void"],
    )


class SlipFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    number: Annotated[int, Meta(ge=1)] | None = None
    kind: slips.SlipKind | None = None
    status: SlipStatus | None = None
    gaming_day: Annotated[date | None, Where("shift__gaming_day")] = None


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


@route("GET", "/slips", Right.READ_SLIPS)
def list_slips(actor: Actor, query: SlipFilters) -> Page[Slip]:
    """List slips."""
    return page(SLIPS.matching(actor, query), query, by="number")


@route("GET", "/slips/{id}", Right.READ_SLIPS)
def read_slip(actor: Actor, id: UUID) -> Slip:
    """Read a slip."""
    return SLIPS.get(actor, id=id)
