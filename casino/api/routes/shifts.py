"""Routes for shifts."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page, Paging, page
from casino.resources.shifts import SHIFTS, SIGN_OFFS, ShiftFilters, WithheldShiftView
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import corrections, shifts, sign_off, signatures
from tables.forms import Code
from tables.models import DealerTurn, Shift, Signature, SignOff


@route("POST", "/tables/{code}/shifts", Right.RUN_SHIFTS)
def open_shift(actor: Actor, code: Code, form: shifts.Opener) -> Shift:
    """Open a shift with its opener."""
    return shifts.open_shift(code, form, by=actor)


@route("POST", "/shifts/{id}/close", Right.RUN_SHIFTS, status=200)
def close_shift(actor: Actor, id: UUID, form: shifts.Closer) -> Shift:
    """Close a shift with its closer, or roll it into the next."""
    return shifts.close_shift(SHIFTS.get(actor, id=id), form, by=actor)


@route("GET", "/shifts", Right.READ_SHIFTS)
def list_shifts(actor: Actor, query: ShiftFilters) -> Page[Shift | WithheldShiftView]:
    """List shifts."""
    return page(SHIFTS.matching(actor, query), query)


@route("GET", "/shifts/{id}", Right.READ_SHIFTS)
def read_shift(actor: Actor, id: UUID) -> Shift | WithheldShiftView:
    """Read a shift."""
    return SHIFTS.get(actor, id=id)


@route("PATCH", "/shifts/{id}", Right.RUN_SHIFTS)
def change_coverage(actor: Actor, id: UUID, form: shifts.CoverageChange) -> Shift:
    """Say whether all, some or none of a shift's rounds were recorded."""
    return shifts.change_coverage(SHIFTS.get(actor, id=id), form, by=actor)


@route("POST", "/shifts/{id}/dealers", Right.RUN_SHIFTS)
def change_dealer(actor: Actor, id: UUID, form: shifts.DealerChange) -> DealerTurn:
    """Change the dealer. Rounds that are recorded already keep theirs, even if `at` is before them."""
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
