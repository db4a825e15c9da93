"""A table as its seats: who is being rated in each, and seating a player."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from casino.console.forms.rating_slips import SeatingForm
from casino.console.pages.pit.rating_slip_changes import seated_message
from casino.console.pages.pit.scene import scene_at
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import rating_slips, sittings
from tables.books.rundown_figures import last_wins
from tables.models import Patron, RatingSlip, Table
from tables.models.rating_slips import play_of
from tables.patrons.links import patron_ids


class Seat(NamedTuple):
    """`seconds` are those of the whole sitting, and `bar` is the patron's status unless that is active."""

    number: int | None
    slip: RatingSlip | None = None
    patron: Patron | None = None
    seconds: float = 0
    bar: str | None = None


@page("floor/<code:code>/seats", Right.READ_RATINGS)
def seats(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    if request.method == "POST":
        Right.SUPERVISE.demand(actor)
    table = TABLES.get(actor, code=code)
    return act(
        request,
        actor,
        SeatingForm,
        lambda form, by: rating_slips.open_rating_slip(code, form.read(rating_slips.NewRatingSlip), by=by),
        title=code,
        submit="Seat player",
        back=request.path,
        done=seated_message,
        template="console/rating_slips/seats.html",
        context={"table": table, "live": lambda: _live(request, actor, code)},
        form_kwargs={"at_table": table},
    )


@page("floor/<code:code>/seats/now", Right.READ_RATINGS)
def seats_now(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    live = _live(request, actor, code)
    # Seats that are drawn again under a finger would lose its tap.
    if request.GET.get("seen") == live["digest"]:
        return HttpResponse(status=204)
    return HttpResponse(render_to_string("console/rating_slips/polled.html", {"live": live}))


def _live(request: HttpRequest, actor: Actor, code: str) -> dict[str, Any]:
    scene = scene_at(code, actor)
    shown: dict[str, Any] = {
        "seats": _seats_of(request, scene["table"]),
        "here": reverse("seats", args=[code]),
    }
    if shift := scene["shift"]:
        shown["rundown"], shown["rundown_win"] = last_wins([shift.id]).get(shift.id, (None, None))
    html = render_to_string("console/rating_slips/seats_live.html", scene | shown, request)
    return {"code": code, "html": html, "digest": hashlib.sha256(html.encode()).hexdigest()[:16]}


def _seats_of(request: HttpRequest, table: Table) -> Sequence[Seat]:
    """Every seat of the table, then those who are rated without one."""
    now = timezone.now()
    today = vars(request)["house"].gaming_day(now)
    slips = list(table.rating_slips.filter(status__in=RatingSlip.SEATED).order_by("id"))
    ids = patron_ids(each.player for each in slips)
    patrons = Patron.objects.select_related("details").in_bulk(set(ids.values()))
    taken = []
    for slip in slips:
        patron = patrons[ids[slip.player]] if slip.player in ids else None
        status = patron.status_on(today) if patron else Patron.Status.ACTIVE
        seconds, _ = play_of(sittings.sitting_of(slip) if slip.follows_id else [slip], now)
        taken.append(
            Seat(slip.seat, slip, patron, seconds, None if status == Patron.Status.ACTIVE else status)
        )
    free = set(range(1, table.seats + 1)) - {each.seat for each in slips}
    return sorted([*taken, *map(Seat, free)], key=lambda each: (each.number is None, each.number))
