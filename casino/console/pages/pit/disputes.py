"""Forms for what a table's keys do not cover: rulings, voids, late payouts and rare events."""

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
from tables.blackjack.events import MAX_RIDERS
from tables.blackjack.paid import seat_and_rider
from tables.blackjack.views import WagerView
from tables.models import Round
from tables.rounds.forms import MoreEvents
from tables.rounds.recording import record_events
from tables.values.parsing import read_form

NET = "The player's net, all wagers together: 25 if won, -25 if lost, 0 for a push."
_NET_INPUT = forms.TextInput(
    attrs={"autocomplete": "off", "class": "amount"}
)  # a tablet's number pad has no minus


class RoundForm(ActionForm):
    def __init__(self, *args: Any, round_: Round, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.round = round_


def followers_field(riders: list[tuple[int, str]], **options: Any) -> forms.Field:
    return forms.TypedMultipleChoiceField(
        choices=riders,
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        **options,
    )


def wager_label(wager: WagerView) -> str:
    kind = {"own": "", "back": "(back bet)", "tip": "(tip)"}[wager.kind]
    return " ".join(filter(None, (wager.name, kind, wager.player)))


class WagerForm(RoundForm):
    """About the money of one seat, or of one rider."""

    seat = forms.ChoiceField(widget=forms.RadioSelect)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(str(wager.key), wager_label(wager)) for wager in self.round.view.wagers]
        self.fields["seat"].choices = choices  # type: ignore[attr-defined]

    def event(self, kind: str) -> dict[str, Any]:
        seat, rider = seat_and_rider(self.cleaned_data["seat"])
        return self.filled() | {"type": kind, "seat": seat, "rider": rider}


class RulingForm(WagerForm):
    due = AmountField(label="What it is due", help_text=NET, widget=_NET_INPUT)
    reason = ReasonField()


class PayoutForm(WagerForm):
    paid = AmountField(label="What was seen to be paid", help_text=NET, widget=_NET_INPUT)


class VoidForm(RoundForm):
    rare_label = "Chips that were not given back: the player's net, such as 25 or -25"

    reason = ReasonField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        paid = {
            f"paid:{wager.key}": AmountField(label=wager_label(wager), required=False, widget=_NET_INPUT)
            for wager in self.round.view.wagers
        }
        self.fields |= paid
        self.rare = tuple(paid)

    def event(self) -> dict[str, Any]:
        typed = self.filled()
        paid = {name.removeprefix("paid:"): typed[name] for name in self.rare if name in typed}
        return {"type": "void", "reason": typed["reason"], "paid": paid or None}


# Each with the fields that it takes.
_RARE = {
    "double": ("A double for less", "seat hand amount followed_by irregular"),
    "insure": ("Insurance for another amount, or out of time", "seat amount followed_by irregular"),
    "card": ("A card out of turn, or one too many for the dealer", "to hand card irregular"),
    "reveal": ("A face-down card turned up", "to hand card"),
    "burn": ("A card burned or dealt in error", "card"),
    "shuffle": ("The shoe ran out and the discards were shuffled", ""),
    "bet": ("A bet placed or changed", "seat amount player coupon riders"),
    "hit": ("A hit on a finished hand", "seat hand irregular"),
    "stand": ("A stand out of turn, or a card short", "seat hand irregular"),
    "split": ("A split of a finished hand", "seat hand followed_by irregular"),
    "rescue": ("A rescue", "seat hand irregular"),
    "surrender": ("A surrender out of turn", "seat hand irregular"),
    "even_money": ("Even money", "seat followed_by irregular"),
}
# What an event may have no use for, as a message names it.
_OPTIONAL = {name: name for name in ("hand", "amount", "player", "card", "coupon", "riders")} | {
    "followed_by": "followers",
    "irregular": "mark as a misdeal",
}
_RIDERS = range(1, MAX_RIDERS + 1)


