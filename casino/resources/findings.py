"""Views and filters of findings."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Q
from msgspec import Meta, Struct

from casino.resources.filters import (
    ByDealer,
    ByName,
    ByPatron,
    ByPlayer,
    ByShift,
    ByShoe,
    ByTable,
    FromDay,
    ToDay,
)
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from tables.actors import Actor
from tables.models import Finding
from tables.values.money import Amount, Sum

FindingStatus = Literal["open", "resolved", "superseded"]


class FindingBrief(Struct):
    """A difference from the rules or the books. `by` is the account whose write raised it."""

    id: UUID
    code: str
    status: FindingStatus
    seat: int | None
    rider: int | None
    amount: Amount | None
    rule: str | None
    detail: str
    by: str


class FindingView(FindingBrief):
    """A finding, with where it arose and what became of it."""

    table: str | None
    shift: UUID | None
    shoe: UUID | None
    round: UUID | None
    subject: Annotated[UUID | None, Meta(description="The exchange, slip, count or finding that raised it.")]
    gaming_day: date
    dealer: str | None
    player: str | None
    patron: Annotated[UUID | None, Meta(description="Of a finding about a bar or about credit.")]
    raised_at: datetime
    resolved_at: datetime | None
    resolved_by: str | None
    note: str | None
    made_good: Annotated[UUID | None, Meta(description="The exchange that paid what was short.")]


def brief(row: Finding) -> FindingBrief:
    return copied(row, FindingBrief, by=row.raised_by)


@resource(
    Finding.objects.select_related("table").prefetch_related("exchanges"),
    table="table__code",
    for_others=Q(confidential=False),
)
def FINDINGS(row: Finding, actor: Actor) -> FindingView:
    made_good = next((each.id for each in row.exchanges.all() if not each.reversed_at), None)
    return copied(row, FindingView, by=row.raised_by, table=row.table and row.table.code, made_good=made_good)


class FindingFilters(Paging):
    table: ByTable = None
    code: ByName = None
    status: FindingStatus | None = None
    shift: ByShift = None
    shoe: ByShoe = None
    round: Annotated[UUID | None, Where("round_id")] = None
    dealer: ByDealer = None
    player: ByPlayer = None
    patron: ByPatron = None
    min_amount: Annotated[Sum | None, Where("amount__gte")] = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
