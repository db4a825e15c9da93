"""The list of rating slips, and each slip's own page."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from casino.audit.protection.odds import odds_if_ready
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField, any_of, player_field, typed_amount
from casino.console.forms.rating_slips import bet_presets
from casino.console.forms.searching import TableField
from casino.console.site.actions import new_token
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.rating_slips import RATING_SLIPS, RatingSlipFilters, loss_of
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books.sittings import sitting_of
from tables.books.warnings import bar_warnings
from tables.models import RatingSlip, Shift
from tables.patrons.links import patron_of
from tables.values.players import shown_name

ENDINGS = {
    "left": "The player left",
    "moved": "The player moved",
    "rolled": "The shift rolled",
    "shift_closed": "The shift closed",
}


class RatingSlipSearch(FilterForm):
    table = TableField(label="Table")
    player = player_field()
    status = any_of("Status", {value: str(label) for value, label in RatingSlip.Status.choices})
    from_day = DayField(label="From day")
    to_day = DayField(label="To day")
    shift = forms.CharField(widget=forms.HiddenInput)
    patron = forms.CharField(widget=forms.HiddenInput)


class Line(NamedTuple):
    """A slip with its figures. `loss` is None until a worker has its rule set's odds: no page waits for them."""

    slip: RatingSlip
    seconds: float
    average_bet: int
    loss: int | None


def _lines(slips: Iterable[RatingSlip]) -> list[Line]:
    slips, now = list(slips), timezone.now()
    odds = {ruleset: odds_if_ready(ruleset) for ruleset in {each.ruleset for each in slips}}
    lines = []
    for slip in slips:
        (seconds, bet), known = slip.play_by(now), odds[slip.ruleset]
        lines.append(
            Line(slip, seconds, round(bet), loss_of(slip, known.house_edge_percent, now) if known else None)
        )
    return lines


@page("rating-slips", Right.READ_RATINGS)
def rating_slips(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = RatingSlipSearch(request.GET)
    found = listed(request, form, RatingSlipFilters, lambda query: RATING_SLIPS.matching(actor, query))
    named = form.read(RatingSlipFilters).shift if form.is_valid() else None
    shift = Shift.objects.filter(id=named).first() if named else None
    title = f"Rating slips at {shift.table.code}, opened {when(shift.opened_at)}" if shift else "Rating slips"
    context = {"title": title, "lines": _lines(found["rows"]), "shift": shift}
    return render(request, "console/rating_slips/list.html", found | context)


@page("rating-slips/<id:id>", Right.READ_RATINGS)
def rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    lines = _lines(sitting_of(RATING_SLIPS.get(actor, id=id)))
    [line] = (each for each in lines if each.slip.id == id)
    slip = line.slip
    context = {
        "title": f"Rating slip of {player_and_seat(slip)}",
        "slip": slip,
        "line": line,
        "lines": lines,
        "latest": lines[-1].slip,
        "patron": patron_of(slip.player),
        "bars": bar_warnings(slip.player, timezone.now()) if slip.is_seated else [],
        "ending": ENDINGS.get(slip.ending or ""),
        "presets": bet_presets(slip.table),
        "latest_bet": typed_amount(slip.average_bet),
        "once": new_token(),
    }
    return render(request, "console/rating_slips/one.html", context)


def player_and_seat(slip: RatingSlip) -> str:
    seat = f" in seat {slip.seat}" if slip.seat else ""
    return f"{shown_name(slip.player)}{seat} at {slip.table.code}"
