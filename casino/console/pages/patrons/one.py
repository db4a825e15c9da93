"""A patron's own page, and the two lists of theirs that no other page has in full."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField
from casino.console.pages.patrons.history import history_of
from casino.console.pages.patrons.visits import visits_of
from casino.console.site.listing import PAGE_SIZE, listed
from casino.console.site.routing import page
from casino.resources.exchanges import EXCHANGES, MARKERS, ExchangeFilters, MarkerFilters
from casino.resources.findings import FINDINGS, FindingFilters
from casino.resources.listing import filtered
from casino.resources.patrons import PATRONS
from casino.resources.protection import RatingFilters, find_ratings
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books.exchange_kinds import about
from tables.models import Exchange, Patron

ROWS_AT_MOST = 10


class DaySearch(FilterForm):
    gaming_day = DayField(label="Gaming day")


def to_survivor(request: HttpRequest, row: Patron) -> HttpResponse:
    while row.merged_into:
        row = row.merged_into
    messages.info(request, "That patron was merged into this one.")
    return redirect("patron", row.id)


@page("patrons/<id:id>", Right.READ_PATRONS)
def patron(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id:
        return to_survivor(request, row)
    exchanges = EXCHANGES.matching(actor, ExchangeFilters(patron=id)).order_by("-id")
    # Those with something owed come first, since they have not closed.
    markers = MARKERS.matching(actor, MarkerFilters(patron=id)).order_by("-closed_at", "-number")
    context: dict[str, Any] = {
        # A browser keeps titles in its history.
        "title": "Patron",
        "patron": PATRONS.present(row, actor),
        "at_most": ROWS_AT_MOST,
        "visits": visits_of(id, actor, ROWS_AT_MOST),
        "entries": _entries(exchanges[:ROWS_AT_MOST]),
        "markers": [MARKERS.present(each, actor) for each in markers[:ROWS_AT_MOST]],
        "history": history_of(id, ROWS_AT_MOST),
    }
    if Right.READ_RATINGS.held_by(actor):
        context["ratings"] = find_ratings(actor, RatingFilters(patron=id)).things
    if Right.READ_FINDINGS.held_by(actor):
        context["findings"] = FINDINGS.matching(actor, FindingFilters(patron=id)).order_by("-id")[
            :ROWS_AT_MOST
        ]
    return render(request, "console/patrons/one.html", context)


@page("patrons/<id:id>/cash", Right.READ_PATRONS)
def patron_cash(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id:
        return to_survivor(request, row)
    theirs = ExchangeFilters(patron=id)
    found = listed(
        request,
        DaySearch(request.GET),
        ExchangeFilters,
        lambda query: filtered(EXCHANGES.matching(actor, theirs), query),
    )
    context = {
        "title": "Cash and chips",
        "patron": PATRONS.present(row, actor),
        "entries": _entries(found["rows"]),
    }
    return render(request, "console/patrons/cash.html", found | context)


@page("patrons/<id:id>/history", Right.READ_PATRONS)
def patron_history(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id:
        return to_survivor(request, row)
    cursor = request.GET.get("cursor", "")
    skip = int(cursor) if cursor.isdecimal() and len(cursor) < 10 else 0
    steps = history_of(id, PAGE_SIZE + 1, skip)
    context = {
        "title": "The record's history",
        "patron": PATRONS.present(row, actor),
        "history": steps[:PAGE_SIZE],
        "older": steps[PAGE_SIZE:] and f"?cursor={skip + PAGE_SIZE}",
    }
    return render(request, "console/patrons/history.html", context)


def _entries(rows: Iterable[Exchange]) -> list[tuple[Exchange, str, bool]]:
    """For `console/paperwork/entries.html`. An entry is mended at its shift or the cage, and not from here."""
    return [
        (each, about(each.kind).title + (" on a marker" if each.tender == "marker" else ""), False)
        for each in rows
    ]
