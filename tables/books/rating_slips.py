"""Rating a player by eye. A sitting is a slip with all that follow it, over moves and rolls."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db import transaction
from msgspec import Meta

from tables.actors import Actor
from tables.books import rating_records
from tables.books.rating_records import counted_time
from tables.books.rating_warnings import bar_warnings, seating_warnings
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import Code, FloorForm, Form
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads import rating_slips as payloads
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Limits, RuleSet, Shift, Table
from tables.models.rating_slips import RatingSlip, Stretch
from tables.patrons import bars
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


class Terms(NamedTuple):
    ruleset: RuleSet
    rounds_per_hour: int
    seats: int


class Handover(NamedTuple):
    """A slip that a move or a roll has closed, and what it held of the time after that."""

    slip: RatingSlip
    rest: list[Stretch]


@dataclass
class _Sitting:
    parts: list[RatingSlip]
    tables: dict[str, LockedTable]

    @property
    def latest(self) -> RatingSlip:
        return self.parts[-1]

    @property
    def locked(self) -> LockedTable:
        return self.tables[self.latest.table.code]

    def record(self, slip: RatingSlip, data: payloads.AnyRating) -> RatingSlip:
        return _record(self.tables[slip.table.code], slip, data)


def terms_of(table: Table, shift: Shift | None = None) -> Terms:
    """What a new slip goes by: the table as it stands, or as it stood when the shift closed."""
    end = shift.closed_at if shift else None
    set_up: Table | Limits = table
    if end:
        history = table.history.order_by("id")
        set_up = history.filter(since__lte=end).last() or history[0]
    versions = RuleSet.objects.filter(code=set_up.ruleset).order_by("version")
    ruleset = (versions.filter(created_at__lte=end) if end else versions).last() or versions[0]
    return Terms(ruleset, set_up.rounds_per_hour, set_up.seats)


def sitting_of(slip: RatingSlip) -> list[RatingSlip]:
    """Its slips as they stand now, from the first to the latest."""
    rows = RatingSlip.objects.select_related("table", "shift", "ruleset")
    parts = [rows.get(id=slip.id)]
    while earlier := parts[0].follows_id:
        parts.insert(0, rows.get(id=earlier))
    while later := rows.filter(follows=parts[-1]).first():
        parts.append(later)
    return parts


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
        slip = _blank(locked, shift, terms)
        if until is None:
            return _record(locked, slip, data)
        ending: payloads.Ending = "left" if form.closed_at else "shift_closed"
        return _record(locked, slip, data, payloads.RatingClosed(at=form.closed_at or until, ending=ending))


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
    with _held(slip, by) as sitting:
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
    with _held(slip, by) as sitting:
        slip = _seated(sitting.latest)
        if slip.status == RatingSlip.Status.PAUSED:
            raise WrongState("rating_slip_paused", "This rating slip is paused already.")
        _check_in_order(slip, form.by_now(sitting.locked.now))
        return sitting.record(slip, payloads.RatingPaused(**form.given()))


def resume_rating_slip(slip: RatingSlip, form: RatingBreak, *, by: Actor) -> RatingSlip:
    with _held(slip, by) as sitting:
        slip, at = _seated(sitting.latest), form.by_now(sitting.locked.now)
        if slip.status != RatingSlip.Status.PAUSED:
            raise WrongState("rating_slip_not_paused", "This rating slip is not paused.")
        _check_in_order(slip, at)
        _check_room(slip)
        return sitting.record(
            slip, payloads.RatingResumed(**form.given(), warnings=bar_warnings(slip.player, at))
        )


def move_rating_slip(slip: RatingSlip, form: RatingMove, *, by: Actor) -> RatingSlip:
    """Gives the slip that follows it in the new seat."""
    if not Table.objects.filter(code=form.table).exists():
        raise Invalid(f"There is no table {form.table}.", pointer="/table")
    with _held(slip, by, also=form.table) as sitting:
        slip, there = _seated(sitting.latest), sitting.tables[form.table]
        at = form.by_now(sitting.locked.now)
        if at < slip.opened_at:
            raise Invalid("A player cannot move before they sat down.", pointer="/at")
        if there is sitting.locked and form.seat == slip.seat:
            raise WrongState("seat_taken", "The player sits there already.", pointer="/seat")
        there.require_shift()
        _check_seat(there, form.seat, terms_of(there.table), to_hold=True)
        data = payloads.RatingClosed(at=form.at, reference=form.reference, ending="moved")
        return carry_over(there, _hand_over(sitting.locked, slip, data), form.seat, form.average_bet)


def close_rating_slip(slip: RatingSlip, form: RatingClose, *, by: Actor) -> RatingSlip:
    with _held(slip, by, whole=bool(form.at or form.average_bet)) as sitting:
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


def _amend(sitting: _Sitting, part: RatingSlip, end: datetime, bet: Amount | None) -> list[ExchangeWarning]:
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


def _out_of_reach(sitting: _Sitting, part: RatingSlip) -> str:
    return f"Part of this play was at {part.table.code}. This key is bound to table {sitting.locked.by.table}"


def void_rating_slip(slip: RatingSlip, form: RatingVoid, *, by: Actor) -> RatingSlip:
    with _held(slip, by, whole=True) as sitting:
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


def close_with_shift(locked: LockedTable, shift: Shift, at: datetime, *, roll: bool) -> list[Handover]:
    at, ended = counted_time(at, locked.now), []
    for slip in shift.rating_slips.filter(status__in=RatingSlip.SEATED).order_by("id"):
        data = payloads.RatingClosed(
            at=at, ending="rolled" if roll else "shift_closed", warnings=_bars_if_playing(slip, at)
        )
        ended.append(_hand_over(locked, slip, data))
    return ended


def carry_over(locked: LockedTable, ended: Handover, seat: int | None, bet: int | None = None) -> RatingSlip:
    """Open the slip that follows one, in this table's open shift."""
    old, shift, terms = ended.slip, locked.require_shift(), terms_of(locked.table)
    assert old.closed_at, "a slip that is handed over is closed"
    moved = old.ending == "moved"
    data = payloads.RatingOpened(
        at=old.closed_at,
        reference=old.reference,
        player=old.player,
        seat=seat,
        average_bet=Amount(bet or old.average_bet),
        ruleset=terms.ruleset.name,
        rounds_per_hour=terms.rounds_per_hour,
        shift=shift.id,
        follows=old.id,
        carried=[
            payloads.Carried(each.since, each.until, Amount(bet or each.average_bet)) for each in ended.rest
        ],
        warnings=[
            *(bar_warnings(old.player, old.closed_at) if moved or ended.rest else []),
            *(seating_warnings(shift, old.player, seat, old.closed_at, None) if moved else []),
        ],
    )
    return _record(locked, _blank(locked, shift, terms), data)


