"""Views and filters of shoes."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Struct

from casino.resources.filters import ByShift, ByTable
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from tables.actors import Actor, Role
from tables.blackjack.cards import UNSEEN, Card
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
