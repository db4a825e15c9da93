"""Views and filters of fills and credits."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from casino.resources.filters import ByShift, ByTable
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from casino.resources.shifts import SIGNATURES, SignatureView
from tables.actors import Actor
from tables.books import slips
from tables.models import Signature, Slip
from tables.values.money import Amount

SlipStatus = Literal["pending", "posted", "void"]


class WithdrawnVoid(Struct):
    """A void that was asked for, and withdrawn before a second person confirmed it."""

    asked: SignatureView
    withdrawn: SignatureView


class SlipView(Struct):
    """A slip. It is posted when `waiting_for` is empty."""

    id: UUID
    number: int
    table: str
    shift: UUID
    kind: slips.SlipKind
    chips: dict[str, int]
    amount: Amount
    status: SlipStatus
    waiting_for: list[str]
    signatures: list[SignatureView]
    void_signatures: list[SignatureView]
    withdrawn_voids: list[WithdrawnVoid]
    at: datetime
    by: str
    reference: str | None
    posted_at: datetime | None
    voided_at: datetime | None


@resource(Slip.objects.select_related("table").prefetch_related("signatures"), table="table__code")
def SLIPS(row: Slip, actor: Actor) -> SlipView:
    def shown(signature: Signature) -> SignatureView:
        return SIGNATURES.present(signature, actor)

    return copied(
        row,
        SlipView,
        table=row.table.code,
        waiting_for=slips.waiting_for(row),
        signatures=[shown(each) for each in row.signatures.all() if each.paper == "slip"],
        void_signatures=[shown(each) for each in slips.void_signatures(row)],
        withdrawn_voids=[WithdrawnVoid(*map(shown, pair)) for pair in slips.withdrawn_voids(row)],
    )


class SlipFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    number: Annotated[int, Meta(ge=1)] | None = None
    kind: slips.SlipKind | None = None
    status: SlipStatus | None = None
    gaming_day: Annotated[date | None, Where("shift__gaming_day")] = None
