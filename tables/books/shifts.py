"""Opening, rolling and closing a shift, and who deals it."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from ledger.postings import move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.accounting.figures import Coverage
from tables.accounting.shift_figures import figures_of
from tables.actors import Actor
from tables.books import sittings
from tables.books.sign_off import check_not_signed_off
from tables.draw_queue import DrawQueue
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, FloorForm, Form
from tables.journal.locked_house import locked_house
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.shifts import CoverageChanged, DealerChanged, ShiftClosed, ShiftOpened
from tables.models import DealerTurn, Shift, Slip
from tables.rounds.assumed_coverage import check_coverage
from tables.rounds.inferred_tables import end_last_round
from tables.rounds.recorder import Recorder
from tables.rounds.standing_bets import leave_standing, standing_in
from tables.shoes import close_shoe
from tables.values.text import Name, Note

Recorded = Annotated[Coverage, Meta(description="Whether all, some or none of its rounds are recorded.")]


class Opener(FloorForm):
    """The chips in the tray as the shift begins."""

    chips: ChipCount
    dealer: Name | None = None
    coverage: Recorded = "full"


class Closer(FloorForm):
    """The chips in the tray as the shift ends. With `roll` they open the next shift, and the shoe goes on."""

    chips: ChipCount
    coverage: Recorded | None = None
    roll: bool = False
    dealer: Annotated[Name, Meta(description="Who deals the next shift, if not the same dealer.")] | None = (
        None
    )


class DealerChange(FloorForm):
    """Who deals from the next round on."""

    dealer: Name


class CoverageChange(Form):
    coverage: Recorded
    reason: Note | None = None


def open_shift(code: str, form: Opener, *, by: Actor) -> Shift:
    """Take the opener. A table's first comes from the cage; later ones should equal the last closer."""
    with lock_table(code, by=by) as locked:
        if locked.table.retired:
            raise WrongState("table_retired", f"Table {code} is retired.")
        if locked.shift:
            raise WrongState("shift_open", f"Table {code} has an open shift already. Close it first.")
        return _open(locked, form, form.when(locked.now))


def _open(locked: LockedTable, form: Opener, at: datetime, rolled_from: Shift | None = None) -> Shift:
    code, first = locked.table.code, not locked.table.shifts.exists()
    # Under the house's lock, so that the day cannot be signed off meanwhile.
    with locked_house() as house:
        day = house.gaming_day(min(at, locked.now))
        check_not_signed_off(day, "/at")
    shift = Shift.objects.create(
        table=locked.table,
        game=locked.table.ruleset,
        gaming_day=day,
        coverage=form.coverage,
        reference=form.reference,
        rolled_from=rolled_from,
        opened_at=at,
        opened_by=locked.by.name,
        opener_badge=locked.by.badge,
        opener_chips=form.chips,
        opener=form.chips.cents,
        opener_now=form.chips.cents,
    )
    locked.begin(shift)
    turn = _hand_over(locked, shift, form.dealer, at) if form.dealer else None
    source, purpose = opener_source(code, first=first)
    posting = locked.posting(
        "opener", shift, move(source, chart.tray(code), shift.opener - locked.tray, purpose)
    )
    data = ShiftOpened(
        gaming_day=day,
        rolled_from=shift.rolled_from_id,
        game=shift.game,
        waiting=[draw.record for draw in DrawQueue(locked).waiting],
        **form.given(),
    )
    locked.append(data, shift=shift, subject=turn.id if turn else None, posted=[posting])
    locked.review(shift)
    return shift


def opener_source(code: str, *, first: bool) -> tuple[str, Purpose]:
    """Where chips come from that an opener has and the tray's balance has not."""
    return (chart.CAGE, Purpose.OPENER) if first else (chart.over_short(code), Purpose.OPENER_DIFFERENCE)


def close_shift(shift: Shift, form: Closer, *, by: Actor) -> Shift:
    """Take the closer, and book any difference from the tray's balance as over or short."""
    code = shift.table.code
    with lock_table(code, by=by) as locked:
        shift = _still_open(locked, shift)
        end_last_round(Recorder(locked, DrawQueue(locked)), shoe_ends=not form.roll)
        locked.require_no_round()
        if pending := shift.slips.filter(status=Slip.Status.PENDING).order_by("number").first():
            raise WrongState(
                "slip_pending", f"Slip {pending.number} is not fully signed. Have it signed, or void it."
            )
        if form.dealer and not form.roll:
            raise Invalid("`dealer` goes with `roll`.", pointer="/dealer")
        check_coverage(shift, form.coverage)
        at = form.when(locked.now)
        # An opener that is dated ahead must not take the closer, and the shifts rolled from it, along.
        if at < shift.opened_at <= locked.now:
            raise Invalid("A shift cannot close before it opened.", pointer="/at")
        if not form.roll:
            close_shoe(locked, at)
            locked.table.banker = None
        seated = sittings.close_with_shift(locked, shift, at, roll=form.roll)
        shift.status, shift.coverage = Shift.Status.CLOSED, form.coverage or shift.coverage
        shift.closed_at, shift.closed_by, shift.closer_badge = at, by.name, by.badge
        shift.closer_chips, shift.closer, shift.closer_now = form.chips, form.chips.cents, form.chips.cents
        shift.save()
        moves = move(
            chart.over_short(code),
            chart.tray(code),
            form.chips.cents - locked.tray,
            Purpose.CLOSER_DIFFERENCE,
        )
        locked.append(
            ShiftClosed(**form.given()), shift=shift, posted=[locked.posting("closer", shift, moves)]
        )
        locked.review(shift)
        if form.roll:
            opener = Opener(
                chips=form.chips,
                dealer=form.dealer or shift.dealer,
                coverage=figures_of(shift).coverage,
                at=form.at,
            )
            following = _open(locked, opener, at, rolled_from=shift)
            for each in seated:
                sittings.carry_over(locked, each, each.slip.seat)
            if shift.standing_bets:
                leave_standing(locked, following, standing_in(shift.standing_bets))
            if locked.shoe:
                locked.shoe.last_shift = following
                locked.shoe.save(update_fields=["last_shift"])
    return shift


def change_dealer(shift: Shift, form: DealerChange, *, by: Actor) -> DealerTurn:
    with lock_table(shift.table.code, by=by) as locked:
        shift = _still_open(locked, shift)
        turn = _hand_over(locked, shift, form.dealer, max(form.when(locked.now), shift.opened_at))
        locked.append(DealerChanged(**form.given()), shift=shift, subject=turn.id)
    return turn


def _hand_over(locked: LockedTable, shift: Shift, dealer: str, at: datetime) -> DealerTurn:
    turn = DealerTurn.objects.create(shift=shift, dealer=dealer, since=min(at, locked.now), by=locked.by.name)
    # A change entered late does not displace a dealer who came after it.
    shift.dealer = shift.turns.filter(since__lte=locked.now).latest("since", "id").dealer
    shift.save(update_fields=["dealer"])
    return turn


def change_coverage(shift: Shift, form: CoverageChange, *, by: Actor) -> Shift:
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_to_enter_in(shift.id)
        if shift.coverage != form.coverage:
            check_coverage(shift, form.coverage)
            shift.coverage = form.coverage
            shift.save(update_fields=["coverage"])
            locked.append(CoverageChanged(**form.given()), shift=shift)
            locked.review(shift)
    return shift


def _still_open(locked: LockedTable, shift: Shift) -> Shift:
    shift = locked.shift_by_id(shift.id)
    if not shift.is_open:
        raise WrongState("shift_closed", "This shift is closed already.")
    return shift
