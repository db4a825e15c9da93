"""The list of patrons, and the way from a card to its holder."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import any_of
from casino.console.forms.patrons import LONGEST_CARD, STATUSES, PersonalForm
from casino.console.pages.patrons.briefs import briefs, briefs_of
from casino.console.site.listing import PAGE_SIZE
from casino.console.site.routing import page
from casino.resources.patrons import PatronFilters, find_patrons
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Refused
from tables.patrons.links import patron_of
from tables.patrons.search import namesakes


class PatronSearch(PersonalForm, FilterForm):
    q = forms.CharField(
        label="Card or name", max_length=100, widget=forms.SearchInput(attrs={"autofocus": True})
    )
    status = any_of("Status", STATUSES)


def searched(request: HttpRequest, actor: Actor) -> dict[str, Any]:
    """The context for `console/patrons/search.html`. What is typed may be a name, so only a POST carries it."""
    asked = request.POST.dict() if request.method == "POST" else request.GET.dict() | {"q": ""}
    form = PatronSearch(asked)
    if form.is_valid():
        try:
            query = form.read(PatronFilters, limit=PAGE_SIZE)
            found = find_patrons(actor, query)
        except Refused as refusal:
            form.show(refusal)
        else:
            older = found.more and f"?{urlencode({'status': query.status or '', **found.more})}"
            return {
                "search": form,
                "found": briefs(found.things),
                "older": None if query.q else older,
                "is_cut": query.q and found.more,
            }
    return {"search": form, "found": []}


def as_card(typed: str) -> str:
    """What of it could be a player, so that a look-up refuses nothing."""
    return typed.replace("\0", "").strip()[:LONGEST_CARD]


@page("patrons", Right.READ_PATRONS)
def patrons(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "console/patrons/list.html", {"title": "Patrons", **searched(request, actor)})


@page("patrons/card", Right.READ_PATRONS)
def card_holder(request: HttpRequest, actor: Actor) -> HttpResponse:
    card = as_card(request.GET.get("card", ""))
    if not card:
        return redirect("patrons")
    if holder := patron_of(card):
        return redirect("patron", holder.id)
    context = {
        "title": "Not a patron's card",
        "card": card,
        "found": briefs_of(actor, namesakes(card, PAGE_SIZE)),
    }
    return render(request, "console/patrons/no_holder.html", context)
