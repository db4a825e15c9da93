"""Routes for shoes."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page, page
from casino.resources.shoes import SHOES, ShoeFilters
from casino.staff.rights import Right
from tables import shoes
from tables.actors import Actor
from tables.forms import Code
from tables.models import Shoe
from tables.rounds import inferred_tables


@route("POST", "/tables/{code}/shoes", Right.RECORD_PLAY)
def open_shoe(actor: Actor, code: Code, form: shoes.NewShoe) -> Shoe:
    """Open a freshly shuffled shoe, under the newest version of the table's rule set."""
    return inferred_tables.open_shoe(code, form, by=actor)


@route("GET", "/shoes", Right.READ_PLAY)
def list_shoes(actor: Actor, query: ShoeFilters) -> Page[Shoe]:
    """List shoes."""
    return page(SHOES.matching(actor, query), query)


@route("GET", "/shoes/{id}", Right.READ_PLAY)
def read_shoe(actor: Actor, id: UUID) -> Shoe:
    """Read a shoe."""
    return SHOES.get(actor, id=id)
