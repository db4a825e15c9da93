"""Routes for the journals, and the logs of refused requests and of sign-ins."""

from uuid import UUID

from casino.api.routing import route
from casino.audit.models import Refusal
from casino.resources.journals import (
    REFUSALS,
    SIGN_INS,
    JournalPlace,
    RefusalFilters,
    RefusalInFull,
    SignInFilters,
    read_journal,
    refusal_in_full,
)
from casino.resources.listing import Page, page
from casino.resources.set_up import TABLES
from casino.staff.models import SignIn
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.models import Record


@route("GET", "/house/journal", Right.AUDIT)
def follow_house_journal(actor: Actor, query: JournalPlace) -> Page[Record]:
    """Read the house's journal: settings, rule sets, tables, accounts and the cage."""
    return read_journal(None, query)


@route("GET", "/tables/{code}/journal", Right.AUDIT)
def follow_table_journal(actor: Actor, code: Code, query: JournalPlace) -> Page[Record]:
    """Read a table's journal, without gaps. It stops before the first secret: a round in play, or a waiting draw."""
    return read_journal(TABLES.get(actor, code=code), query)


@route("GET", "/refusals", Right.AUDIT)
def list_refusals(actor: Actor, query: RefusalFilters) -> Page[Refusal]:
    """List refused writes, and reads that a role was denied."""
    return page(REFUSALS.matching(actor, query), query)


@route("GET", "/refusals/{id}", Right.AUDIT)
def read_refusal(actor: Actor, id: UUID) -> RefusalInFull:
    """Read a refused request, with what was sent."""
    return refusal_in_full(REFUSALS.get(actor, id=id))


@route("GET", "/sign-ins", Right.AUDIT)
def list_sign_ins(actor: Actor, query: SignInFilters) -> Page[SignIn]:
    """List attempts with a password or a code: to sign in, to sign a paper, or to change either."""
    return page(SIGN_INS.matching(actor, query), query)
