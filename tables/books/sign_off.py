"""Signing off a gaming day, after which its figures never change."""

from contextlib import ExitStack
from datetime import date

from django.db import transaction
from msgspec.structs import asdict

from tables.accounting.shift_figures import figures_of, uncertainty_of
from tables.actors import Actor
from tables.books.counts import still_recounting
from tables.errors import WrongState
from tables.forms import Form
from tables.journal.locked_house import house_journal
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.shifts import DaySignedOff, ShiftSignedOff
from tables.models import Shift, SignOff, Slip, Table
from tables.values.gaming_day import check_date
from tables.values.text import Note


class NewSignOff(Form):
    """A day that has ended, with every shift counted and no slip pending."""

    gaming_day: date
    note: Note | None = None


def is_signed_off(day: date) -> bool:
    return SignOff.objects.filter(gaming_day=day).exists()


def check_not_signed_off(day: date, pointer: str | None = None) -> None:
    if is_signed_off(day):
        raise WrongState(
            "day_signed_off", f"Gaming day {day} is signed off, and takes no more entries.", pointer=pointer
        )


def what_holds_up(day: date, today: date) -> WrongState | None:
    """Why the day cannot be signed off yet."""
    if day >= today:
        return WrongState("day_not_over", f"Gaming day {day} has not ended.")
    uncounted = Shift.objects.filter(gaming_day=day).exclude(status=Shift.Status.COUNTED)
    if tables := sorted(set(uncounted.values_list("table__code", flat=True))):
        more = f" and {len(tables) - 10} more" if len(tables) > 10 else ""
        return WrongState("not_counted", f"Shifts are not yet counted at {', '.join(tables[:10])}{more}.")
    if slip := Slip.objects.filter(shift__gaming_day=day, status=Slip.Status.PENDING).first():
        return WrongState(
            "slip_pending", f"Slip {slip.number} is not fully signed. Have it signed, or void it."
        )
    return None


def sign_off_day(form: NewSignOff, *, by: Actor) -> SignOff:
    day = form.gaming_day
    check_date(day, "/gaming_day")
    codes = (
        Table.objects.filter(shifts__gaming_day=day).order_by("id").values_list("code", flat=True).distinct()
    )
    with transaction.atomic(), ExitStack() as locks:
        tables = {code: locks.enter_context(lock_table(code, by=by)) for code in codes}
        journal = locks.enter_context(house_journal(by=by))
        check_not_signed_off(day)
        if obstacle := what_holds_up(day, journal.today):
            raise obstacle
        for shift in Shift.objects.filter(gaming_day=day).select_related("table").order_by("id"):
            if shift.table.code not in tables:
                raise WrongState("not_counted", "A shift was added to this day just now. Try again.")
            _sign_off_shift(tables[shift.table.code], shift)
        journal.append(DaySignedOff(**form.given()))
        return SignOff.objects.create(
            gaming_day=day, by=by.name, badge=by.badge, at=journal.now, note=form.note
        )


def _sign_off_shift(locked: LockedTable, shift: Shift) -> None:
    raised = []
    if names := still_recounting(shift):
        detail = (
            f"The day was signed off while {' and '.join(names)} had still to count this shift's box again."
        )
        raised.append(locked.shift_finding(shift, "recount_out", detail))
    shift.signed_off = True
    shift.save(update_fields=["signed_off"])
    locked.append(signed_figures(shift), shift=shift, raised=raised)


def signed_figures(shift: Shift) -> ShiftSignedOff:
    return ShiftSignedOff(**asdict(figures_of(shift)), uncertainty=uncertainty_of(shift))
