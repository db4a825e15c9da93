"""Rating a player by eye: opening, changing, moving, closing and voiding a rating slip."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from tables.actors import Actor
from tables.books.rating_records import counted_time
from tables.books.rating_warnings import seating_warnings
from tables.books.sittings import (
    Sitting,
    Terms,
    blank_slip,
    carry_over,
    hand_over,
    held_sitting,
    record_slip,
    terms_of,
)
from tables.books.warnings import bar_warnings
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import Code, FloorForm, Form
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads import rating_slips as payloads
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Shift, Table
from tables.models.rating_slips import RatingSlip
from tables.values.gaming_day import check_date
from tables.values.money import Amount, Stake
from tables.values.players import player_key
from tables.values.text import Moment, Name, Reason, SeatNumber

MAX_STRETCHES = 200


class NewRatingSlip(FloorForm):
    """A player who sits down. With `closed_at` it is a whole slip, from paper."""

    player: Name
    average_bet: Stake
    seat: SeatNumber | None = None
    shift: Annotated[UUID, Meta(description="For a late entry: its shift, if not the open one.")] | None = (
        None
    )
    closed_at: (
        Annotated[
            Moment, Meta(description="When they left. In a closed shift it is the closer's time by default.")
        ]
        | None
    ) = None


class RatingBet(FloorForm):
    """The average bet from now on. What was played before keeps its own."""

    average_bet: Stake


class RatingBreak(FloorForm):
    """The start or the end of a break, in which the player keeps the seat and earns no time."""


class RatingMove(FloorForm):
    """Where the player goes on: at another table, or in another seat of this one."""

    table: Code
    seat: SeatNumber | None = None
    average_bet: Annotated[Stake, Meta(description="From the move on, if it changes.")] | None = None


class RatingClose(FloorForm):
    """An `average_bet` stands for the whole sitting, but for any part that is signed off or out of the key's reach."""

    average_bet: Stake | None = None


class RatingVoid(Form):
    """It voids the whole sitting, but for any part whose day is signed off. The reason is journalled."""

    reason: Reason


def open_rating_slip(code: str, form: NewRatingSlip, *, by: Actor) -> RatingSlip:
    if player_key(form.player) is None:
        raise Invalid("Write the player's card.", pointer="/player")
    with lock_table(code, by=by) as locked:
        shift = locked.shift_to_enter_in(form.shift)
        terms, since = terms_of(locked.table, shift), form.by_now(locked.now)
        until = _end_on_paper(form, shift, locked.now)
        _check_seat(locked, form.seat, terms, to_hold=until is None)
        data = payloads.RatingOpened(
            at=form.at,
            reference=form.reference,
            player=form.player,
            seat=form.seat,
            average_bet=Amount(form.average_bet),
            ruleset=terms.ruleset.name,
            rounds_per_hour=terms.rounds_per_hour,
            shift=form.shift,
            warnings=[
                *bar_warnings(form.player, since),
                *seating_warnings(shift, form.player, form.seat, since, until),
            ],
        )
        slip = blank_slip(locked, shift, terms)
        if until is None:
            return record_slip(locked, slip, data)
        ending: payloads.Ending = "left" if form.closed_at else "shift_closed"
        return record_slip(
            locked, slip, data, payloads.RatingClosed(at=form.closed_at or until, ending=ending)
        )


def _end_on_paper(form: NewRatingSlip, shift: Shift, now: datetime) -> datetime | None:
    if shift.closed_at and form.by_now(now) > shift.closed_at:
        raise Invalid(
            "This shift is closed. Give the time before that when the player sat down.", pointer="/at"
        )
    if form.closed_at is None:
        return counted_time(shift.closed_at, now) if shift.closed_at else None
    check_date(form.closed_at, "/closed_at")
    until = counted_time(form.closed_at, now)
    if until < form.by_now(now):
        raise Invalid("A rating slip cannot end before it began.", pointer="/closed_at")
    if shift.closed_at and until > shift.closed_at:
        detail = "A rating slip cannot end after its shift closed. Enter the rest in the next shift."
        raise Invalid(detail, pointer="/closed_at")
    return until


