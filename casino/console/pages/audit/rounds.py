"""Searching for rounds, and a round's replay."""

from typing import get_args
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.console.forms.fields import AmountField, DayField, MomentField
from casino.console.forms.searching import TableField, choices_or_any
from casino.console.forms.spans import WithinDays
from casino.console.pages.audit.replay_steps import storyboard
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.ledger import entries_of
from casino.resources.rounds import ROUNDS, RoundFilters, find_rounds
from casino.resources.sheets import RoundExport, sheet_of_rounds
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.blackjack.views import Status
from tables.books.turns import dealer_at
from tables.reconciling.replay import replay_round
from tables.values.finding_codes import ROUND_CODES


class RoundSearch(WithinDays):
    table = TableField()
    number = forms.IntegerField(label="Round number", min_value=1, max_value=10**15)
    gaming_day = DayField()
    since = MomentField(label="Began from")
    until = MomentField(label="Began before")
    dealer = forms.CharField(label="Dealer")
    player = forms.CharField()
    min_bet = AmountField(label="Bet of at least")
    finding = forms.ChoiceField(choices=choices_or_any(ROUND_CODES))
    status = forms.ChoiceField(choices=choices_or_any(get_args(Status)))
    shift = forms.CharField(widget=forms.HiddenInput)
    shoe = forms.CharField(widget=forms.HiddenInput)


@page("rounds", Right.READ_PLAY)
def rounds(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = listed(request, RoundSearch(request.GET), RoundFilters, lambda query: find_rounds(actor, query))
    return render(request, "console/rounds/list.html", {"title": "Rounds", **context})


@page("rounds/export", Right.READ_PLAY)
def rounds_export(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    form = RoundSearch(request.GET)
    if not form.is_valid():
        return redirect(f"{reverse('rounds')}?{request.GET.urlencode()}")
    return sheet_of_rounds(actor, form.read(RoundExport, **{"as": request.GET.get("as", "csv")}))


@page("rounds/<id:id>", Right.READ_PLAY)
def round(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    with snapshot():
        row = ROUNDS.get(actor, id=id)
        replay = replay_round(row, by=actor)
        entries = entries_of(id, actor) if Right.AUDIT.held_by(actor) else []
    history, play = replay.checked.history, replay.checked.play
    beside = row.table.rounds.filter(number__in=(row.number - 1, row.number + 1)).values_list("number", "id")
    context = {
        "title": f"{row.table.code}, round {row.number}",
        "round": row,
        "view": replay.checked.view or row.view,
        "seats": history.opening.seats if history else row.table.seats,
        "in_turn": dealer_at(row.shift_id, row.at),
        "story": storyboard(replay),
        "payouts": play.explain() if play else [],
        "faults": replay.checked.faults,
        "entries": entries,
        "address": request.build_absolute_uri(request.path),
        **{"earlier" if number < row.number else "later": other for number, other in beside},
    }
    return render(request, "console/rounds/replay.html", context)
