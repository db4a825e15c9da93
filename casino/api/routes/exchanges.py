"""Buy-ins, markers and the cage."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.utils import timezone
from msgspec import Meta, Struct

from casino.api.filters import ByName, ByShift, ByTable, FromDay, ToDay
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routes.findings import FINDINGS
from casino.api.routing import route
from casino.staff.rights import Right
from tables.accounting.chip_position import ChipPosition, chip_position
from tables.actors import Actor
from tables.books import exchanges, markers
from tables.forms import Code
from tables.models import Exchange, Marker
from tables.values.money import Amount

ExchangeKind = Literal["buy_in", "repayment", "make_good", "purchase", "redemption", "issue", "withdrawal"]
Tender = Literal["cash", "marker", "chips"]
MarkerStatus = Literal["in_pit", "in_cage", "repaid", "void"]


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


@resource(Exchange.objects.select_related("table", "marker"), table="table__code")
def EXCHANGES(row: Exchange, actor: Actor) -> ExchangeView:
    return copied(
        row, ExchangeView, table=row.table and row.table.code, marker_number=row.marker and row.marker.number
    )


@resource(Marker.objects.select_related("table"), table="table__code")
def MARKERS(row: Marker, actor: Actor) -> MarkerView:
    return copied(row, MarkerView, table=row.table.code, overdue=markers.is_overdue(row, timezone.now()))


class BuyInFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    player: ByName = None
    tender: Tender | None = None
    marker: Annotated[UUID | None, Where("marker_id")] = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None


class ExchangeFilters(BuyInFilters):
    kind: ExchangeKind | None = None


class MarkerFilters(Paging):
    table: ByTable = None
    player: ByName = None
    number: Annotated[int, Meta(ge=1)] | None = None
    status: MarkerStatus | None = None


@route("POST", "/tables/{code}/buy-ins", Right.RUN_SHIFTS)
def buy_in(actor: Actor, code: Code, form: exchanges.BuyIn) -> Exchange:
    """Log a buy-in, for cash or against a new marker."""
    return exchanges.buy_in(code, form, by=actor)


@route("GET", "/buy-ins", Right.READ_EXCHANGES)
def list_buy_ins(actor: Actor, query: BuyInFilters) -> Page[Exchange]:
    """List buy-ins."""
    return page(EXCHANGES.matching(actor, query).filter(kind=Exchange.Kind.BUY_IN), query)


@route("GET", "/exchanges", Right.READ_EXCHANGES)
def list_exchanges(actor: Actor, query: ExchangeFilters) -> Page[Exchange]:
    """List exchanges of every kind."""
    return page(EXCHANGES.matching(actor, query), query)


@route("GET", "/exchanges/{id}", Right.READ_EXCHANGES)
def read_exchange(actor: Actor, id: UUID) -> Exchange:
    """Read an exchange."""
    return EXCHANGES.get(actor, id=id)


@route("POST", "/exchanges/{id}/reverse", Right.SERVE_PATRONS, status=200)
def reverse_exchange(actor: Actor, id: UUID, form: exchanges.Reversal) -> Exchange:
    """Reverse a mistyped buy-in or other exchange. The pit reverses a table's, and the cage its own."""
    return exchanges.reverse(EXCHANGES.get(actor, id=id), form, by=actor)


@route("POST", "/findings/{id}/make-good", Right.RUN_SHIFTS)
def make_good(actor: Actor, id: UUID, form: exchanges.MakeGood) -> Exchange:
    """Pay a short-paid player what is missing. The finding stands."""
    return exchanges.make_good(FINDINGS.get(actor, id=id), form, by=actor)


@route("GET", "/markers", Right.READ_EXCHANGES)
def list_markers(actor: Actor, query: MarkerFilters) -> Page[Marker]:
    """List markers."""
    return page(MARKERS.matching(actor, query), query, by="number")


@route("GET", "/markers/{id}", Right.READ_EXCHANGES)
def read_marker(actor: Actor, id: UUID) -> Marker:
    """Read a marker."""
    return MARKERS.get(actor, id=id)


@route("POST", "/markers/{id}/repayments", Right.SERVE_PATRONS)
def repay_marker(actor: Actor, id: UUID, form: markers.Repayment) -> Exchange:
    """Take all or part of what is owed on a marker, in chips or cash."""
    return markers.repay(MARKERS.get(actor, id=id), form, by=actor)


@route("POST", "/markers/{id}/transfer", Right.RUN_CAGE, status=200)
def transfer_marker(actor: Actor, id: UUID, form: markers.Handover) -> Marker:
    """Take an unpaid marker from the pit into the cage."""
    return markers.hand_to_cage(MARKERS.get(actor, id=id), form, by=actor)


@route("POST", "/cage/issues", Right.RUN_CAGE)
def issue_chips(actor: Actor, form: exchanges.ChipStock) -> Exchange:
    """Put chips into service."""
    return exchanges.change_stock(Exchange.Kind.ISSUE, form, by=actor)


@route("POST", "/cage/withdrawals", Right.RUN_CAGE)
def withdraw_chips(actor: Actor, form: exchanges.ChipStock) -> Exchange:
    """Take chips out of service."""
    return exchanges.change_stock(Exchange.Kind.WITHDRAWAL, form, by=actor)


@route("POST", "/cage/purchases", Right.RUN_CAGE)
def sell_chips(actor: Actor, form: exchanges.CageDeal) -> Exchange:
    """Sell chips for cash."""
    return exchanges.sell_chips(form, by=actor)


@route("POST", "/cage/redemptions", Right.RUN_CAGE)
def redeem_chips(actor: Actor, form: exchanges.CageDeal) -> Exchange:
    """Redeem chips for cash."""
    return exchanges.redeem_chips(form, by=actor)


@route("GET", "/cage/chips", Right.READ_CAGE)
def read_chip_position(actor: Actor) -> ChipPosition:
    """Read where the chips are, and how many are outstanding."""
    return chip_position()