def change_average_bet(slip: RatingSlip, form: RatingBet, *, by: Actor) -> RatingSlip:
    with held_sitting(slip, by) as sitting:
        slip = _seated(sitting.latest)
        _check_in_order(slip, form.by_now(sitting.locked.now))
        if form.average_bet != slip.average_bet:
            _check_room(slip)
            bet = Amount(form.average_bet)
            sitting.record(
                slip, payloads.RatingBetChanged(at=form.at, reference=form.reference, average_bet=bet)
            )
        return slip


def pause_rating_slip(slip: RatingSlip, form: RatingBreak, *, by: Actor) -> RatingSlip:
    with held_sitting(slip, by) as sitting:
        slip = _seated(sitting.latest)
        if slip.status == RatingSlip.Status.PAUSED:
            raise WrongState("rating_slip_paused", "This rating slip is paused already.")
        _check_in_order(slip, form.by_now(sitting.locked.now))
        return sitting.record(slip, payloads.RatingPaused(**form.given()))


def resume_rating_slip(slip: RatingSlip, form: RatingBreak, *, by: Actor) -> RatingSlip:
    with held_sitting(slip, by) as sitting:
        slip, at = _seated(sitting.latest), form.by_now(sitting.locked.now)
        if slip.status != RatingSlip.Status.PAUSED:
            raise WrongState("rating_slip_not_paused", "This rating slip is not paused.")
        _check_in_order(slip, at)
        _check_room(slip)
        return sitting.record(
            slip, payloads.RatingResumed(**form.given(), warnings=bar_warnings(slip.player, at))
        )


def move_rating_slip(slip: RatingSlip, form: RatingMove, *, by: Actor) -> RatingSlip:
    """Close the slip, and give the one that follows it in the new seat."""
    if not Table.objects.filter(code=form.table).exists():
        raise Invalid(f"There is no table {form.table}.", pointer="/table")
    with held_sitting(slip, by, also=form.table) as sitting:
        slip, there = _seated(sitting.latest), sitting.tables[form.table]
        at = form.by_now(sitting.locked.now)
        if at < slip.opened_at:
            raise Invalid("A player cannot move before they sat down.", pointer="/at")
        if there is sitting.locked and form.seat == slip.seat:
            raise WrongState("seat_taken", "The player sits there already.", pointer="/seat")
        there.require_shift()
        _check_seat(there, form.seat, terms_of(there.table), to_hold=True)
        data = payloads.RatingClosed(at=form.at, reference=form.reference, ending="moved")
        return carry_over(there, hand_over(sitting.locked, slip, data), form.seat, form.average_bet)


def close_rating_slip(slip: RatingSlip, form: RatingClose, *, by: Actor) -> RatingSlip:
    with held_sitting(slip, by, whole=bool(form.at or form.average_bet)) as sitting:
        *earlier, slip = sitting.parts
        at, bet = form.by_now(sitting.locked.now), Amount.of(form.average_bet)
        # The closer ends every slip, also that of a player who had left before it.
        if not (form.at and slip.status == RatingSlip.Status.CLOSED and _outstays(slip, at)):
            _seated(slip)
        if at < sitting.parts[0].opened_at:
            raise Invalid("A rating slip cannot end before it began.", pointer="/at")
        warnings = bar_warnings(slip.player, at)
        for part in earlier:
            warnings += _amend(sitting, part, at, bet)
        data = payloads.RatingClosed(
            at=form.at, reference=form.reference, ending="left", average_bet=bet, warnings=warnings
        )
        return sitting.record(slip, data)


def _outstays(slip: RatingSlip, left_at: datetime) -> bool:
    return slip.ending == "shift_closed" and slip.closed_at is not None and left_at <= slip.closed_at


