"""Routes for today's cash."""

from casino.api.routing import route
from casino.resources.cash import CashLine, page_of_cash
from casino.resources.listing import Page, Paging
from casino.staff.rights import Right
from tables.actors import Actor


@route("GET", "/cash/today", Right.READ_PATRONS)
def list_cash_today(actor: Actor, query: Paging) -> Page[CashLine]:
    """List those whose cash in, or cash out, has reached the house's `cash_log_from` in this gaming day."""
    return page_of_cash(actor, query)