class RareEventForm(RoundForm):
    rare_label = "A bet's coupon and riders"

    type = forms.ChoiceField(
        label="What happened", choices=[(kind, label) for kind, (label, _) in _RARE.items()]
    )
    seat = forms.ChoiceField(label="Where")
    hand = forms.IntegerField(
        required=False, min_value=1, help_text="After a split, or to reopen a finished hand."
    )
    amount = AmountField(required=False)
    player = player_field(required=False, help_text="For a bet. Empty leaves the seat's player as it is.")
    card = forms.CharField(required=False, help_text="A rank and a suit, such as 8S or 10h.")
    irregular = forms.BooleanField(
        label="A misdeal: this did happen",
        required=False,
        help_text="It is recorded with a finding, where it would be refused as a slip.",
    )
    coupon = AmountField(required=False, help_text="Empty leaves it as it is, and 0 takes it away.")

    def __init__(self, *args: Any, round_: Round, **kwargs: Any) -> None:
        super().__init__(*args, round_=round_, **kwargs)
        playing = {seat.seat: wager_label(seat) for seat in round_.view.seats}
        free = [
            (str(number), f"Seat {number} (no bet)")
            for number in range(1, round_.table.seats + 1)
            if number not in playing
        ]
        seats = [(str(number), label) for number, label in playing.items()]
        self.fields["seat"].choices = [*seats, ("dealer", "The dealer"), *free]  # type: ignore[attr-defined]
        if most := max((len(seat.riders) for seat in round_.view.seats), default=0):
            self.fields["followed_by"] = followers_field(
                [(number, f"Rider {number}") for number in range(1, most + 1)],
                help_text="For a double, a split, insurance or even money.",
            )
        self._ask_for_riders()

    def _ask_for_riders(self) -> None:
        for number in _RIDERS:
            self.fields |= {
                f"riders:{number}:amount": AmountField(label=f"Rider {number}: amount", required=False),
                f"riders:{number}:kind": forms.ChoiceField(
                    label=f"Rider {number}: kind",
                    choices=[("", ""), ("back", "Back bet"), ("tip", "Tip")],
                    required=False,
                ),
                f"riders:{number}:player": player_field(f"Rider {number}: player", required=False),
            }
        first = self.fields["riders:1:amount"]
        first.help_text = (
            "Give all of the seat's riders. All empty leaves them as they are, and 0 takes them away."
        )
        self.rare = ("coupon", *(name for name in self.fields if name.startswith("riders:")))

    def filled(self) -> dict[str, Any]:
        return {name: value for name, value in super().filled().items() if value is not False}

    def _riders(self) -> list[dict[str, str]] | None:
        """None if none was typed. One that lacks a part gets its error here."""
        typed, riders = self.filled(), []
        for number in _RIDERS:
            names = {part: f"riders:{number}:{part}" for part in ("amount", "kind", "player")}
            rider = {part: typed[name] for part, name in names.items() if name in typed}
            if not rider or not rider.get("amount", "1").strip("0."):
                continue
            for part in ("amount", "kind"):
                if part not in rider:
                    self.add_error(names[part], f"Give this rider's {part}.")
            riders.append(rider)
        return riders if any(name.startswith("riders:") for name in typed) else None

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.filled()
        takes = _RARE[typed["type"]][1].split()
        for name in typed:
            part = name.partition(":")[0]
            if part in _OPTIONAL and part not in takes:
                words = _OPTIONAL[part]
                self.add_error(name, f"This takes no {words}. Empty the field, or choose what else happened.")
        if "riders" in takes:
            self.cleaned_data["riders"] = self._riders()
        if "seat" in takes and typed["seat"] == "dealer":
            self.add_error("seat", "Choose the player's seat.")

    def event(self) -> dict[str, Any]:
        typed = self.filled()
        typed["to"] = typed["seat"] = int(typed["seat"]) if typed["seat"].isdigit() else typed["seat"]
        return {"type": typed["type"]} | {
            name: typed[name] for name in _RARE[typed["type"]][1].split() if name in typed
        }


def add_events(
    request: HttpRequest,
    actor: Actor,
    id: UUID,
    form: type[RoundForm],
    events: Callable[[Any], list[dict[str, Any]]],
    **words: Any,
) -> HttpResponse:
    round_ = ROUNDS.get(actor, id=id)
    in_play = round_.status == Round.Status.IN_PLAY
    return act(
        request,
        actor,
        form,
        lambda typed, by: record_events(id, read_form({"events": events(typed)}, MoreEvents), by=by),
        title=f"{words.pop('title')} {round_.table.code} round {round_.number}",
        back=reverse("table", args=[round_.table.code]) if in_play else reverse("round", args=[id]),
        form_kwargs={"round_": round_},
        **words,
    )


@page("rounds/<id:id>/ruling", Right.RUN_SHIFTS)
def ruling(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "It fixes what the seat or rider is due, whatever the cards say, and the auditor sees who ruled and why."
    words = {
        "title": "Rule on",
        "submit": "Record the ruling",
        "done": "The ruling is recorded.",
        "intro": intro,
    }
    return add_events(request, actor, id, RulingForm, lambda form: [form.event("ruling")], **words)


@page("rounds/<id:id>/payout", Right.RUN_SHIFTS)
def payout(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    words = {"title": "A payout seen in", "submit": "Record the payout", "done": "The payout is recorded."}
    return add_events(request, actor, id, PayoutForm, lambda form: [form.event("payout")], **words)


@page("rounds/<id:id>/void", Right.RUN_SHIFTS)
def void_round(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "Nothing is due on a void round, and chips that moved are taken to be given back. It cannot be undone."
    words = {"title": "Void", "submit": "Void the round", "done": "The round is void.", "intro": intro}
    return add_events(request, actor, id, VoidForm, lambda form: [form.event()], **words)


@page("rounds/<id:id>/events", Right.RUN_SHIFTS)
def rare_event(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    intro = "Record what happened, also if it broke the rules. Fill in only what it needs."
    words = {"title": "Something else in", "submit": "Record it", "done": "It is recorded.", "intro": intro}
    return add_events(request, actor, id, RareEventForm, lambda form: [form.event()], **words)
