"""Forms that correct an event of a round in play: a card that was misread, or who followed a decision."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse

from casino.console.forms.fields import ReasonField
from casino.console.pages.pit.disputes import RoundForm, add_events, followers_field, wager_label
from casino.console.pages.pit.followers import FOLLOWED
from casino.console.site.routing import page
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.events import Double, EvenMoney, Event, Insure, Split
from tables.rounds.reading import history_of
from tables.values import codec


class CorrectionForm(RoundForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        history = history_of(self.round.id)
        self.play = history.replay(self.round.ruleset.rules)

    def correction(self, position: int, was: Event, **changed: object) -> dict[str, Any]:
        event = codec.decode(codec.encode(was), dict[str, Any]) | changed
        return {
            "type": "correct",
            "position": position,
            "reason": self.cleaned_data["reason"],
            "event": event,
        }


class CardForm(CorrectionForm):
    position = forms.TypedChoiceField(label="The card that was misread", coerce=int)
    card = forms.CharField(label="What it really is", help_text="A rank and a suit, such as 8S or 10h.")
    reason = ReasonField(initial="Misread")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cards = self.play.cards_in_effect()
        self.fields["position"].choices = [  # type: ignore[attr-defined]
            (position, f"Card {number}: {event.card}")
            for number, (position, event) in enumerate(self.cards.items(), 1)
        ]

    def events(self) -> list[dict[str, Any]]:
        position = self.cleaned_data["position"]
        return [self.correction(position, self.cards[position], card=self.cleaned_data["card"])]


class FollowersForm(CorrectionForm):
    """Each decision has its own ticks. Only those changed since the form was opened are corrected."""

    reason = ReasonField(initial="The wrong riders were logged as following")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        riders = {seat.seat: seat.riders for seat in self.round.view.seats if seat.riders}
        self.decisions = {}
        for position, event in self.play.events_in_effect().items():
            if isinstance(event, Double | Split | Insure | EvenMoney) and event.seat in riders:
                self.decisions[f"followed_by:{position}"] = position, event
                self.fields[f"followed_by:{position}"] = followers_field(
                    [(rider.rider, wager_label(rider)) for rider in riders[event.seat]],
                    label=f"Seat {event.seat}'s {FOLLOWED[str(event.__struct_config__.tag)]} (event {position})",
                    initial=list(event.followed_by or ()),
                    show_hidden_initial=True,
                )
        self.order_fields(self.decisions)

    def clean(self) -> None:
        if not self.errors and not self.events():
            nothing = (
                "Tick or untick a rider." if self.decisions else "No rider has had a decision to follow."
            )
            self.add_error(None, f"There is nothing to correct. {nothing}")

    def events(self) -> list[dict[str, Any]]:
        return [
            self.correction(position, event, followed_by=self.cleaned_data[name])
            for name, (position, event) in self.decisions.items()
            if name in self.changed_data
        ]


@page("rounds/<id:id>/correction/events", Right.RUN_SHIFTS)
def correct_card(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    words = {"title": "Correct a card of", "submit": "Correct the card", "done": "The card is corrected."}
    return add_events(request, actor, id, CardForm, CardForm.events, **words)


@page("rounds/<id:id>/correction/followers", Right.RUN_SHIFTS)
def correct_followers(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    words = {
        "title": "Who followed in",
        "intro": "Tick the riders that followed each decision.",
        "submit": "Correct who followed",
        "done": "Who followed is corrected.",
    }
    return add_events(request, actor, id, FollowersForm, FollowersForm.events, **words)
