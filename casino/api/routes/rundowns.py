"""Routes for rundowns."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page, Paging, page
from casino.resources.rundowns import RUNDOWNS, RundownView, WithheldRundownView, rundown_views
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import rundowns
from tables.models import Rundown


@route("POST", "/shifts/{id}/rundowns", Right.SUPERVISE)
def take_rundown(actor: Actor, id: UUID, form: rundowns.NewRundown) -> Rundown:
    """Count the tray in mid-shift, for the win so far. It posts nothing."""
    return rundowns.take_rundown(SHIFTS.get(actor, id=id), form, by=actor)


@route("GET", "/shifts/{id}/rundowns", Right.READ_SHIFTS)
def list_rundowns(actor: Actor, id: UUID, query: Paging) -> Page[RundownView | WithheldRundownView]:
    """List a shift's rundowns by when they were counted, void ones too."""
    found = page(RUNDOWNS.visible(actor).filter(shift=SHIFTS.get(actor, id=id)), query, first_by="at")
    return Page(rundown_views(id, found.things, actor), found.more)


@route("POST", "/rundowns/{id}/void", Right.SUPERVISE, status=200)
def void_rundown(actor: Actor, id: UUID, form: rundowns.RundownVoid) -> Rundown:
    """Void a mistyped rundown. It stays on record."""
    return rundowns.void_rundown(RUNDOWNS.get(actor, id=id), form, by=actor)
