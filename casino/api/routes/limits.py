"""The route by which the pit sets a table's limits."""

from casino.api.routing import route
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.models import Table
from tables.rounds import limits


@route("POST", "/tables/{code}/limits", Right.SUPERVISE, status=200)
def set_limits(actor: Actor, code: Code, form: limits.NewLimits) -> Table:
    """Set a table's minimum and maximum, and say who stays on the old minimum."""
    limits.set_limits(code, form, by=actor)
    return TABLES.get(actor, code=code)
