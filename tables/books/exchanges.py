"""Buy-ins, the cage's dealings, making a short payout good, and reversing any of them."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from tables.accounting.exchange_transfers import moves_of
from tables.actors import Actor, Role
from tables.books import markers
from tables.books.booking import booking_of, cage_booking, table_booking
from tables.books.exchange_kinds import reversal_payload_of
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import ChipCount, Code, FloorForm, Form
from tables.journal.locked_house import locked_house
from tables.models import Exchange, Finding
from tables.values.money import Stake, format_amount
from tables.values.text import Name, Reason

Kind = Exchange.Kind


class BuyIn(FloorForm):
    """Chips from the tray, for cash or against a new marker."""

    amount: Stake
    player: Name | None = None
    tender: Literal["cash", "marker"] = "cash"
    shift: UUID | None = None


class CageDeal(FloorForm):
    """Chips for cash, or cash for chips."""

    amount: Stake
    player: Name | None = None


class ChipStock(FloorForm):
    """Chips that come into service at the cage, or leave it."""

    chips: ChipCount


class MakeGood(FloorForm):
    """Pays what an `underpaid` finding says is missing, from an open table's tray."""

    table: Annotated[Code, Meta(description="By default the finding's own.")] | None = None


class Reversal(Form):
    """Why it was wrong. Enter the right one afterwards."""

    reason: Reason


def buy_in(code: str, form: BuyIn, *, by: Actor) -> Exchange:
    with table_booking(code, form.shift, by=by) as booking:
        locked = booking.journal
        marker = (
            markers.issue(locked.table, form.player, form.amount, form.when(locked.now))
            if form.tender == "marker"
            else None
        )
        return booking.enter(
            form, kind=Kind.BUY_IN, tender=form.tender, amount=form.amount, player=form.player, marker=marker
        )


def sell_chips(form: CageDeal, *, by: Actor) -> Exchange:
    with cage_booking(by=by) as booking:
        return booking.enter(form, kind=Kind.PURCHASE, tender="cash", amount=form.amount, player=form.player)


def redeem_chips(form: CageDeal, *, by: Actor) -> Exchange:
    with cage_booking(by=by) as booking:
        return booking.enter(
            form, kind=Kind.REDEMPTION, tender="chips", amount=form.amount, player=form.player
        )


def change_stock(kind: Exchange.Kind, form: ChipStock, *, by: Actor) -> Exchange:
    if not form.chips.cents:
        raise Invalid("Name some chips.", pointer="/chips")
    with cage_booking(by=by) as booking:
        return booking.enter(form, kind=kind, amount=form.chips.cents)


def make_good(finding: Finding, form: MakeGood, *, by: Actor) -> Exchange:
    """The finding stands, since the mispay happened. This payout is booked as the opposite mispay."""
    if finding.code != "underpaid" or finding.table is None:
        raise WrongState("not_underpaid", "Only an `underpaid` finding can be made good.")
    if finding.round and finding.round.view.banker and form.table not in (None, finding.table.code):
        raise Invalid("A player's bank owes this, so it is paid at its own table.", pointer="/table")
    with table_booking(form.table or finding.table.code, None, by=by) as booking:
        finding = Finding.objects.select_for_update(no_key=True).get(id=finding.id)
        if finding.status == Finding.Status.SUPERSEDED:
            raise WrongState("finding_closed", "This finding is superseded: nothing is owed on it.")
        if paid := finding.exchanges.filter(reversed_at=None).first():
            raise WrongState("made_good", f"{paid.by} paid the {format_amount(paid.amount)} already.")
        return booking.enter(
            form, kind=Kind.MAKE_GOOD, amount=finding.amount, player=finding.player, finding=finding
        )


def reverser_of(exchange: Exchange) -> Role:
    # The pit alone must not be able to cancel a debt that the cage holds.
    debt_in_cage = exchange.kind == Kind.BUY_IN and exchange.marker and exchange.marker.transferred_at
    return Role.PIT if exchange.shift_id and not debt_in_cage else Role.CAGE


def reverse(exchange: Exchange, form: Reversal, *, by: Actor) -> Exchange:
    with booking_of(exchange, by=by) as booking, locked_house():
        exchange = Exchange.objects.get(id=exchange.id)
        whose = reverser_of(exchange)
        if by.role != whose:
            raise Forbidden(f"Only the {whose} may reverse this: it is in the {whose}'s hands.")
        if exchange.reversed_at:
            raise WrongState("already_reversed", f"{exchange.reversed_by} has reversed this already.")
        now = booking.journal.now
        if exchange.marker:
            markers.undo(exchange.marker, exchange, now)
        moves = [each.reversed() for each in moves_of(exchange, booking.window)]
        exchange.reversed_on = booking.book(
            reversal_payload_of(exchange, form.reason), exchange, moves, memo=form.reason
        )
        exchange.reversed_at, exchange.reversed_by, exchange.reason = now, by.name, form.reason
        exchange.save()
    return exchange
