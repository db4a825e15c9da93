"""Entering a whole round late, from paper."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.console.forms.whole_round import WholeRoundForm
from casino.console.pages.paperwork.which_shift import late_notice, need_not_signed_off
from casino.console.pages.pit.barred import with_bars
from casino.console.pages.pit.late_rounds import LateRoundForm, during, replay_page
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Round, Shift
from tables.rounds.recording import record_round
from tables.sheets.playing import terms_under


class FromPaperForm(WholeRoundForm, LateRoundForm):
    not_of_the_hands = ("at", "shift")

    def __init__(self, *args: Any, shift: Shift, **kwargs: Any) -> None:
        super().__init__(*args, **during(shift), **kwargs)

    def clean(self) -> None:
        super().clean()
        self.play_under(terms_under(self.place.ruleset.rules, self.place))

    def record(self, by: Actor) -> Round:
        return record_round(self.place.shift.table.code, self.new_round(**self.where()), by=by)


@page("shifts/<id:id>/round", Right.RUN_SHIFTS)
def round_from_paper(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    need_not_signed_off(request, shift)
    return act(
        request,
        actor,
        FromPaperForm,
        FromPaperForm.record,
        title=f"A round from paper at {shift.table.code}",
        intro=f"{late_notice(shift)} For many rounds, import a sheet from the shift's page.",
        submit="Record the round",
        back=reverse("shift", args=[id]),
        done=lambda new: with_bars(f"It is recorded as round {new.number}.", new),
        then=replay_page,
        form_kwargs={"shift": shift},
        template="console/rounds/by_hand.html",
        context={
            "preview": reverse("preview_from_paper", args=[id]),
            "from_cards": reverse("round_from_cards", args=[id]),
        },
    )


@page("shifts/<id:id>/round/preview", Right.RUN_SHIFTS)
def preview_from_paper(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return render(
        request,
        "console/rounds/by_hand_result.html",
        {"form": FromPaperForm(request.POST, shift=SHIFTS.get(actor, id=id))},
    )
