"""Routes for reading the ledger."""

from uuid import UUID

from casino.api.routing import route
from casino.audit.reports.kinds.trial_balance import TrialBalanceView
from casino.resources.ledger import (
    ENTRIES,
    LEDGER_ACCOUNTS,
    EntryFilters,
    LedgerAccountFilters,
    LedgerAccountView,
    account_views,
    trial_balance_for,
)
from casino.resources.listing import Page, page
from casino.staff.rights import Right
from ledger.models import Account, Entry
from ledger.reading import touching
from ledger.snapshot import snapshot
from tables.actors import Actor


@route("GET", "/ledger/accounts", Right.READ_LEDGER)
def list_ledger_accounts(actor: Actor, query: LedgerAccountFilters) -> Page[LedgerAccountView]:
    """List the ledger's accounts, by code."""
    with snapshot():
        found = page(LEDGER_ACCOUNTS.matching(actor, query), query, descending=False)
        return Page(account_views(found.things, actor), found.more)


@route("GET", "/ledger/accounts/{account}", Right.READ_LEDGER)
def read_ledger_account(actor: Actor, account: str) -> Account:
    """Read an account's balance."""
    return LEDGER_ACCOUNTS.get(actor, code=account)


@route("GET", "/ledger/entries", Right.READ_LEDGER)
def list_entries(actor: Actor, query: EntryFilters) -> Page[Entry]:
    """List entries."""
    rows = ENTRIES.matching(actor, query, but=("account",))
    return page(touching(rows, query.account) if query.account else rows, query)


@route("GET", "/ledger/entries/{id}", Right.READ_LEDGER)
def read_entry(actor: Actor, id: UUID) -> Entry:
    """Read an entry."""
    return ENTRIES.get(actor, id=id)


@route("GET", "/ledger/trial-balance", Right.READ_LEDGER)
def read_trial_balance(actor: Actor) -> TrialBalanceView:
    """Add up every transfer again, and compare the sums with the balances kept."""
    return trial_balance_for(actor)
