"""Routes for accounts and API keys."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page, page
from casino.resources.staff import ACCOUNTS, KEYS, AccountFilters, CallerView, KeyFilters
from casino.staff import accounts, keys, second_factor
from casino.staff.models import Account, ApiKey
from casino.staff.rights import Right
from tables.actors import Actor


@route("GET", "/me", Right.READ_SET_UP)
def read_caller(actor: Actor) -> CallerView:
    """Read whose key this is."""
    may = [right.wording for right in Right if right.held_by(actor)]
    return CallerView(actor.name, actor.badge, actor.role, actor.table, may)


@route("POST", "/accounts", Right.SET_UP)
def add_account(actor: Actor, form: accounts.NewAccount) -> Account:
    """Add an account."""
    return accounts.add_account(form, by=actor)


@route("GET", "/accounts", Right.READ_STAFF)
def list_accounts(actor: Actor, query: AccountFilters) -> Page[Account]:
    """List accounts."""
    return page(ACCOUNTS.matching(actor, query), query)


@route("GET", "/accounts/{number}", Right.READ_STAFF)
def read_account(actor: Actor, number: int) -> Account:
    """Read an account by its id."""
    return ACCOUNTS.get(actor, id=number)


@route("PATCH", "/accounts/{number}", Right.SET_UP)
def change_account(actor: Actor, number: int, form: accounts.AccountChange) -> Account:
    """Switch an account off or on."""
    return accounts.change_account(ACCOUNTS.get(actor, id=number), form, by=actor)


@route("POST", "/accounts/{number}/password", Right.SET_UP)
def reset_password(actor: Actor, number: int) -> Account:
    """Give an account a new password."""
    return accounts.reset_password(ACCOUNTS.get(actor, id=number), by=actor)


@route("POST", "/accounts/{number}/second-factor/reset", Right.SET_UP, status=200)
def reset_second_factor(actor: Actor, number: int) -> Account:
    """Take away an account's second factor and recovery codes.

    Its sign-ins end, and so does a lockout. Its password and its keys stay.
    """
    return second_factor.reset(ACCOUNTS.get(actor, id=number), by=actor)


@route("POST", "/keys", Right.SET_UP)
def issue_key(actor: Actor, form: keys.NewKey) -> ApiKey:
    """Issue an API key."""
    return keys.issue_key(form, by=actor)


@route("GET", "/keys", Right.READ_STAFF)
def list_keys(actor: Actor, query: KeyFilters) -> Page[ApiKey]:
    """List API keys."""
    return page(KEYS.matching(actor, query), query)


@route("POST", "/keys/{id}/revoke", Right.SET_UP, status=200)
def revoke_key(actor: Actor, id: UUID) -> ApiKey:
    """Revoke an API key, from the next request on."""
    return keys.revoke_key(KEYS.get(actor, id=id), by=actor)
