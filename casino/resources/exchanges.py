"""Views and filters of buy-ins, the cage's entries and markers."""

from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Literal
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from msgspec import Meta, Struct

from casino.resources.filters import ByPatron, ByPlayer, ByShift, ByTable, FromDay, ToDay
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from tables.actors import Actor
from tables.books import askings, markers
from tables.books.exchange_kinds import warnings_of
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.journal.payloads.markers import Asking
from tables.models import Exchange, Marker
from tables.values.money import Amount

if TYPE_CHECKING:
    ExchangeKind = str
else:
    # The schema lists the model's own kinds, so that a new one cannot be left out.
    ExchangeKind = Literal[tuple(Exchange.Kind.values)]

Tender = Literal["cash", "marker", "chips", "check"]

MarkerStatus = Literal["in_pit", "in_cage", "repaid", "void", "written_off"]


class ExchangeView(Struct):
    """Chips, cash or credit changing hands, other than by a round or a slip. At the cage it has no table."""

    id: UUID
    kind: ExchangeKind
    tender: Tender | None
    amount: Amount
    player: str | None
    table: str | None
    shift: UUID | None
    marker: UUID | None
    marker_number: int | None
    finding: UUID | None
    gaming_day: date
    at: datetime
    by: str
    reference: str | None
    reversed_at: datetime | None
    reversed_by: str | None
    reason: str | None
    replaces: Annotated[UUID | None, Meta(description="The mistyped exchange that this one corrects.")]
    replaced_by: UUID | None
    warnings: list[ExchangeWarning]
    asking: Annotated[
        Asking | None, Meta(description="Its reversal or correction, which waits for a second person.")
    ]


class MarkerView(Struct):
    """A patron's debt. It is `overdue` once it has been in the pit for 24 hours."""

    id: UUID
    number: int
    table: str
    player: str | None
    amount: Amount
    owed: Amount
    status: MarkerStatus
    overdue: bool
    issued_at: datetime
    transferred_at: datetime | None
    closed_at: datetime | None
    written_off: Amount
    asking: Annotated[Asking | None, Meta(description="The change that waits for a second person.")]


@resource(Exchange.objects.select_related("table", "shift", "marker", "replaced_by"), table="table__code")
def EXCHANGES(row: Exchange, actor: Actor) -> ExchangeView:
    replacement = getattr(row, "replaced_by", None)
    return copied(
        row,
        ExchangeView,
        table=row.table and row.table.code,
        marker_number=row.marker and row.marker.number,
        replaced_by=replacement and replacement.id,
        warnings=warnings_of(row),
        asking=askings.asking_about(row),
    )


@resource(Marker.objects.select_related("table"), table="table__code")
def MARKERS(row: Marker, actor: Actor) -> MarkerView:
    return copied(
        row,
        MarkerView,
        table=row.table.code,
        overdue=markers.is_overdue(row, timezone.now()),
        asking=askings.asking_of(row),
    )


class BuyInFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    player: ByPlayer = None
    patron: ByPatron = None
    tender: Tender | None = None
    marker: Annotated[UUID | None, Where("marker_id")] = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None


class ExchangeFilters(BuyInFilters):
    kind: ExchangeKind | None = None


class MarkerFilters(Paging):
    table: ByTable = None
    player: ByPlayer = None
    patron: ByPatron = None
    number: Annotated[int, Meta(ge=1)] | None = None
    status: MarkerStatus | None = None
    waiting: Annotated[
        bool | None,
        Meta(description="Whether a change to it waits for a second person."),
        Where(lambda waits: Q(asking__isnull=not waits)),
    ] = None
