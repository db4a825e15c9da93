"""Reversing a mistyped exchange, or correcting it: that reverses it and enters the right one, in one step."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, to_builtins

from tables.actors import Actor, Role
from tables.books import askings, credit, markers
from tables.books.booking import Booking, booking_of, store_with_warnings
from tables.books.exchange_kinds import about, reversal_payload_of, warnings_of
from tables.books.signatures import same_person
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import FloorForm, Form
from tables.journal.locked_house import house_journal, locked_house, the_house
from tables.journal.payloads.exchanges import ExchangeCorrected, RepaymentReversed
from tables.journal.payloads.markers import Change, MarkerSigned, RightBuyIn
from tables.models import Exchange, Finding, Marker
from tables.values.money import Amount, Stake, format_amount
from tables.values.players import card_key
from tables.values.text import Name, Reason

Kind = Exchange.Kind


class Reversal(Form):
    """Why it was wrong. Only a second person, who confirms a marker's reversal, may leave that out."""

    reason: Reason | None = None


class ExchangeCorrection(Form):
    """Why it was wrong, and what is right. What is left out stays as it was."""

    reason: Reason
    amount: Stake | UnsetType = UNSET
    player: Annotated[Name | None, Meta(description="Null for nobody known.")] | UnsetType = UNSET
    tender: Literal["cash", "marker", "chips", "check"] | UnsetType = UNSET


def reverser_of(exchange: Exchange) -> Role:
    # The pit alone must not be able to cancel a debt that the cage holds.
    debt_in_cage = exchange.kind == Kind.BUY_IN and exchange.marker and exchange.marker.transferred_at
    return Role.PIT if exchange.shift_id and not debt_in_cage else Role.CAGE


def can_be_corrected(exchange: Exchange) -> bool:
    """One that was reversed after its day's sign-off cannot be entered again in any other way."""
    if exchange.kind == Kind.MAKE_GOOD or hasattr(exchange, "replaced_by"):
        return False
    return exchange.reversed_on != (exchange.shift or exchange).gaming_day


def is_guarded(exchange: Exchange) -> bool:
    """Whether it is a debt that takes two people to cancel, lower or move."""
    return exchange.tender == "marker" and not exchange.reversed_at and the_house().enforce_credit


def reverse(exchange: Exchange, form: Reversal, *, by: Actor) -> Exchange:
    """If that takes two people, the first leaves it standing, with their asking on its marker."""
    with _held(exchange, by) as (booking, exchange):
        if exchange.reversed_at:
            raise WrongState("already_reversed", f"{exchange.reversed_by} has reversed this already.")
        marker, reason, over = exchange.marker, form.reason, None
        if marker and (is_guarded(exchange) or _confirms(exchange, by, "reversal")):
            markers.check_no_repayments(marker)
            if not (reason := _sign(booking, marker, "reversal", reason)):
                return exchange
        if not reason:
            raise Invalid("Say what was wrong with it.", pointer="/reason")
        if marker:
            markers.undo(marker, exchange, booking.journal.now)
            over = credit.over_limit(marker, marker.owed) if exchange.kind == Kind.REPAYMENT else None
        what = f"{about(exchange.kind).title}: {in_words(exchange)} was reversed: {reason}"
        _take_back(booking, exchange, reason, booking.late_change(exchange, what), over)
        if marker:
            askings.review(booking.journal, marker)
    return exchange


def withdraw_asking(exchange: Exchange, form: askings.AskingWithdrawal, *, by: Actor) -> Exchange:
    with house_journal(by=by) as journal:
        exchange = Exchange.objects.get(id=exchange.id)
        asking = askings.asking_about(exchange)
        if asking is None or exchange.marker is None:
            raise WrongState("not_asked", "No reversal or correction of this entry waits to be confirmed.")
        askings.withdraw(journal, exchange.marker, asking, form)
    return exchange


