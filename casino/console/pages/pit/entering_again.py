"""Entering a closed round again, in a form that is filled in from it."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.console.forms.fields import MomentField, ReasonField
from casino.console.forms.play_fields import name_field
from casino.console.forms.whole_round import WholeRoundForm
from casino.console.pages.paperwork.which_shift import checked_time
from casino.console.pages.pit.barred import with_bars
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.rounds import ROUNDS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Invalid, WrongState
from tables.journal.locked_table import hold_table
from tables.models import Exchange, Round
from tables.rounds.by_hand import tell
from tables.rounds.reading import histories
from tables.rounds.recording import record_round
from tables.rounds.reentry import check_not_replaced
from tables.sheets.playing import Terms


class AgainForm(WholeRoundForm):
    not_of_the_hands = ("reason",)
    rare = ("at", "dealer", "reference")
    rare_label = "Time, dealer and paper"

    at = MomentField(label="When it began", required=False)
    dealer = name_field("Dealer's badge")
    reference = name_field("Number on the paper")
    reason = ReasonField(label="What was wrong", error_messages={"required": "Say what was wrong."})

    def __init__(self, *args: Any, old: Round, **kwargs: Any) -> None:
        [(_, history)] = histories([old.id])
        opening, rules = history.opening, old.ruleset.rules
        self.old, self.was = old, history.replay(rules)
        self.order_unknown = opening.order_unknown or opening.source == "sheet"
        self.terms = Terms(
            rules,
            opening.seats,
            opening.min_bet,
            opening.max_bet,
            opening.kept,
            opening.side_min_bet,
            opening.side_max_bet,
        )
        super().__init__(*args, seats=opening.seats, rules=[rules], was=tell(self.was), **kwargs)
        for name, kept in (("at", when(old.at)), ("dealer", old.dealer), ("reference", old.reference)):
            self.fields[name].help_text = f"Leave it empty to keep {kept}." if kept else ""

    def clean_at(self) -> datetime | None:
        return checked_time(self.cleaned_data["at"])

    def clean(self) -> None:
        at = self.cleaned_data.get("at")
        others = self.old.table.shifts.exclude(id=self.old.shift_id)
        if at and others.filter(opened_at__lt=at).exclude(closed_at__lte=at).exists():
            self.add_error(
                "at", "That is inside another shift. Void this round, and enter it from that shift's page."
            )
        self.play_under(self.terms)

    def record(self, by: Actor) -> Round:
        # Held from here, so that no payout or ruling comes between the check and the void.
        hold_table(self.old.table.code)
        old = Round.objects.get(id=self.old.id)
        check_not_replaced(old)
        [(_, history)] = histories([old.id])
        self.keep_up(self.as_typed(tell(history.replay(self.terms.rules))))
        if old.status == Round.Status.SETTLED and set(self.changed_data) <= {"reason"}:
            raise Invalid("Nothing would change. Put right what was wrong, or cancel.")
        form = self.new_round(replaces=old.id, reason=self.cleaned_data["reason"])
        return record_round(self.old.table.code, form, by=by)


def _closed_round(actor: Actor, id: UUID) -> Round:
    round_ = ROUNDS.get(actor, id=id)
    if round_.status == Round.Status.IN_PLAY:
        raise WrongState("round_in_play", "This round is in play. Undo or correct it on its table's page.")
    return round_


@page("rounds/<id:id>/again", Right.RUN_SHIFTS)
def enter_again(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    old = _closed_round(actor, id)
    if old.replaced_by and request.method != "POST":
        messages.info(request, f"Round {old.number} has been entered again already, as this one.")
        return redirect("round", id=old.replaced_by)
    return act(
        request,
        actor,
        AgainForm,
        AgainForm.record,
        title=f"Enter {old.table.code} round {old.number} again",
        intro="It is filled in from the round: change what was wrong. The old round stays on record, void.",
        submit="Enter it again",
        back=reverse("round", args=[id]),
        done=lambda new: with_bars(f"Round {old.number} is entered again as round {new.number}.", new),
        then=lambda new: reverse("round", args=[new.id]),
        form_kwargs={"old": old},
        template="console/rounds/by_hand.html",
        context={
            "preview": reverse("preview_again", args=[id]),
            "made_good": Exchange.objects.filter(finding__round=old, reversed_at=None),
        },
    )


@page("rounds/<id:id>/again/preview", Right.RUN_SHIFTS)
def preview_again(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return render(
        request,
        "console/rounds/by_hand_result.html",
        {"form": AgainForm(request.POST, old=_closed_round(actor, id))},
    )
