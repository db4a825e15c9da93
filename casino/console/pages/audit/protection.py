"""A rule set's odds, and players' ratings."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField, player_field
from casino.console.forms.searching import TableField
from casino.console.site.routing import page
from casino.resources.protection import OddsOf, RatingFilters, find_ratings, odds_asked_for
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Refused
from tables.forms import Code
from tables.models import PersonalDetails
from tables.odds.summary import GameOdds
from tables.values.parsing import read_form

LETTERS = {
    "hit": "H",
    "stand": "S",
    "double": "D",
    "split": "P",
    "surrender": "R",
    "free_double": "FD",
    "free_split": "FP",
}


class RatingSearch(FilterForm):
    player = player_field()
    table = TableField()
    from_day = DayField()
    to_day = DayField()
    patron = forms.CharField(widget=forms.HiddenInput)


@page("rules/<code:code>/odds", Right.READ_SET_UP)
def odds(request: HttpRequest, actor: Actor, code: Code) -> HttpResponse:
    """A part of the rule set's page, which asks again until the worker is done."""
    found = odds_asked_for(actor, code, read_form({"version": request.GET.get("version")}, OddsOf))
    if not isinstance(found, GameOdds):
        return render(request, "console/protection/odds.html")
    against = list(next(iter(found.strategy.values())))
    shown = {
        "odds": found,
        "against": against,
        "chart": _chart(found.strategy, against),
        "free_hand_chart": _chart(found.free_hand_strategy, against),
        "has_free": any(play.startswith("free_") for row in found.strategy.values() for play in row.values()),
    }
    return render(request, "console/protection/odds.html", shown)


def _chart(
    strategy: dict[str, dict[str, str]], against: list[str]
) -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (hand, [(row.get(up, ""), LETTERS.get(row.get(up, ""), "")) for up in against])
        for hand, row in strategy.items()
    ]


@page("ratings", Right.READ_RATINGS)
def ratings(request: HttpRequest, actor: Actor) -> HttpResponse:
    form, found = RatingSearch(request.GET), None
    if form.is_valid():
        try:
            found = find_ratings(actor, form.read(RatingFilters))
        except Refused as refusal:
            form.show(refusal)
    lines = found.things if found else []
    details = PersonalDetails.objects.filter(patron__in=[each.patron for each in lines if each.patron])
    names: dict[UUID | None, str | None] = dict(details.values_list("patron", "name"))
    context = {
        "title": "Ratings",
        "filters": form,
        "page": found,
        "lines": [(each, names.get(each.patron)) for each in lines],
        "with_slips": any(each.slips for each in lines),
        "with_guesses": any(each.inferred_rounds or each.assumed_rounds for each in lines),
    }
    return render(request, "console/protection/ratings.html", context)
