"""Buy-ins, the cage's dealings, and making a short payout good."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from tables.actors import Actor
from tables.blackjack.views import wager_name
from tables.books import markers
from tables.books.booking import TableBooking, cage_booking, table_booking
from tables.books.mending import Reversal, reverse, reverser_of
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, Code, FloorForm
from tables.journal.kinds import RecordKind
from tables.journal.locked_house import the_house
from tables.models import Exchange, Finding, Record
from tables.values.money import Stake, format_amount
from tables.values.text import Name

__all__ = [
    "BuyIn",
    "CageDeal",
    "ChipStock",
    "Kind",
    "MakeGood",
    "Reversal",
    "buy_in",
    "change_stock",
    "make_good",
    "redeem_chips",
    "reverse",
    "reverser_of",
    "sell_chips",
]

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
    """Pays what an `underpaid` finding says is missing, from a table's tray."""

    table: Annotated[Code, Meta(description="By default the finding's own.")] | None = None
    shift: UUID | None = None


def buy_in(code: str, form: BuyIn, *, by: Actor) -> Exchange:
    with table_booking(code, form.shift, by=by) as booking:
        locked = booking.journal
        marker = (
            markers.issue(locked.table, form.player, form.amount, form.by_now(locked.now))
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
    with table_booking(form.table or finding.table.code, form.shift, by=by) as booking:
        finding = Finding.objects.select_for_update(no_key=True).get(id=finding.id)
        if finding.status == Finding.Status.SUPERSEDED:
            raise WrongState("finding_closed", "This finding is superseded: nothing is owed on it.")
        if paid := finding.exchanges.filter(reversed_at=None).first():
            raise WrongState("made_good", f"{paid.by} paid the {format_amount(paid.amount)} already.")
        return booking.enter(
            form,
            raised=_unusual(booking, finding),
            kind=Kind.MAKE_GOOD,
            amount=finding.amount,
            player=finding.player,
            finding=finding,
        )


def _unusual(booking: TableBooking, short: Finding) -> list[Finding]:
    """A make-good takes chips from a tray on one person's word for a payout, and leaves no variance."""
    assert short.round, "an `underpaid` finding is a round's"
    amount = short.amount or 0
    # By the server's time, since a closer can be given any date.
    closed = Record.objects.filter(
        shift=short.shift_id, kind=RecordKind.SHIFT_CLOSED, time__lt=short.raised_at
    )
    causes = {
        "is above the tray threshold": amount > the_house().tray_threshold,
        f"rests on what {short.raised_by} entered after that shift had closed": closed.exists(),
    }
    if not any(causes.values()):
        return []
    wager = wager_name(short.seat or 0, short.rider).lower()
    detail = (
        f"{format_amount(amount)} was made good for {wager} of round {short.round.number} at "
        f"{short.round.table.code}. It {', and '.join(cause for cause, holds in causes.items() if holds)}."
    )
    return [
        booking.journal.shift_finding(
            booking.shift, "unusual_make_good", detail, amount=amount, player=short.player
        )
    ]
