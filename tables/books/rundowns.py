"""Taking a rundown, a count of the tray in mid-shift that posts nothing, and voiding a mistyped one."""

from datetime import datetime

from tables.actors import Actor
from tables.books.rundown_figures import work_out
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, FloorForm, Form
from tables.journal.locked_house import the_house
from tables.journal.locked_table import lock_table
from tables.journal.payloads.rundowns import RundownTaken, RundownVoided
from tables.models import Rundown, Shift
from tables.values.money import Amount, format_amount
from tables.values.text import Reason


class NewRundown(FloorForm):
    """The chips in the tray. One for a closed shift needs its `at`."""

    chips: ChipCount


class RundownVoid(Form):
    """Why the rundown is wrong."""

    reason: Reason


def take_rundown(shift: Shift, form: NewRundown, *, by: Actor) -> Rundown:
    """Record a count of the tray. A round in play or a slip that is not fully signed is noted, and stops nothing."""
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_to_enter_in(shift.id)
        rundown = Rundown(
            shift=shift,
            chips=form.chips,
            tray=form.chips.cents,
            at=_counted_at(shift, form, locked.now),
            entered_at=locked.now,
            by=by.name,
            badge=by.badge,
            reference=form.reference,
        )
        [figures] = work_out(shift, [rundown])
        rundown.win_as_entered, rundown.variance_as_entered = figures.win_so_far, figures.tray_variance
        rundown.save(force_insert=True)
        data = RundownTaken(
            win_so_far=Amount(figures.win_so_far),
            tray_variance=Amount.of(figures.tray_variance),
            **form.given(),
        )
        locked.append(data, shift=shift, subject=rundown.id)
    return rundown


def _counted_at(shift: Shift, form: NewRundown, now: datetime) -> datetime:
    if form.at is None and not shift.is_open:
        raise WrongState(
            "shift_closed",
            "This shift is closed. Take the rundown in the open shift, or say when this one was counted.",
        )
    at = form.by_now(now)
    # An opener that is dated ahead must not keep the shift from having rundowns.
    if at < shift.opened_at <= now:
        raise Invalid(f"This is before the shift's opener, at {_in_words(shift.opened_at)}.", pointer="/at")
    if shift.closed_at and at > shift.closed_at:
        raise Invalid(f"This is after the shift's closer, at {_in_words(shift.closed_at)}.", pointer="/at")
    return at


def void_rundown(rundown: Rundown, form: RundownVoid, *, by: Actor) -> Rundown:
    with lock_table(rundown.shift.table.code, by=by) as locked:
        rundown.refresh_from_db()
        if rundown.voided_at:
            raise WrongState("already_void", f"{rundown.voided_by} has voided this rundown already.")
        rundown.voided_at, rundown.voided_by, rundown.reason = locked.now, by.name, form.reason
        rundown.save()
        shift = locked.shift_by_id(rundown.shift_id)
        what = f"Its rundown of {format_amount(rundown.tray)} at {_in_words(rundown.at)} was voided: {form.reason}"
        locked.append(
            RundownVoided(form.reason),
            shift=shift,
            subject=rundown.id,
            raised=locked.late_change(shift, what),
        )
    return rundown


def _in_words(moment: datetime) -> str:
    return f"{moment.astimezone(the_house().zone):%Y-%m-%d %H:%M:%S %Z}"
