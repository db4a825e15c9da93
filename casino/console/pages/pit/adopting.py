"""Adopting another reading of an inferred round, which enters the round again."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import ReasonField
from casino.console.pages.audit.readings import OtherReading, other_readings
from casino.console.pages.pit.late_rounds import (
    entered_again,
    hold_round,
    replay_page,
    to_its_replacement,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.rounds import ROUNDS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import WrongState
from tables.journal.payloads.play import Opening
from tables.models import Round
from tables.rounds.forms import NewRound
from tables.rounds.history import History
from tables.rounds.reading import history_of
from tables.rounds.recording import record_round

GONE = (
    "The round has changed since that reading was shown, and nothing was adopted. Look at its readings again."
)


class AdoptForm(ActionForm):
    reading = forms.CharField(widget=forms.HiddenInput, required=False)
    reason = ReasonField(label="How do you know? (optional)", required=False)


def _find(round_: Round, history: History, name: str | None) -> tuple[Opening, OtherReading | None]:
    readings = other_readings(history.replay(round_.ruleset.rules), history.inferred)
    return history.opening, next((each for each in readings if each.name == name), None)


def _adopt(old: Round, form: AdoptForm, by: Actor) -> Round:
    opening, reading = _find(old, hold_round(old), form.cleaned_data["reading"])
    if reading is None:
        raise WrongState("stale_position", GONE)
    again = NewRound(
        replaces=old.id,
        reason=form.cleaned_data["reason"] or f"Another reading was adopted. {reading.in_words}",
        bets=opening.bets,
        banker=opening.banker,
        events=reading.play.events,
        order_unknown=opening.order_unknown,
    )
    return record_round(old.table.code, again, by=by)


def _back_to(request: HttpRequest, old: Round) -> HttpResponse:
    messages.warning(request, GONE)
    return redirect(replay_page(old))


@page("rounds/<id:id>/adopt", Right.RUN_SHIFTS)
def adopt_reading(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    old = ROUNDS.get(actor, id=id)
    opening, reading = _find(old, history_of(old.id), request.GET.get("reading"))
    # A POST goes on, since it may be a repeat.
    if reading is None and request.method != "POST":
        return to_its_replacement(request, old) or _back_to(request, old)
    return act(
        request,
        actor,
        AdoptForm,
        lambda form, by: _adopt(old, form, by),
        title=f"Adopt this reading of {old.table.code} round {old.number}?",
        intro="The round is entered again like this, with its payouts and rulings. The old one stays on record, void.",
        submit="Adopt it",
        back=replay_page(old),
        done=lambda new: entered_again(old, new),
        then=replay_page,
        initial={"reading": reading and reading.name},
        template="console/rounds/adopt.html",
        context={"reading": reading, "seats": opening.seats},
    )
