"""Shoes."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Struct

from casino.api.filters import ByShift, ByTable
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.staff.rights import Right
from tables import shoes
from tables.actors import Actor, Role
from tables.blackjack.cards import UNSEEN, Card
from tables.forms import Code
from tables.models import Shoe
from tables.values.names import RuleSetName


class ShoeView(Struct):
    """A shoe. `burn` holds the cards burned outside rounds, which only auditors can read."""

    id: UUID
    table: str
    shift: UUID
    status: Literal["open", "closed"]
    ruleset: RuleSetName
    burn: list[Card]
    cut_by: str | None
    reference: str | None
    opened_at: datetime
    closed_at: datetime | None


@resource(Shoe.objects.select_related("table", "ruleset"), table="table__code")
def SHOES(row: Shoe, actor: Actor) -> ShoeView:
    return copied(
        row,
        ShoeView,
        table=row.table.code,
        status="closed" if row.closed_at else "open",
        ruleset=row.ruleset.name,
        burn=row.burned if actor.role == Role.AUDITOR else [UNSEEN] * len(row.burned),
    )


class ShoeFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    open: Annotated[bool | None, Where("closed_at__isnull")] = None


@route("POST", "/tables/{code}/shoes", Right.RECORD_PLAY)
def open_shoe(actor: Actor, code: Code, form: shoes.NewShoe) -> Shoe:
    """Open a freshly shuffled shoe, under the newest version of the table's rule set."""
    return shoes.open_shoe(code, form, by=actor)


@route("GET", "/shoes", Right.READ_PLAY)
def list_shoes(actor: Actor, query: ShoeFilters) -> Page[Shoe]:
    """List shoes."""
    return page(SHOES.matching(actor, query), query)


@route("GET", "/shoes/{id}", Right.READ_PLAY)
def read_shoe(actor: Actor, id: UUID) -> Shoe:
    """Read a shoe."""
    return SHOES.get(actor, id=id)
