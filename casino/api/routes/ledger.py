"""The ledger, to read."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Prefetch
from msgspec import Meta, Struct

from casino.api.filters import ByName
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.audit.reports.kinds.trial_balance import TrialBalanceView, trial_balance_view
from casino.staff.rights import Right
from ledger.models import Account, Entry, Transfer
from ledger.reading import touching
from tables.actors import Actor
from tables.values.money import Amount


class LedgerAccountView(Struct):
    """An account. Its balance is what it has received less what it has given."""

    code: str
    asset: str
    balance: Amount


class TransferView(Struct):
    source: str
    target: str
    amount: Amount
    purpose: str
    seat: int | None


class EntryView(Struct):
    """One thing that happened. `subject` is the id of the round or paper that it is for."""

    id: UUID
    kind: str
    posted_at: datetime
    gaming_day: date
    shift: UUID | None
    subject: UUID | None
    corrects: Annotated[UUID | None, Meta(description="The signed-off shift that it puts right.")]
    memo: str
    transfers: list[TransferView]


@resource(Account.objects.all())
def LEDGER_ACCOUNTS(row: Account, actor: Actor) -> LedgerAccountView:
    return LedgerAccountView(row.code, row.asset, Amount(row.balance))


@resource(Entry.objects.prefetch_related(Prefetch("transfers", Transfer.objects.order_by("line"))))
def ENTRIES(row: Entry, actor: Actor) -> EntryView:
    transfers = [
        TransferView(each.source_id, each.target_id, Amount(each.cents), each.purpose, each.party)
        for each in row.transfers.all()
    ]
    return copied(row, EntryView, gaming_day=row.day, shift=row.period, transfers=transfers)


def entries_of(subject: UUID, actor: Actor) -> list[EntryView]:
    return [
        ENTRIES.present(row, actor) for row in ENTRIES.visible(actor).filter(subject=subject).order_by("id")
    ]


class LedgerAccountFilters(Paging):
    asset: Literal["chips", "cash", "markers"] | None = None
    prefix: Annotated[ByName, Where("code__startswith"), Meta(description="Such as `tray:`.")] = None


class EntryFilters(Paging):
    account: ByName = None
    kind: ByName = None
    shift: Annotated[UUID | None, Where("period")] = None
    round: Annotated[UUID | None, Where("subject")] = None
    gaming_day: Annotated[date | None, Where("day")] = None
    from_day: Annotated[date | None, Where("day__gte")] = None
    to_day: Annotated[date | None, Where("day__lte")] = None


@route("GET", "/ledger/accounts", Right.AUDIT)
def list_ledger_accounts(actor: Actor, query: LedgerAccountFilters) -> Page[Account]:
    """List the ledger's accounts, by code."""
    return page(LEDGER_ACCOUNTS.matching(actor, query), query, descending=False)


@route("GET", "/ledger/accounts/{account}", Right.AUDIT)
def read_ledger_account(actor: Actor, account: str) -> Account:
    """Read an account's balance."""
    return LEDGER_ACCOUNTS.get(actor, code=account)


@route("GET", "/ledger/entries", Right.AUDIT)
def list_entries(actor: Actor, query: EntryFilters) -> Page[Entry]:
    """List entries."""
    rows = ENTRIES.matching(actor, query, but=("account",))
    return page(touching(rows, query.account) if query.account else rows, query)


@route("GET", "/ledger/entries/{id}", Right.AUDIT)
def read_entry(actor: Actor, id: UUID) -> Entry:
    """Read an entry."""
    return ENTRIES.get(actor, id=id)


@route("GET", "/ledger/trial-balance", Right.AUDIT)
def read_trial_balance(actor: Actor) -> TrialBalanceView:
    """Add up every transfer again, and compare the sums with the balances kept."""
    return trial_balance_view()