def _amend(sitting: Sitting, part: RatingSlip, end: datetime, bet: Amount | None) -> list[ExchangeWarning]:
    """Bring an earlier slip into line with the close of its sitting."""
    assert part.closed_at, "a slip that is followed is closed"
    other_bet = bet and any(each.average_bet != bet for each in part.stretches)
    if part.shift.signed_off:
        signed = f"Gaming day {part.gaming_day} is signed off"
        if end < part.closed_at:
            raise WrongState("day_signed_off", f"{signed}, so the slip cannot end in it.", pointer="/at")
        kept = ExchangeWarning(
            "part_signed_off", f"{signed}, so its part of this play keeps its average bet."
        )
        return [kept] if other_bet else []
    if part.table.code not in sitting.tables:
        if end < part.closed_at:
            raise Forbidden(
                f"{_out_of_reach(sitting, part)}, so it cannot end the slip there.", pointer="/at"
            )
        detail = f"{_out_of_reach(sitting, part)}, so that part keeps its average bet."
        return [ExchangeWarning("part_out_of_reach", detail)] if other_bet else []
    if other_bet or end < part.closed_at:
        ending: payloads.Ending = "moved" if part.ending == "moved" else "rolled"
        sitting.record(
            part, payloads.RatingClosed(at=min(end, part.closed_at), ending=ending, average_bet=bet)
        )
    return []


def _out_of_reach(sitting: Sitting, part: RatingSlip) -> str:
    return f"Part of this play was at {part.table.code}. This key is bound to table {sitting.locked.by.table}"


def void_rating_slip(slip: RatingSlip, form: RatingVoid, *, by: Actor) -> RatingSlip:
    with held_sitting(slip, by, whole=True) as sitting:
        *earlier, slip = sitting.parts
        if slip.status == RatingSlip.Status.VOID:
            raise WrongState("rating_slip_void", "This rating slip is void already.")
        warnings = []
        for part in earlier:
            if part.shift.signed_off:
                detail = f"Gaming day {part.gaming_day} is signed off, so its part of this play stands."
                warnings.append(ExchangeWarning("part_signed_off", detail))
            elif part.table.code not in sitting.tables:
                raise Forbidden(f"{_out_of_reach(sitting, part)}, so it cannot void the slip.")
            else:
                sitting.record(part, payloads.RatingVoided(reason=form.reason))
        return sitting.record(slip, payloads.RatingVoided(reason=form.reason, warnings=warnings))


def _seated(slip: RatingSlip) -> RatingSlip:
    if slip.status == RatingSlip.Status.VOID:
        raise WrongState("rating_slip_void", "This rating slip is void.")
    if not slip.is_seated:
        detail = "This rating slip is closed already. If it is wrong, void it and enter it again."
        raise WrongState("rating_slip_closed", detail)
    return slip


def _check_seat(locked: LockedTable, seat: int | None, terms: Terms, *, to_hold: bool) -> None:
    code = locked.table.code
    if seat and seat > terms.seats:
        raise Invalid(f"Table {code} has no seat {seat}: its last is {terms.seats}.", pointer="/seat")
    if (
        seat
        and to_hold
        and locked.table.rating_slips.filter(seat=seat, status__in=RatingSlip.SEATED).exists()
    ):
        detail = f"Seat {seat} at {code} is taken. Close or move its rating slip first."
        raise WrongState("seat_taken", detail, pointer="/seat")


def _check_in_order(slip: RatingSlip, at: datetime) -> None:
    if at < max([slip.opened_at, *(each.until or each.since for each in slip.stretches)]):
        raise Invalid("This time is before the rating slip's last change. Give a later one.", pointer="/at")


def _check_room(slip: RatingSlip) -> None:
    if len(slip.played) >= MAX_STRETCHES:
        detail = f"A rating slip holds {MAX_STRETCHES} stretches of play at most. Close it, and open another."
        raise WrongState("rating_slip_full", detail)
