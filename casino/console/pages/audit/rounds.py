"""Searching for rounds, and a round's replay."""

from contextlib import suppress
from datetime import date
from typing import Literal, get_args
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.console.forms.fields import AmountField, DayField, MomentField, any_of, player_field
from casino.console.forms.searching import PercentField, TableField, choices_or_any
from casino.console.forms.spans import WithinDays
from casino.console.forms.times import ABOUT, TimeOfDayField, moment_of
from casino.console.pages.audit.readings import gaps_in, other_readings, seen_in
from casino.console.pages.audit.replay_steps import payouts_of, storyboard
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources import listing
from casino.resources.ledger import entries_of
from casino.resources.round_search import find_for_page
from casino.resources.rounds import ROUNDS, RoundFilters
from casino.resources.sheets import RoundExport, sheet_of_rounds
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.blackjack.views import Status
from tables.books.turns import other_dealer_in_turn
from tables.journal.locked_house import the_house
from tables.models import Round, Shift, SignOff
from tables.reconciling.replay import replay_round
from tables.values.finding_codes import ROUND_CODES
from tables.values.gaming_day import is_plausible


class RoundSearch(WithinDays):
    table = TableField()
    number = forms.IntegerField(label="Round number", min_value=1, max_value=10**15)
    gaming_day = DayField()
    about = TimeOfDayField(label="At about")
    since = MomentField(label="Began from")
    until = MomentField(label="Began before")
    dealer = forms.CharField(label="Dealer")
    player = player_field()
    min_bet = AmountField(label="Bet of at least")
    finding = forms.ChoiceField(choices=choices_or_any(ROUND_CODES))
    status = forms.ChoiceField(choices=choices_or_any(get_args(Status)))
    inferred = any_of("Decisions", {"true": "Inferred", "false": "Keyed"})
    min_confidence = PercentField(label="Confidence from, %")
    max_confidence = PercentField(label="Confidence up to, %")
    assumed = any_of("Bets", {"true": "Assumed", "false": "Seen"})
    order = forms.CharField(widget=forms.HiddenInput)
    shift = forms.CharField(widget=forms.HiddenInput)
    shoe = forms.CharField(widget=forms.HiddenInput)
    patron = forms.CharField(widget=forms.HiddenInput)

    def clean(self) -> None:
        asked = self.cleaned_data
        since, until, day = asked.get("since"), asked.get("until"), asked.get("gaming_day")
        if since and until and since >= until:
            self.add_error("until", "Write a time after the first one.")
        least, most = asked.get("min_confidence"), asked.get("max_confidence")
        if least and most is not None and least > most:
            self.add_error("max_confidence", "Write a confidence that is not below the first one.")
        if asked.get("about") is None or (day and not is_plausible(day)):
            return
        if since or until:
            self.add_error("about", "Give a rough time or exact ones, but not both.")
            return
        moment = moment_of(the_house(), asked["about"], day or self._day_of_shift())
        # The day only places the time: a shift that runs on keeps its rounds in the day before.
        asked.update(since=moment - ABOUT, until=moment + ABOUT, gaming_day=None)

    def _day_of_shift(self) -> date | None:
        with suppress(ValidationError):
            if shift := self.cleaned_data.get("shift"):
                return Shift.objects.filter(id=shift).values_list("gaming_day", flat=True).first()
        return None


@page("rounds", Right.READ_PLAY)
def rounds(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = RoundSearch(request.GET)
    context = listed(
        request, form, RoundFilters, lambda query: find_for_page(actor, query, "at"), first_by="at"
    )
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
        sign_off = SignOff.objects.filter(gaming_day=row.gaming_day).first()
    history, play = replay.checked.history, replay.checked.play
    context = {
        "title": f"{row.table.code}, round {row.number}",
        "round": row,
        "view": replay.checked.view or row.view,
        "seats": history.opening.seats if history else row.table.seats,
        "other_dealer": other_dealer_in_turn(row),
        "signed_off_at": sign_off and sign_off.at,
        "opening": history and history.opening,
        "story": storyboard(replay),
        "payouts": payouts_of(play) if play else [],
        "inferred": history and history.inferred,
        "readings": other_readings(play, history.inferred) if history and play else [],
        "seen": seen_in(play, history.inferred) if history and play else [],
        "gaps": gaps_in(row),
        "faults": replay.checked.faults,
        "entries": entries,
        "address": request.build_absolute_uri(request.path),
        "earlier": _next_played(row, "newest"),
        "later": _next_played(row, "oldest"),
    }
    return render(request, "console/rounds/replay.html", context)


def _next_played(row: Round, order: Literal["newest", "oldest"]) -> Round | None:
    """What follows it in its table's list of rounds."""
    following = listing.Paging(limit=1, cursor=str(row.id), order=order)
    found = listing.page(row.table.rounds.defer("view_json"), following, first_by="at").things
    return found[0] if found else None