def _bars_if_playing(slip: RatingSlip, at: datetime) -> list[ExchangeWarning]:
    """One who was paused and then barred has not played since."""
    return bar_warnings(slip.player, at) if slip.status == RatingSlip.Status.OPEN else []


def _hand_over(locked: LockedTable, slip: RatingSlip, data: payloads.RatingClosed) -> Handover:
    rest = rating_records.from_on(slip.stretches, counted_time(data.at, locked.now))
    return Handover(_record(locked, slip, data), rest)


def _blank(locked: LockedTable, shift: Shift, terms: Terms) -> RatingSlip:
    return RatingSlip(table=locked.table, shift=shift, gaming_day=shift.gaming_day, ruleset=terms.ruleset)


def _record(locked: LockedTable, slip: RatingSlip, *records: payloads.AnyRating) -> RatingSlip:
    shift = locked.shift_to_enter_in(slip.shift_id)
    for data in records:
        rating_records.apply(slip, data, locked.now, locked.by.name)
        raised = []
        if any(each.code == "barred_patron" for each in data.warnings):
            at = counted_time(data.at, locked.now)
            raised = bars.found_at_table(locked, shift, slip.player, at, "were rated", seat=slip.seat)
        locked.append(data, shift=shift, subject=slip.id, raised=raised)
    slip.save()
    return slip


@contextmanager
def _held(slip: RatingSlip, by: Actor, *, whole: bool = False, also: str | None = None) -> Iterator[_Sitting]:
    """Lock the table of the sitting's latest slip, or with `whole` all its tables in reach, and `also` one more."""

    def codes(parts: list[RatingSlip]) -> set[str]:
        *earlier, latest = (each.table.code for each in parts)
        return {latest, also or latest, *(code for code in earlier if whole and by.table in (None, code))}

    with transaction.atomic(savepoint=False), ExitStack() as locks:
        in_order = Table.objects.filter(code__in=codes(sitting_of(slip))).order_by("id")
        tables = {each.code: locks.enter_context(lock_table(each.code, by=by)) for each in in_order}
        parts = sitting_of(slip)
        if not codes(parts) <= tables.keys():
            raise WrongState(
                "rating_slip_moved", "The player was moved to another table just now. Try again."
            )
        # One moment for all, so that a move neither loses time nor counts any twice.
        now = max(each.now for each in tables.values())
        for each in tables.values():
            each.now = now
        sitting = _Sitting(parts, tables)
        sitting.locked.shift_to_enter_in(sitting.latest.shift_id)
        yield sitting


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
