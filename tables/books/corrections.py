"""Correcting a mistyped opener or closer: the wrong figure is reversed and the right one entered, in one step."""

from ledger.postings import Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor
from tables.books.shifts import opener_source
from tables.books.signatures import ShiftPaper
from tables.errors import WrongState
from tables.forms import ChipCount, Form
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.shifts import CloserCorrected, OpenerCorrected, OpenerRebooked
from tables.models import Shift
from tables.values.money import format_amount
from tables.values.text import Reason


class ChipsCorrection(Form):
    """What was really counted, and why the first figure was wrong."""

    chips: ChipCount
    reason: Reason


def correct_opener(shift: Shift, form: ChipsCorrection, *, by: Actor) -> Shift:
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_by_id(shift.id)
        if shift.rolled_from_id:
            raise WrongState("shift_rolled", "This opener is the closer of the shift before. Correct that.")
        _set_opener(locked, shift, form)
    return shift


def correct_closer(shift: Shift, form: ChipsCorrection, *, by: Actor) -> Shift:
    code = shift.table.code
    with lock_table(code, by=by) as locked:
        shift = locked.shift_by_id(shift.id)
        if shift.closer_now is None:
            raise WrongState("shift_open", "This shift has no closer yet.")
        rise, shift.closer_now = form.chips.cents - shift.closer_now, form.chips.cents
        if not shift.signed_off:
            shift.closer, shift.closer_chips = form.chips.cents, form.chips
        posting = _against_over_short(
            locked, "closer_corrected", shift, rise, Purpose.CLOSER_DIFFERENCE, form
        )
        _keep(locked, "closer", shift, form, [posting])
        if later := locked.table.shifts.filter(id__gt=shift.id).order_by("id").first():
            # The next opener was counted on its own, so the tray stays where that left it.
            following = locked.shift_by_id(later.id)
            back = _against_over_short(
                locked, "opener_rebooked", following, -rise, Purpose.OPENER_DIFFERENCE, form
            )
            locked.append(OpenerRebooked(form.reason), shift=following, posted=[back])
            locked.review(following)
            if following.rolled_from_id:
                _set_opener(locked, following, form)
    return shift


def _set_opener(locked: LockedTable, shift: Shift, form: ChipsCorrection) -> None:
    code = locked.table.code
    rise, shift.opener_now = form.chips.cents - shift.opener_now, form.chips.cents
    if not shift.signed_off:
        shift.opener, shift.opener_chips = form.chips.cents, form.chips
    source, purpose = opener_source(code, first=not locked.table.shifts.filter(id__lt=shift.id).exists())
    posted = [
        locked.posting(
            "opener_corrected", shift, move(source, chart.tray(code), rise, purpose), memo=form.reason
        )
    ]
    if not shift.is_open:
        posted.append(
            _against_over_short(locked, "closer_rebooked", shift, -rise, Purpose.CLOSER_DIFFERENCE, form)
        )
    _keep(locked, "opener", shift, form, posted)


def _against_over_short(
    locked: LockedTable, kind: str, shift: Shift, cents: int, purpose: Purpose, form: ChipsCorrection
) -> Posting:
    code = locked.table.code
    return locked.posting(
        kind, shift, move(chart.over_short(code), chart.tray(code), cents, purpose), memo=form.reason
    )


def _keep(
    locked: LockedTable, paper: ShiftPaper, shift: Shift, form: ChipsCorrection, posted: list[Posting]
) -> None:
    # Whoever enters the new figure cannot also countersign it.
    setattr(shift, f"{paper}_badge", locked.by.badge)
    shift.save()
    shift.signatures.filter(paper=paper).update(struck=True)
    raised = locked.late_change(
        shift, f"Its {paper} was corrected to {format_amount(form.chips.cents)}: {form.reason}"
    )
    data = (OpenerCorrected if paper == "opener" else CloserCorrected)(form.chips, form.reason)
    locked.append(data, shift=shift, posted=posted, raised=raised)
    locked.review(shift)
