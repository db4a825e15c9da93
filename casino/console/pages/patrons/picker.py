"""What the picker of a player's field asks. What was typed may be a name, so it comes in a POST."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse

from casino.console.forms.patrons import DetailsForm
from casino.console.pages.patrons.briefs import Brief, briefs_of
from casino.console.pages.patrons.keeping import add
from casino.console.pages.patrons.searching import as_card
from casino.console.site.actions import act
from casino.console.site.busy import refused_when_busy
from casino.console.site.routing import page
from casino.resources.patrons import PATRONS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Patron
from tables.patrons import register
from tables.patrons.links import cards_of
from tables.patrons.search import search, words_of
from tables.values.players import card_key

MATCHES_AT_MOST = 6


@page("patrons/matches", Right.READ_PATRONS)
def patron_matches(request: HttpRequest, actor: Actor) -> HttpResponse:
    """`holder` has the very card that was typed. `is_name` says that it is no card, but words of a match's name."""
    typed = as_card(request.POST.get("typed", ""))
    found = briefs_of(actor, search(typed, MATCHES_AT_MOST + 1))
    matches = [_match(each, card_key(typed) or "") for each in found[:MATCHES_AT_MOST]]
    # The search puts that card first.
    holder = matches[0] if matches and card_key(matches[0]["card"]) == card_key(typed) else None
    words = set(words_of(typed))
    is_name = bool(words) and not holder and any(words <= set(words_of(each.name)) for each in found)
    more = len(found) > MATCHES_AT_MOST
    return JsonResponse({"matches": matches, "more": more, "holder": holder, "is_name": is_name})


def _match(patron: Brief, key: str) -> dict[str, str | None]:
    """With the card that was being typed, or else their first."""
    begun = [card for card in patron.cards if key and (card_key(card) or "").startswith(key)]
    cards = sorted(begun, key=lambda card: card_key(card) or "") or patron.cards
    return {
        "name": patron.name,
        "card": cards[0] if cards else None,
        "bar": patron.bar,
        "give_card": reverse("give_card", args=[patron.id]),
    }


def _first_card(patron: Patron) -> HttpResponse:
    return JsonResponse({"card": next(iter(cards_of(patron.id)), None)})


@page("patrons/new/in-place", Right.KEEP_PATRONS)
def add_patron_in_place(request: HttpRequest, actor: Actor) -> HttpResponse:
    """The form for the picker's dialog. Once the patron is added, it answers with the card for the field."""
    others: list[Brief] = []
    return act(
        request,
        actor,
        DetailsForm,
        lambda form, by: add(form, by, others, needs_card=True),
        title="Add a patron",
        intro="If they have no card, Pitbook makes one up.",
        submit="Add patron",
        back=reverse("patrons"),
        done=_first_card,
        form_kwargs={"auto_id": "patron_%s"},
        template="console/patrons/add_in_place.html",
        context={"others": others},
    )


@page("patrons/<id:id>/card", Right.KEEP_PATRONS)
def give_card(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    """Make up a card for a patron who has none. A repeat gives no second one, so it needs no `once` token."""
    row = PATRONS.get(actor, id=id)
    if request.method != "POST":
        return redirect("patron", id)
    with refused_when_busy(request):
        return _first_card(register.give_card(row, by=actor))
