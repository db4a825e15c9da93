"""A table's page: its addresses, and what it tells its script about each key."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from casino.audit.refusals import keep_refusal
from casino.console.pages.pit import commands
from casino.console.pages.pit.key_events import Misfit
from casino.console.pages.pit.scene import scene_at
from casino.console.pages.pit.seats import seats
from casino.console.site.actions import once
from casino.console.site.busy import was_busy
from casino.console.site.routing import page
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Refused
from tables.models import Shift
from tables.values import codec


@page("floor/<code:code>", Right.READ_SHIFTS)
def table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """A shift that logs no cards opens on its seats, unless `?cards` asks or a round waits to be settled."""
    if request.method == "POST":  # Only the seats post here, and their shift may have closed meanwhile.
        return seats(request, actor, code)
    scene = scene_at(code, actor)
    unlogged = scene["shift"] and scene["shift"].coverage == Shift.Coverage.NONE
    if unlogged and not scene["in_play"] and "cards" not in request.GET:
        return seats(request, actor, code)
    return render(request, "console/pit/table.html", scene | {"title": code})


@page("floor/<code:code>/now", Right.READ_SHIFTS)
def table_now(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    if _somebody_elses(request.GET.get("by"), actor):
        return HttpResponse(status=401)
    length = TABLES.get(actor, code=code).journal_length
    if str(length) == request.GET.get("seen"):
        return HttpResponse(status=204, headers={"Pitbook-Record": length})
    return _scene(request, actor, code, length)


@page("floor/<code:code>/events", Right.RUN_SHIFTS)
@require_POST
def table_key(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """One key. The answer is the table after it; or, as text, why it was not recorded."""
    if _somebody_elses(request.POST.get("by"), actor):
        return HttpResponse(status=401)
    at = TABLES.get(actor, code=code)
    typed = {
        name: value
        for name, value in request.POST.dict().items()
        if value and name not in ("csrfmiddlewaretoken", "once", "by")
    }
    try:
        made = once(request, actor, lambda: commands.perform(at, typed, by=actor), codec.encode(typed))
    except Refused as refusal:
        if not isinstance(refusal, Misfit):
            sent = codec.encode(typed)
            keep_refusal(refusal, by=actor, request=f"POST {request.path}", body=sent, path={"code": code})
        # Without the header the page sends the same key again, as it should after a wait for a lock.
        headers = {} if was_busy(request) else {"Pitbook-Refusal": refusal.code}
        return HttpResponse(refusal.detail, "text/plain; charset=utf-8", 422, headers=headers)
    return _scene(request, actor, code, commands.record_of(made, typed))


def _somebody_elses(owner: str | None, actor: Actor) -> bool:
    """Whether another person has signed in, in another tab, since the page was opened."""
    return owner not in (None, str(actor.id))


def _scene(request: HttpRequest, actor: Actor, code: str, record: int) -> HttpResponse:
    scene = scene_at(code, actor) | {"pad_shown": request.headers.get("Pitbook-Pad")}
    response = render(request, "console/pit/live.html", scene)
    response["Pitbook-Record"] = record
    return response
