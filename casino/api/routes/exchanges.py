"""Routes for buy-ins, markers and the cage."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.exchanges import EXCHANGES, MARKERS, BuyInFilters, ExchangeFilters, MarkerFilters
from casino.resources.findings import FINDINGS
from casino.resources.listing import Page, page
from casino.staff.rights import Right
from tables.accounting.chip_position import ChipPosition, chip_position
from tables.actors import Actor
from tables.books import askings, exchanges, markers, mending
from tables.forms import Code
from tables.models import Exchange, Marker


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
def reverse_exchange(actor: Actor, id: UUID, form: mending.Reversal) -> Exchange:
    """Reverse a mistyped buy-in or other exchange. The pit reverses a table's, and the cage its own.

    With `enforce_credit` a marker takes two people: the first is answered with an `asking`, and it still stands.
    """
    return mending.reverse(EXCHANGES.get(actor, id=id), form, by=actor)


@route("POST", "/exchanges/{id}/reverse/withdraw", Right.SERVE_PATRONS, status=200)
def withdraw_reversal(actor: Actor, id: UUID, form: askings.AskingWithdrawal) -> Exchange:
    """Withdraw a marker's reversal or correction that no second person has confirmed. The asking stays on record."""
    return mending.withdraw_asking(EXCHANGES.get(actor, id=id), form, by=actor)


@route("POST", "/exchanges/{id}/correct", Right.SERVE_PATRONS)
def correct_exchange(actor: Actor, id: UUID, form: mending.ExchangeCorrection) -> Exchange:
    """Reverse a mistyped exchange and enter the right one, also after its day is signed off. Gives the new one.

    With `enforce_credit`, to lower a marker or change its player or tender takes two people who send the same values.
    The first is answered with the old exchange and its `asking`.
    """
    return mending.correct(EXCHANGES.get(actor, id=id), form, by=actor)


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
    """Take all or part of what is owed on a marker, in chips or cash, or at the cage by check."""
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
