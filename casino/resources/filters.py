"""Filters that many lists share."""

from datetime import date
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from casino.resources.listing import Where
from tables.forms import Code
from tables.patrons.links import of_patron, of_player
from tables.values.text import Name

ByTable = Annotated[Code | None, Where("table__code"), Meta(description="A table's code.")]
ByShift = Annotated[UUID | None, Where("shift_id")]
ByShoe = Annotated[UUID | None, Where("shoe_id")]
ByName = Name | None
ByPlayer = Annotated[
    Name | None,
    Where(of_player),
    Meta(
        description="Letter case and outer spaces are ignored. A patron's card finds their other cards too."
    ),
]
ByPatron = Annotated[UUID | None, Where(of_patron), Meta(description="Under any of this patron's cards.")]
ByDealer = Annotated[
    Name | None, Where("dealer__player_key"), Meta(description="Letter case and outer spaces are ignored.")
]
FromDay = Annotated[date | None, Where("gaming_day__gte"), Meta(description="The first gaming day.")]
ToDay = Annotated[date | None, Where("gaming_day__lte"), Meta(description="The last gaming day.")]