def correct(exchange: Exchange, form: ExchangeCorrection, *, by: Actor) -> Exchange:
    """Gives the exchange that takes its place. A marker keeps its number, its place and its repayments.

    If it takes two people, the first gets the old one back, with their asking on its marker.
    """
    with _held(exchange, by) as (booking, old):
        now = booking.journal.now
        new = Exchange(
            **{name: getattr(old, name) for name in ("kind", "table", "shift", "at", "reference")},
            **_right_values(old, form),
            replaces=old,
            gaming_day=booking.day_for(old),
            by=by.name,
        )
        reason = _agreed_reason(booking, old, new, form.reason)
        if reason is None:
            return old
        new.marker = _marker_for(new, old, booking)
        if new.marker and new.tender == "check":
            markers.admit_check(new.marker, at_cage=new.shift is None)
        if not old.reversed_at:
            _take_back(booking, old, reason)
        raised = store_with_warnings(booking, new)
        if new.marker:
            markers.follow_exchanges(new.marker)
        elif old.marker and old.marker.status != Marker.Status.VOID:
            markers.undo(old.marker, old, now)
        what = f"{about(old.kind).title}: {in_words(old)} was corrected to {in_words(new)}: {reason}"
        raised += booking.late_change(old, what)
        booking.book(_payload(new, old, reason), new, memo=reason, raised=raised)
        if old.marker:
            askings.review(booking.journal, old.marker)
    return new


@contextmanager
def _held(exchange: Exchange, by: Actor) -> Iterator[tuple[Booking, Exchange]]:
    with booking_of(exchange, by=by) as booking, locked_house():
        exchange = Exchange.objects.get(id=exchange.id)
        whose, asking = reverser_of(exchange), askings.asking_about(exchange)
        # Of two people, one is enough to be of that desk.
        if whose not in (by.role, asking and asking.role):
            raise Forbidden(f"Only the {whose} may reverse or correct this: it is in the {whose}'s hands.")
        if exchange.marker:
            markers.check_not_written_off(exchange.marker)
        yield booking, exchange


def _confirms(exchange: Exchange, by: Actor, change: Change, right: RightBuyIn | None = None) -> bool:
    """Whether this can only be a second signature, or is one although the house no longer asks for it."""
    asking = askings.asking_about(exchange)
    if asking is None:
        return False
    agrees = (asking.change, asking.correction) == (change, right)
    return by.role != reverser_of(exchange) or (agrees and not same_person(asking.badge, by.badge))


def _agreed_reason(booking: Booking, old: Exchange, new: Exchange, reason: str) -> str | None:
    """None while a correction waits for a second person. One that only raises a marker cancels nothing."""
    marker, right = old.marker, RightBuyIn(Amount(new.amount), new.player, str(new.tender))
    cancels = (
        new.tender != old.tender or new.amount < old.amount or card_key(new.player) != card_key(old.player)
    )
    if not marker or not (
        (cancels and is_guarded(old)) or _confirms(old, booking.journal.by, "correction", right)
    ):
        return reason
    # Nobody is called over to sign what would then be refused.
    if new.tender != "marker":
        markers.check_no_repayments(marker)
    markers.check_covers(marker, new.amount, marker.amount - marker.owed)
    credit.enforce(new, credit.shortfall_of(new))
    return _sign(booking, marker, "correction", reason, right)


def _sign(
    booking: Booking, marker: Marker, change: Change, reason: str | None, right: RightBuyIn | None = None
) -> str | None:
    """With the second signature, the reason that the two gave."""
    with askings.house_journal_beside(booking.journal) as journal:
        asking = askings.sign(journal, marker, change, FloorForm(), reason, right)
        if asking is None:
            return None
        said = askings.said(marker, FloorForm(), reason)
        journal.append(MarkerSigned(asking=asking, second=True, **said), subject=marker.id)
    return askings.both_reasons(asking, reason)


def _take_back(
    booking: Booking,
    exchange: Exchange,
    reason: str,
    raised: Sequence[Finding] = (),
    over: credit.Shortfall | None = None,
) -> None:
    """`over` is for a repayment whose debt comes back past the limit."""
    journal, data = booking.journal, reversal_payload_of(exchange, reason)
    if over:
        data = RepaymentReversed(reason, [over.warning])
        exchange.warnings += to_builtins(data.warnings)
        raised = [*raised, booking.credit_finding(exchange, over)]
    exchange.reversed_at, exchange.reversed_by, exchange.reason = journal.now, journal.by.name, reason
    exchange.reversed_on = booking.day_for(exchange)
    exchange.save()
    booking.book(data, exchange, memo=reason, raised=raised)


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
