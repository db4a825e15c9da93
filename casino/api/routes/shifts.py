"""Shifts."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct
from msgspec.structs import asdict

from casino.api.filters import ByName, ByTable, FromDay, ToDay
from casino.api.listing import Page, Paging, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.staff.rights import Right
from tables.accounting.figures import Figures, ShiftStatus
from tables.accounting.shift_figures import figures_of
from tables.actors import Actor
from tables.books import corrections, shifts, sign_off, signatures
from tables.forms import Code
from tables.models import DealerTurn, Shift, Signature, SignOff


class ShiftView(Figures, kw_only=True):
    """A shift and its figures, from the house's side. What is not known yet is null."""

    id: UUID
    table: str
    gaming_day: date
    dealer: str | None
    reference: str | None
    opened_at: datetime
    opened_by: str
    opener_chips: dict[str, int]
    closed_at: datetime | None
    closed_by: str | None
    closer_chips: dict[str, int] | None
    game: str
    signed_off: bool
    rolled_from: UUID | None
    rolled_into: UUID | None
    unsigned: Annotated[
        list[signatures.ShiftPaper], Meta(description="What no dealer has countersigned yet.")
    ]


class TurnView(Struct):
    """Who dealt from `since` on."""

    id: UUID
    shift: UUID
    dealer: str
    since: datetime
    by: str


class SignatureView(Struct):
    """One person's word for a `slip`, its `void`, an `opener` or a `closer`."""

    id: UUID
    paper: str
    shift: UUID
    role: str
    by: str
    badge: str
    at: datetime
    reason: str | None


class SignOffView(Struct):
    """A gaming day whose figures are final."""

    gaming_day: date
    by: str
    badge: str
    at: datetime
    note: str | None


@resource(
    Shift.objects.select_related("table", "rolled_into").prefetch_related("signatures"), table="table__code"
)
def SHIFTS(row: Shift, actor: Actor) -> ShiftView:
    following = getattr(row, "rolled_into", None)
    return copied(
        row,
        ShiftView,
        table=row.table.code,
        rolled_into=following and following.id,
        unsigned=signatures.unsigned_papers(row),
        **asdict(figures_of(row)),
    )


@resource(DealerTurn.objects.all(), table="shift__table__code")
def TURNS(row: DealerTurn, actor: Actor) -> TurnView:
    return copied(row, TurnView)


@resource(Signature.objects.all(), table="shift__table__code")
def SIGNATURES(row: Signature, actor: Actor) -> SignatureView:
    return copied(row, SignatureView)


@resource(SignOff.objects.all())
def SIGN_OFFS(row: SignOff, actor: Actor) -> SignOffView:
    return copied(row, SignOffView)


class ShiftFilters(Paging):
    table: ByTable = None
    status: ShiftStatus | None = None
    dealer: ByName = None
    signed_off: bool | None = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None


@route("POST", "/tables/{code}/shifts", Right.RUN_SHIFTS)
def open_shift(actor: Actor, code: Code, form: shifts.Opener) -> Shift:
    """Open a shift with its opener."""
    return shifts.open_shift(code, form, by=actor)


@route("POST", "/shifts/{id}/close", Right.RUN_SHIFTS, status=200)
def close_shift(actor: Actor, id: UUID, form: shifts.Closer) -> Shift:
    """Close a shift with its closer, or roll it into the next."""
    return shifts.close_shift(SHIFTS.get(actor, id=id), form, by=actor)


@route("GET", "/shifts", Right.READ_SHIFTS)
def list_shifts(actor: Actor, query: ShiftFilters) -> Page[Shift]:
    """List shifts."""
    return page(SHIFTS.matching(actor, query), query)


@route("GET", "/shifts/{id}", Right.READ_SHIFTS)
def read_shift(actor: Actor, id: UUID) -> Shift:
    """Read a shift."""
    return SHIFTS.get(actor, id=id)


@route("PATCH", "/shifts/{id}", Right.RUN_SHIFTS)
def change_coverage(actor: Actor, id: UUID, form: shifts.CoverageChange) -> Shift:
    """Say whether all, some or none of a shift's rounds were recorded."""
    return shifts.change_coverage(SHIFTS.get(actor, id=id), form, by=actor)


@route("POST", "/shifts/{id}/dealers", Right.RUN_SHIFTS)
def change_dealer(actor: Actor, id: UUID, form: shifts.DealerChange) -> DealerTurn:
    """Change the dealer."""
    return shifts.change_dealer(SHIFTS.get(actor, id=id), form, by=actor)


@route("GET", "/shifts/{id}/dealers", Right.READ_SHIFTS)
def list_dealers(actor: Actor, id: UUID, query: Paging) -> Page[DealerTurn]:
    """List who dealt a shift."""
    return page(SHIFTS.get(actor, id=id).turns.all(), query)


@route("POST", "/shifts/{id}/signatures", Right.COUNTERSIGN)
def countersign(actor: Actor, id: UUID, form: signatures.Countersignature) -> Signature:
    """Countersign an opener or closer. A missing signature is an exception, and never halts the table."""
    return signatures.countersign(SHIFTS.get(actor, id=id), form, by=actor)


@route("GET", "/shifts/{id}/signatures", Right.READ_SHIFTS)
def list_countersignatures(actor: Actor, id: UUID, query: Paging) -> Page[Signature]:
    """List the countersignatures that stand."""
    return page(SHIFTS.get(actor, id=id).signatures.filter(slip=None, struck=False), query)


@route("POST", "/shifts/{id}/opener", Right.RUN_SHIFTS, status=200)
def correct_opener(actor: Actor, id: UUID, form: corrections.ChipsCorrection) -> Shift:
    """Reverse a mistyped opener, and enter the right one."""
    return corrections.correct_opener(SHIFTS.get(actor, id=id), form, by=actor)


@route("POST", "/shifts/{id}/closer", Right.RUN_SHIFTS, status=200)
def correct_closer(actor: Actor, id: UUID, form: corrections.ChipsCorrection) -> Shift:
    """Reverse a mistyped closer, and enter the right one."""
    return corrections.correct_closer(SHIFTS.get(actor, id=id), form, by=actor)


@route("POST", "/sign-offs", Right.AUDIT)
def sign_off_day(actor: Actor, form: sign_off.NewSignOff) -> SignOff:
    """Sign off a gaming day. Later corrections land on the day they are made, and point back."""
    return sign_off.sign_off_day(form, by=actor)


@route("GET", "/sign-offs", Right.READ_SHIFTS)
def list_sign_offs(actor: Actor, query: Paging) -> Page[SignOff]:
    """List the days that are signed off."""
    return page(SIGN_OFFS.visible(actor), query)
