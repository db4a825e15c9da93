"""What the scripts of every page ask: who is signed in, and which of their forms were recorded."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from casino.console.site.routing import page
from casino.resources import idempotency
from casino.staff.rights import Right
from tables.actors import Actor


@page("session", Right.READ_SET_UP)
def still_here(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Asked while a person types or taps, which keeps them signed in as any request does."""
    return JsonResponse({"account": actor.name})


@page("session/recorded", Right.READ_SET_UP)
def recorded_forms(request: HttpRequest, actor: Actor) -> HttpResponse:
    """A browser cannot tell a form that was lost on its way from one whose answer was."""
    return JsonResponse({"recorded": idempotency.used(request.GET.getlist("once"), actor)})
