"""Routes for rating slips. A request to one that a move or a roll has closed acts on the latest that follows it."""

from uuid import UUID

from casino.api.routing import route
from casino.audit.protection.odds import work_out
from casino.resources.listing import Page, page
from casino.resources.rating_slips import RATING_SLIPS, RatingSlipFilters, RatingSlipView, rating_slip_views
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import rating_slips, sittings
from tables.forms import Code
from tables.models import RatingSlip, Table


@route("POST", "/tables/{code}/rating-slips", Right.SUPERVISE)
def open_rating_slip(actor: Actor, code: Code, form: rating_slips.NewRatingSlip) -> RatingSlip:
    """Seat a player and start rating them, or enter a whole slip from paper."""
    _ready_odds(code, form.shift)
    return rating_slips.open_rating_slip(code, form, by=actor)


@route("POST", "/rating-slips/{id}/average-bet", Right.SUPERVISE, status=200)
def change_average_bet(actor: Actor, id: UUID, form: rating_slips.RatingBet) -> RatingSlip:
    """Change a rating slip's average bet from now on."""
    return rating_slips.change_average_bet(_to_change(actor, id), form, by=actor)


@route("POST", "/rating-slips/{id}/pause", Right.SUPERVISE, status=200)
def pause_rating_slip(actor: Actor, id: UUID, form: rating_slips.RatingBreak) -> RatingSlip:
    """Stop a rating slip's clock. The player keeps the seat."""
    return rating_slips.pause_rating_slip(_to_change(actor, id), form, by=actor)


@route("POST", "/rating-slips/{id}/resume", Right.SUPERVISE, status=200)
def resume_rating_slip(actor: Actor, id: UUID, form: rating_slips.RatingBreak) -> RatingSlip:
    """Start a paused rating slip's clock again."""
    return rating_slips.resume_rating_slip(_to_change(actor, id), form, by=actor)


@route("POST", "/rating-slips/{id}/move", Right.SUPERVISE, status=200)
def move_rating_slip(actor: Actor, id: UUID, form: rating_slips.RatingMove) -> RatingSlip:
    """Move a player to another table or seat. The slip closes, and the answer is the one that follows it."""
    _ready_odds(form.table)
    return rating_slips.move_rating_slip(RATING_SLIPS.get(actor, id=id), form, by=actor)


@route("POST", "/rating-slips/{id}/close", Right.SUPERVISE, status=200)
def close_rating_slip(actor: Actor, id: UUID, form: rating_slips.RatingClose) -> RatingSlip:
    """Close a rating slip, or after a move or a roll the latest that follows it."""
    return rating_slips.close_rating_slip(_to_change(actor, id), form, by=actor)


@route("POST", "/rating-slips/{id}/void", Right.SUPERVISE, status=200)
def void_rating_slip(actor: Actor, id: UUID, form: rating_slips.RatingVoid) -> RatingSlip:
    """Void a mistyped rating slip, with those that it follows and that follow it."""
    return rating_slips.void_rating_slip(_to_change(actor, id), form, by=actor)


@route("GET", "/rating-slips", Right.READ_RATINGS)
def list_rating_slips(actor: Actor, query: RatingSlipFilters) -> Page[RatingSlipView]:
    """List rating slips."""
    found = page(RATING_SLIPS.matching(actor, query), query)
    return Page(rating_slip_views(found.things), found.more)


@route("GET", "/rating-slips/{id}", Right.READ_RATINGS)
def read_rating_slip(actor: Actor, id: UUID) -> RatingSlip:
    """Read a rating slip."""
    return RATING_SLIPS.get(actor, id=id)


# An answer is made before the commit, and new odds take seconds: so they are stored ahead of the table's lock.
def _ready_odds(code: str, shift: UUID | None = None) -> None:
    if table := Table.objects.filter(code=code).first():
        named = table.shifts.filter(id=shift).first() if shift else None
        work_out(sittings.terms_of(table, named).ruleset)


def _to_change(actor: Actor, id: UUID) -> RatingSlip:
    slip = RATING_SLIPS.get(actor, id=id)
    work_out(sittings.sitting_of(slip)[-1].ruleset)
    return slip
