"""Routes for writing markers off."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.exchanges import MARKERS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import write_offs
from tables.books.askings import AskingWithdrawal
from tables.models import Marker


@route("POST", "/markers/{id}/write-off", Right.WRITE_OFF, status=200)
def write_off_marker(actor: Actor, id: UUID, form: write_offs.WriteOff) -> Marker:
    """Ask to write off a marker that the cage holds, or confirm that. The cage asks, and a second person confirms."""
    return write_offs.write_off(MARKERS.get(actor, id=id), form, by=actor)


@route("POST", "/markers/{id}/write-off/withdraw", Right.WRITE_OFF, status=200)
def withdraw_write_off(actor: Actor, id: UUID, form: AskingWithdrawal) -> Marker:
    """Withdraw a write-off that no second person has confirmed. The asking stays on record."""
    return write_offs.withdraw_write_off(MARKERS.get(actor, id=id), form, by=actor)


@route("POST", "/markers/{id}/write-off/reverse", Right.RUN_CAGE, status=200)
def reverse_write_off(actor: Actor, id: UUID, form: write_offs.WriteOffReversal) -> Marker:
    """Make a written-off debt owed again: after an error, or to take money that has come in after all."""
    return write_offs.reverse_write_off(MARKERS.get(actor, id=id), form, by=actor)
