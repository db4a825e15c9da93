"""Entering a closed round again, in a form that is filled in from it."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from msgspec.structs import replace

from casino.console.forms.whole_round import WholeRoundForm
from casino.console.pages.pit.late_rounds import (
    RoundAgainForm,
    closed_round,
    entered_again,
    hold_round,
    replay_page,
    to_its_replacement,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.events import Burn, Hold, Void
from tables.blackjack.paid import Paid
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.errors import Invalid
from tables.models import Round
from tables.rounds.by_hand import tell
from tables.rounds.history import History
from tables.rounds.reading import history_of
from tables.rounds.recording import record_round
from tables.sheets.playing import terms_under
from tables.values.money import Cents


class AgainForm(WholeRoundForm, RoundAgainForm):
    not_of_the_hands = ("reason",)

    def __init__(self, *args: Any, old: Round, **kwargs: Any) -> None:
        history = history_of(old.id)
        opening, rules = history.opening, old.ruleset.rules
        self.was = _as_played(history, rules)
        self.order_unknown = opening.order_unknown or opening.source == "sheet"
        self.terms = terms_under(rules, opening)
        super().__init__(*args, old=old, seats=opening.seats, rules=[rules], was=tell(self.was), **kwargs)

    def clean(self) -> None:
        self.play_under(self.terms)

    def record(self, by: Actor) -> Round:
        history = hold_round(self.old)
        play = _as_played(history, self.terms.rules)
        self.keep_up(self.as_typed(tell(play)))
        # To enter an inferred round as it stands says that somebody has checked it.
        if play.status == "settled" and not history.inferred and set(self.changed_data) <= {"reason"}:
            raise Invalid("Nothing would change. Put right what was wrong, or cancel.")
        form = self.new_round(replaces=self.old.id, reason=self.cleaned_data["reason"])
        return record_round(self.old.table.code, form, by=by)


def _as_played(history: History, rules: Rules) -> Play:
    """Without what only served a reading: held events, and the burns of cards that were never read into hands.

    The new round has those cards in its hands, so they would count against the shoe twice.
    """
    play, inferred = history.replay(rules), history.inferred
    if not (inferred or history.opening.decisions == "inferred"):
        return play
    events = [each for each in play.events_in_effect().values() if not isinstance(each, Hold)]
    void = next((at for at, each in enumerate(events) if isinstance(each, Void)), 0)
    while void and isinstance(events[void - 1], Burn):
        void -= 1
        del events[void]
    if inferred and not inferred.fits:
        paid = {each.key: inferred.paid.get(str(each.key)) for each in play.view().wagers}
        seen = Paid({key: Cents(amount) for key, amount in paid.items() if amount is not None})
        events[void] = replace(events[void], paid=seen or None)
    return play.after(events)


@page("rounds/<id:id>/again", Right.RUN_SHIFTS)
def enter_again(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    old = closed_round(actor, id)
    inferred = old.inferred
    return to_its_replacement(request, old) or act(
        request,
        actor,
        AgainForm,
        AgainForm.record,
        title=f"Enter {old.table.code} round {old.number} again",
        intro="It is filled in from the round: change what was wrong. The old round stays on record, void.",
        submit="Enter it again",
        back=replay_page(old),
        done=lambda new: entered_again(old, new),
        then=replay_page,
        form_kwargs={"old": old},
        template="console/rounds/by_hand.html",
        context={
            "preview": reverse("preview_again", args=[id]),
            "from_cards": reverse("cards_again", args=[id]),
            "kept_cards": inferred.cards if inferred and not inferred.fits else None,
        },
    )


@page("rounds/<id:id>/again/preview", Right.RUN_SHIFTS)
def preview_again(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return render(
        request,
        "console/rounds/by_hand_result.html",
        {"form": AgainForm(request.POST, old=closed_round(actor, id))},
    )
