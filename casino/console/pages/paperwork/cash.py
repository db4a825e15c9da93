"""Today's large cash, while the patrons are still there."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from casino.console.site.routing import page
from casino.console.subjects import subjects
from casino.resources.cash import cash_lines
from casino.staff.rights import Right
from tables.actors import Actor


@page("cash/today", Right.READ_PATRONS)
def cash_today(request: HttpRequest, actor: Actor) -> HttpResponse:
    lines = sorted(
        cash_lines(actor), key=lambda each: (not each.id_needed, -max(each.cash_in, each.cash_out))
    )
    # An entry that names nobody is mended in its shift's list or the cage's, which not every role may open.
    unnamed = subjects(
        each.first_exchange
        for each in lines
        if not each.player and (Right.READ_SHIFTS if each.last_seen.table else Right.READ_CAGE).held_by(actor)
    )
    context = {
        "title": "Cash today",
        "today": vars(request)["house"].gaming_day(timezone.now()),
        "lines": [(each, unnamed.get(each.first_exchange)) for each in lines],
    }
    return render(request, "console/cage/cash_today.html", context)
