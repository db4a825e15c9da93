"""Entering a whole round late, from paper."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from casino.console.forms.fields import MomentField
from casino.console.forms.play_fields import name_field
from casino.console.forms.whole_round import WholeRoundForm
from casino.console.pages.paperwork.which_shift import ShiftPaperForm, late_notice, need_not_signed_off
from casino.console.pages.pit.barred import with_bars
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Round, Shift
from tables.rounds.openings import Past, Place
from tables.rounds.recording import record_round
from tables.sheets.playing import Terms


class FromPaperForm(WholeRoundForm, ShiftPaperForm):
    not_of_the_hands = ("at", "shift")
    rare = ()

    at = MomentField(label="When it began", error_messages={"required": "Write when the round was played."})
    dealer = name_field("Dealer's badge", help_text="Leave it empty for who is on record at that time.")
    reference = name_field("Number on the paper")
    shoe = forms.ChoiceField(
        required=False, help_text="In a shoe, its cards count against that shoe's others."
    )

    def __init__(self, *args: Any, shift: Shift, **kwargs: Any) -> None:
        past = Past(shift, timezone.now())
        places = [past.place(past.end), *(past.place(shoe.opened_at, shoe) for shoe in past.shoes)]
        seats, rules = max(each.seats for each in places), [each.ruleset.rules for each in places]
        super().__init__(*args, seats=seats, rules=rules, table=shift.table, named=shift, **kwargs)
        self.fields["at"].help_text = ""
        self.shoes = {str(shoe.id): shoe for shoe in past.shoes}
        self.fields["shoe"].choices = [  # type: ignore[attr-defined]
            ("", "Not known"),
            *((key, f"Shuffled {when(shoe.opened_at)}") for key, shoe in self.shoes.items()),
        ]

    def clean(self) -> None:
        super().clean()
        assert self.named, "it is opened from a shift"
        typed = self.cleaned_data
        shift = Shift.objects.get(id=typed.get("shift") or self.named.id)
        past = Past(shift, timezone.now())
        self.place: Place = past.place(typed.get("at") or past.end, self.shoes.get(typed.get("shoe", "")))
        place = self.place
        self.play_under(
            Terms(
                place.ruleset.rules,
                place.seats,
                place.min_bet,
                place.max_bet,
                place.kept,
                place.side_min_bet,
                place.side_max_bet,
            )
        )

    def record(self, by: Actor) -> Round:
        shift, shoe = self.place.shift, self.place.shoe
        return record_round(shift.table.code, self.new_round(shift=shift.id, shoe=shoe and shoe.id), by=by)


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
        then=lambda new: reverse("round", args=[new.id]),
        form_kwargs={"shift": shift},
        template="console/rounds/by_hand.html",
        context={"preview": reverse("preview_from_paper", args=[id])},
    )


@page("shifts/<id:id>/round/preview", Right.RUN_SHIFTS)
def preview_from_paper(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return render(
        request,
        "console/rounds/by_hand_result.html",
        {"form": FromPaperForm(request.POST, shift=SHIFTS.get(actor, id=id))},
    )
