"""Views and filters of the ledger's accounts and entries."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Prefetch
from msgspec import Meta, Struct

from casino.resources.filters import ByName
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from ledger.models import Account, Entry, Transfer
from tables.accounting.parties import owner_of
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


@resource(Account.objects.all())
def LEDGER_ACCOUNTS(row: Account, actor: Actor) -> LedgerAccountView:
    return LedgerAccountView(row.code, row.asset, Amount(row.balance))


@resource(Entry.objects.prefetch_related(Prefetch("transfers", Transfer.objects.order_by("line"))))
def ENTRIES(row: Entry, actor: Actor) -> EntryView:
    transfers = [
        TransferView(each.source_id, each.target_id, Amount(each.cents), each.purpose, *owner_of(each.party))
        for each in row.transfers.all()
    ]
    return copied(row, EntryView, gaming_day=row.day, shift=row.period, transfers=transfers)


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
