"""A patron as a list shows them, in a few queries for any number."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from msgspec import Struct

from casino.console.forms.patrons import STATUSES
from casino.console.forms.spans import today
from casino.resources.patrons import PATRONS
from tables.actors import Actor
from tables.models import Patron

ERASED = "Name erased"


class Brief(Struct):
    """`bar` is in words, and None for one who may play."""

    id: UUID
    name: str
    cards: list[str]
    bar: str | None
    id_on_file: bool


def briefs(rows: Iterable[Patron]) -> list[Brief]:
    """The rows are those of `PATRONS`, which come with their details and cards."""
    day = today()
    return [
        Brief(
            row.id,
            getattr(getattr(row, "details", None), "name", None) or ERASED,
            [link.card for link in row.links.all()],
            None if row.status_on(day) == Patron.Status.ACTIVE else STATUSES[row.status],
            row.id_on_file,
        )
        for row in rows
    ]


def briefs_of(actor: Actor, ids: Sequence[UUID]) -> list[Brief]:
    found = PATRONS.visible(actor).in_bulk(ids)
    return briefs(found[id_] for id_ in dict.fromkeys(ids))
