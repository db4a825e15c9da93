"""Forms for what a table's keys do not cover: rulings, voids, late payouts, corrections and rare events."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import AmountField, ReasonField, player_field
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.rounds import ROUNDS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Round
from tables.rounds.forms import MoreEvents
from tables.rounds.reading import histories
from tables.rounds.recording import record_events
from tables.values import codec
from tables.values.parsing import read_form

NET = "The player's net, all wagers together: 25 if won, -25 if lost, 0 for a push."
_NET_INPUT = forms.TextInput(
    attrs={"autocomplete": "off", "class": "amount"}
)  # a tablet's number pad has no minus


class RoundForm(ActionForm):
    def __init__(self, *args: Any, round_: Round, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.round = round_
        if isinstance(seat := self.fields.get("seat"), forms.ChoiceField):
            seats = [(str(each.seat), f"Seat {each.seat} {each.player or ''}") for each in round_.view.seats]
            seat.choices = [*seats, *seat.choices]  # type: ignore[misc]


class RulingForm(RoundForm):
    seat = forms.ChoiceField(widget=forms.RadioSelect)
    due = AmountField(label="What the seat is due", help_text=NET, widget=_NET_INPUT)
    reason = ReasonField()


class PayoutForm(RoundForm):
    seat = forms.ChoiceField(widget=forms.RadioSelect)
    paid = AmountField(label="What was seen to be paid", help_text=NET, widget=_NET_INPUT)


class VoidForm(RoundForm):
    reason = ReasonField()


class CorrectionForm(RoundForm):
    position = forms.TypedChoiceField(label="The card that was misread", coerce=int)
    card = forms.CharField(label="What it really is", help_text="A rank and a suit, such as 8S or 10h.")
    reason = ReasonField(initial="Misread")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        [(_, history)] = histories([self.round.id])
        self.cards = history.replay(self.round.ruleset.rules).cards_in_effect()
        self.fields["position"].choices = [  # type: ignore[attr-defined]
            (position, f"Card {number}: {event.card}")
            for number, (position, event) in enumerate(self.cards.items(), 1)
        ]

    def event(self) -> dict[str, Any]:
        typed = self.filled()
        was = codec.decode(codec.encode(self.cards[typed["position"]]), dict[str, Any])
        return {
            "type": "correct",
            "position": typed["position"],
            "reason": typed["reason"],
            "event": was | {"card": typed["card"]},
        }


# Each with the fields that it takes.
_RARE = {
    "double": ("A double for less", "seat hand amount"),
    "insure": ("Insurance for another amount, or out of time", "seat amount"),
    "card": ("A card out of turn, or one too many for the dealer", "to hand card"),
    "reveal": ("A face-down card turned up", "to hand card"),
    "burn": ("A card burned or dealt in error", "card"),
    "shuffle": ("The shoe ran out and the discards were shuffled", ""),
    "bet": ("A bet placed or changed", "seat amount player"),
    "hit": ("A hit on a finished hand", "seat hand"),
    "split": ("A split of a finished hand", "seat hand"),
    "rescue": ("A rescue", "seat hand"),
    "surrender": ("A surrender out of turn", "seat hand"),
    "even_money": ("Even money", "seat"),
}


class RareEventForm(RoundForm):
    type = forms.ChoiceField(
        label="What happened", choices=[(kind, label) for kind, (label, _) in _RARE.items()]
    )
    seat = forms.ChoiceField(label="Where", choices=[("dealer", "The dealer")])
    hand = forms.IntegerField(
        required=False, min_value=1, help_text="After a split, or to reopen a finished hand."
    )
    amount = AmountField(required=False)
    player = player_field(required=False, help_text="For a bet. Empty leaves the seat's player as it is.")
    card = forms.CharField(required=False, help_text="A rank and a suit, such as 8S or 10h.")

    def __init__(self, *args: Any, round_: Round, **kwargs: Any) -> None:
        super().__init__(*args, round_=round_, **kwargs)
        playing = {seat.seat for seat in round_.view.seats}
        free = [
            (str(number), f"Seat {number} (no bet)")
            for number in range(1, round_.table.seats + 1)
            if number not in playing
        ]
        self.fields["seat"].choices += free  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.filled()
        takes = _RARE[typed["type"]][1].split()
        for name in ("hand", "amount", "player", "card"):
            if name in typed and name not in takes:
                self.add_error(name, f"This takes no {name}. Empty the field, or choose what else happened.")
        if "seat" in takes and typed["seat"] == "dealer":
            self.add_error("seat", "Choose the player's seat.")

    def event(self) -> dict[str, Any]:
        typed = self.filled()
        typed["to"] = typed["seat"] = int(typed["seat"]) if typed["seat"].isdigit() else typed["seat"]
        return {"type": typed["type"]} | {
            name: typed[name] for name in _RARE[typed["type"]][1].split() if name in typed
        }


def _add_event(
    request: HttpRequest,
    actor: Actor,
    id: UUID,
    form: type[RoundForm],
    event: Callable[[Any], dict[str, Any]],
    **words: Any,
) -> HttpResponse:
    round_ = ROUNDS.get(actor, id=id)
    in_play = round_.status == Round.Status.IN_PLAY
    return act(
        request,
        actor,
        form,
        lambda typed, by: record_events(id, read_form({"events": [event(typed)]}, MoreEvents), by=by),
        title=f"{words.pop('title')} {round_.table.code} round {round_.number}",
        back=reverse("table", args=[round_.table.code]) if in_play else reverse("round", args=[id]),
        form_kwargs={"round_": round_},
        **words,
    )


@page("rounds/<id:id>/ruling", Right.RUN_SHIFTS)
def ruling(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "It fixes what the seat is due, whatever the cards say, and the auditor sees who ruled and why."
    words = {
        "title": "Rule on",
        "submit": "Record the ruling",
        "done": "The ruling is recorded.",
        "intro": intro,
    }
    return _add_event(
        request, actor, id, RulingForm, lambda form: {"type": "ruling", **form.filled()}, **words
    )


@page("rounds/<id:id>/payout", Right.RUN_SHIFTS)
def payout(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    words = {"title": "A payout seen in", "submit": "Record the payout", "done": "The payout is recorded."}
    return _add_event(
        request, actor, id, PayoutForm, lambda form: {"type": "payout", **form.filled()}, **words
    )


@page("rounds/<id:id>/void", Right.RUN_SHIFTS)
def void_round(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "Nothing is due on a void round, and chips that moved are taken to be given back. It cannot be undone."
    words = {"title": "Void", "submit": "Void the round", "done": "The round is void.", "intro": intro}
    return _add_event(request, actor, id, VoidForm, lambda form: {"type": "void", **form.filled()}, **words)


@page("rounds/<id:id>/correction/events", Right.RUN_SHIFTS)
def correct_card(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    words = {"title": "Correct a card of", "submit": "Correct the card", "done": "The card is corrected."}
    return _add_event(request, actor, id, CorrectionForm, CorrectionForm.event, **words)


@page("rounds/<id:id>/events", Right.RUN_SHIFTS)
def rare_event(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "Record what happened, also if it broke the rules. Fill in only what it needs."
    words = {"title": "Something else in", "submit": "Record it", "done": "It is recorded.", "intro": intro}
    return _add_event(request, actor, id, RareEventForm, RareEventForm.event, **words)
