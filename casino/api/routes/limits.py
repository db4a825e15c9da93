"""The routes by which the pit sets a table's limits and its standing bets."""

from casino.api.routing import route
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.models import Table
from tables.rounds import limits, standing_bets


@route("POST", "/tables/{code}/limits", Right.SUPERVISE, status=200)
def set_limits(actor: Actor, code: Code, form: limits.NewLimits) -> Table:
    """Set a table's minimum and maximum, and say who stays on the old minimum."""
    limits.set_limits(code, form, by=actor)
    return TABLES.get(actor, code=code)


@route("POST", "/tables/{code}/standing-bets", Right.SUPERVISE, status=200)
def set_standing_bets(actor: Actor, code: Code, form: standing_bets.NewStandingBets) -> Table:
    """Set the bets that each round begins with, at an inferred table that has a `round_pause`."""
    standing_bets.set_standing_bets(code, form, by=actor)
    return TABLES.get(actor, code=code)
