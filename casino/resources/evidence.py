"""Views and filters of checkpoints and the public key."""

from datetime import datetime

from msgspec import Struct

from casino.audit.models import Sealed
from casino.resources.registry import copied, resource
from tables.actors import Actor


class SealView(Struct):
    """A journal's latest checkpoint: `note` is the signed text."""

    journal: str
    size: int
    signed_at: datetime
    note: str


class PublicKeyView(Struct):
    """The key that checks checkpoints, and those that signed older ones."""

    key: str
    retired: list[str]


@resource(Sealed.objects.all())
def SEALS(row: Sealed, actor: Actor) -> SealView:
    return copied(row, SealView)
