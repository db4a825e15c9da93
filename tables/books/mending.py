"""Reversing a mistyped exchange, or correcting it: that reverses it and enters the right one, in one step."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from tables.actors import Actor, Role
from tables.books import markers
from tables.books.booking import Booking, booking_of, store_with_warnings
from tables.books.exchange_kinds import about, reversal_payload_of, warnings_of
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import Form
from tables.journal.locked_house import locked_house
from tables.journal.payloads.exchanges import ExchangeCorrected
from tables.models import Exchange, Finding, Marker
from tables.values.money import Amount, Stake, format_amount
from tables.values.text import Name, Reason

Kind = Exchange.Kind


class Reversal(Form):
    """Why it was wrong."""

    reason: Reason


class ExchangeCorrection(Form):
    """Why it was wrong, and what is right. What is left out stays as it was."""

    reason: Reason
    amount: Stake | UnsetType = UNSET
    player: Annotated[Name | None, Meta(description="Null for nobody known.")] | UnsetType = UNSET
    tender: Literal["cash", "marker", "chips"] | UnsetType = UNSET


def reverser_of(exchange: Exchange) -> Role:
    # The pit alone must not be able to cancel a debt that the cage holds.
    debt_in_cage = exchange.kind == Kind.BUY_IN and exchange.marker and exchange.marker.transferred_at
    return Role.PIT if exchange.shift_id and not debt_in_cage else Role.CAGE


def can_be_corrected(exchange: Exchange) -> bool:
    """One that was reversed after its day's sign-off cannot be entered again in any other way."""
    if exchange.kind == Kind.MAKE_GOOD or hasattr(exchange, "replaced_by"):
        return False
    return exchange.reversed_on != (exchange.shift or exchange).gaming_day


def reverse(exchange: Exchange, form: Reversal, *, by: Actor) -> Exchange:
    with _held(exchange, by) as (booking, exchange):
        if exchange.reversed_at:
            raise WrongState("already_reversed", f"{exchange.reversed_by} has reversed this already.")
        if exchange.marker:
            markers.undo(exchange.marker, exchange, booking.journal.now)
        what = f"{about(exchange.kind).title}: {in_words(exchange)} was reversed: {form.reason}"
        _take_back(booking, exchange, form.reason, booking.late_change(exchange, what))
    return exchange


def correct(exchange: Exchange, form: ExchangeCorrection, *, by: Actor) -> Exchange:
    """Gives the exchange that takes its place. A marker keeps its number, its place and its repayments."""
    with _held(exchange, by) as (booking, old):
        now = booking.journal.now
        new = Exchange(
            **{name: getattr(old, name) for name in ("kind", "table", "shift", "at", "reference")},
            **_right_values(old, form),
            replaces=old,
            gaming_day=booking.day_for(old),
            by=by.name,
        )
        new.marker = _marker_for(new, old, booking)
        if not old.reversed_at:
            _take_back(booking, old, form.reason)
        raised = store_with_warnings(booking, new)
        if new.marker:
            markers.follow_exchanges(new.marker)
        elif old.marker and old.marker.status != Marker.Status.VOID:
            markers.undo(old.marker, old, now)
        what = f"{about(old.kind).title}: {in_words(old)} was corrected to {in_words(new)}: {form.reason}"
        raised += booking.late_change(old, what)
        booking.book(_payload(new, old, form.reason), new, memo=form.reason, raised=raised)
    return new


@contextmanager
def _held(exchange: Exchange, by: Actor) -> Iterator[tuple[Booking, Exchange]]:
    with booking_of(exchange, by=by) as booking, locked_house():
        exchange = Exchange.objects.get(id=exchange.id)
        whose = reverser_of(exchange)
        if by.role != whose:
            raise Forbidden(f"Only the {whose} may reverse or correct this: it is in the {whose}'s hands.")
        yield booking, exchange


def _take_back(booking: Booking, exchange: Exchange, reason: str, raised: Sequence[Finding] = ()) -> None:
    journal = booking.journal
    exchange.reversed_at, exchange.reversed_by, exchange.reason = journal.now, journal.by.name, reason
    exchange.reversed_on = booking.day_for(exchange)
    exchange.save()
    booking.book(reversal_payload_of(exchange, reason), exchange, memo=reason, raised=raised)


def _right_values(old: Exchange, form: ExchangeCorrection) -> dict[str, Any]:
    if old.kind == Kind.MAKE_GOOD:
        raise WrongState(
            "not_correctable", "A payout made good is what its finding says. Reverse it instead."
        )
    if not can_be_corrected(old):
        advice = "Enter the right one."
        if replacement := getattr(old, "replaced_by", None):
            advice = f"Correct the entry of {format_amount(replacement.amount)} that took its place."
        raise WrongState("already_reversed", f"{old.reversed_by} has reversed this already. {advice}")
    was = {"amount": old.amount, "player": old.player, "tender": old.tender}
    # A repayment is made by whoever owes the marker, and a correction may have changed who that is.
    usual = was | {"player": old.marker.player} if old.marker and old.kind == Kind.REPAYMENT else was
    right = usual | {name: value for name, value in form.given().items() if name in was}
    kind = about(old.kind)
    if right["tender"] != old.tender and right["tender"] not in kind.tenders:
        advice = f"Write {' or '.join(kind.tenders)}." if kind.tenders else "Leave it out."
        raise Invalid(f"This kind of entry cannot have that tender. {advice}", pointer="/tender")
    if right["player"] != usual["player"] and not kind.names_player:
        advice = "Correct the marker's buy-in first." if old.marker else "Leave it out."
        raise Invalid(f"This kind of entry has no player of its own. {advice}", pointer="/player")
    if right == was and not old.reversed_at:
        raise Invalid("Nothing would change. Give the right amount, player or tender.")
    return right


def _marker_for(new: Exchange, old: Exchange, booking: Booking) -> Marker | None:
    if new.kind == Kind.BUY_IN and new.tender != "marker":
        return None
    if old.marker and old.marker.status != Marker.Status.VOID:
        return old.marker
    if old.marker and new.kind == Kind.REPAYMENT:
        raise WrongState("marker_closed", f"Marker {old.marker.number} is void.")
    if new.table and new.kind == Kind.BUY_IN:
        return markers.issue(new.table, new.player, new.amount, min(new.at, booking.journal.now))
    return None


def _payload(new: Exchange, old: Exchange, reason: str) -> ExchangeCorrected:
    return ExchangeCorrected(
        replaces=old.id,
        reason=reason,
        amount=Amount(new.amount),
        warnings=warnings_of(new) or UNSET,
        marker=new.marker.number if new.marker else None,
        **{name: getattr(new, name) for name in ("kind", "tender", "player", "marker_id", "at", "reference")},
    )


def in_words(exchange: Exchange) -> str:
    tender = f" ({exchange.tender})" if about(exchange.kind).tenders else ""
    player = f" for {exchange.player}" if exchange.player else ""
    return f"{format_amount(exchange.amount)}{tender}{player}"
