"""Views and filters of the ledger's accounts and entries."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Prefetch
from msgspec import UNSET, Meta, Struct, UnsetType

from casino.audit.reports.kinds.trial_balance import TrialBalanceView, trial_balance_view
from casino.resources.blind import is_kept_blind, marked, withheld_sums
from casino.resources.filters import ByName
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from ledger.models import Account, Entry, Transfer
from ledger.reading import TrialBalance, trial_balance
from ledger.snapshot import snapshot
from tables.accounting.parties import owner_of
from tables.actors import Actor
from tables.values.money import Amount


class LedgerAccountView(Struct):
    """An account. Its balance is what it has received less what it has given."""

    code: str
    asset: str
    balance: Amount
    withheld: Annotated[
        Literal[True] | UnsetType, Meta(description="The balance leaves out entries that are withheld.")
    ] = UNSET


class TransferView(Struct):
    source: str
    target: str
    amount: Amount
    purpose: str
    seat: int | None
    rider: int | None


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
    withheld: Annotated[
        Literal[True] | UnsetType,
        Meta(description="A reader gets its transfers and memo once its shift's box is counted."),
    ] = UNSET


@resource(Account.objects.all())
def LEDGER_ACCOUNTS(row: Account, actor: Actor) -> LedgerAccountView:
    with snapshot():
        return account_views(Account.objects.filter(code=row.code), actor)[0]


def account_views(rows: Iterable[Account], actor: Actor) -> list[LedgerAccountView]:
    """The accounts as this role may see them. Call it in the snapshot that the rows are read in."""
    held = withheld_sums(actor)
    return [
        LedgerAccountView(
            row.code, row.asset, Amount(row.balance - held.net(row.code)), held.touch(row.code) or UNSET
        )
        for row in rows
    ]


def trial_balance_for(actor: Actor) -> TrialBalanceView:
    """Whole entries are left out, so what remains balances if the books do."""
    with snapshot():
        held, trial = withheld_sums(actor), trial_balance()
    lines = [
        line._replace(
            balance=line.balance - held.net(line.code),
            received=line.received - held.received[line.code],
            given=line.given - held.given[line.code],
        )
        for line in trial.lines
    ]
    view = trial_balance_view(TrialBalance(lines))
    for account in view.accounts:
        account.withheld = held.touch(account.code) or UNSET
    return view


@resource(marked(Entry.objects.prefetch_related(Prefetch("transfers", Transfer.objects.order_by("line")))))
def ENTRIES(row: Entry, actor: Actor) -> EntryView:
    where = {"gaming_day": row.day, "shift": row.period}
    if is_kept_blind(actor) and getattr(row, "withheld", True):
        return copied(row, EntryView, **where, memo="", transfers=[], withheld=True)
    transfers = [
        TransferView(each.source_id, each.target_id, Amount(each.cents), each.purpose, *owner_of(each.party))
        for each in row.transfers.all()
    ]
    return copied(row, EntryView, **where, transfers=transfers, withheld=UNSET)


def entries_of(subject: UUID, actor: Actor) -> list[EntryView]:
    return [
        ENTRIES.present(row, actor) for row in ENTRIES.visible(actor).filter(subject=subject).order_by("id")
    ]


class LedgerAccountFilters(Paging):
    asset: Literal["chips", "cash", "markers"] | None = None
    prefix: Annotated[ByName, Where("code__istartswith"), Meta(description="Such as `tray:`.")] = None


class EntryFilters(Paging):
    account: ByName = None
    kind: ByName = None
    shift: Annotated[UUID | None, Where("period")] = None
    round: Annotated[UUID | None, Where("subject")] = None
    gaming_day: Annotated[date | None, Where("day")] = None
    from_day: Annotated[date | None, Where("day__gte")] = None
    to_day: Annotated[date | None, Where("day__lte")] = None
