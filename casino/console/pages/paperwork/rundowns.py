"""Taking a rundown, and voiding one."""

from uuid import UUID

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.paperwork import PaperForm, ReasonForm
from casino.console.pages.paperwork.shift_papers import TrayField
from casino.console.pages.paperwork.which_shift import (
    late_notice,
    need_not_signed_off,
    page_to_work_in,
    refuse_early,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import money, when
from casino.resources.rundowns import RUNDOWNS, figures_now
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import rundowns
from tables.models import Round, Rundown, Slip


class RundownForm(PaperForm):
    chips = TrayField(label="Chips in the tray")

    def __init__(self, *args: object, late: bool, **kwargs: object) -> None:
        super().__init__(*args, late=late, **kwargs)
        if late:
            self.fields["at"].help_text = "The time on the paper. A closed shift's rundown needs one."


@page("shifts/<id:id>/rundown", Right.SUPERVISE)
def take_rundown(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    need_not_signed_off(request, shift)
    threshold = vars(request)["house"].tray_threshold
    return act(
        request,
        actor,
        RundownForm,
        lambda form, by: rundowns.take_rundown(shift, form.read(rundowns.NewRundown), by=by),
        title=f"Rundown at {shift.table.code}",
        intro=late_notice(shift) or "Count the tray between two rounds. Nothing is booked, and play goes on.",
        submit="Enter rundown",
        form_kwargs={"late": not shift.is_open},
        back=page_to_work_in(shift.table, shift),
        done=lambda rundown: _announce(rundown, threshold),
        template="console/shifts/take_rundown.html",
        context={
            "pending": shift.slips.filter(status=Slip.Status.PENDING).order_by("number"),
            "in_play": shift.is_open and shift.table.rounds.filter(status=Round.Status.IN_PLAY).exists(),
        },
    )


def _announce(rundown: Rundown, threshold: int) -> Message:
    [figures] = figures_now(rundown.shift_id, [rundown])
    variance = figures.tray_variance
    said = [
        f"{rundown.shift.table.code} has {money(rundown.tray)} in the tray.",
        f"The win so far is {money(figures.win_so_far)}.",
    ]
    if variance:
        said.append(f"The tray is {money(abs(variance))} {'over' if variance > 0 else 'short'}.")
    elif variance == 0:
        said.append("The tray agrees with the books.")
    if figures.tray_within_uncertain:
        said.append(f"Inferred rounds can explain that: they may be off by {money(figures.uncertain)}.")
    said += [f"{each.in_words}." for each in figures.under_way]
    too_far = abs(variance or 0) > max(threshold, figures.uncertain)
    return Message(messages.WARNING if too_far else messages.SUCCESS, " ".join(said))


@page("rundowns/<id:id>/void", Right.SUPERVISE)
def void_rundown(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    rundown = RUNDOWNS.get(actor, id=id)
    if rundown.voided_at:
        refuse_early(request, "already_void", f"{rundown.voided_by} has voided this rundown already.")
    signed_off = " Its day is signed off, so this raises a finding." if rundown.shift.signed_off else ""
    return act(
        request,
        actor,
        ReasonForm,
        lambda form, by: rundowns.void_rundown(rundown, form.read(rundowns.RundownVoid), by=by),
        title=f"Void a rundown at {rundown.shift.table.code}",
        intro=(
            f"{rundown.by} counted {money(rundown.tray)} at {when(rundown.at)}. "
            f"It stays on record, and no longer counts.{signed_off}"
        ),
        submit="Void rundown",
        back=f"{reverse('shift', args=[rundown.shift_id])}#rundowns",
        done=f"The rundown of {money(rundown.tray)} is void.",
    )
