"""Shifts, each with its figures and its papers."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.console.drawings.waterfall import waterfall
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField
from casino.console.forms.searching import TableField, choices_or_any
from casino.console.site.listing import PAGE_SIZE, listed
from casino.console.site.routing import page
from casino.resources.exchanges import EXCHANGES
from casino.resources.shifts import SHIFTS, ShiftFilters
from casino.resources.slips import SLIPS
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.models import Finding, Shift
from tables.values.money import Cents


class ShiftSearch(FilterForm):
    table = TableField()
    gaming_day = DayField()
    dealer = forms.CharField(label="Last dealer")
    status = forms.ChoiceField(choices=choices_or_any(Shift.Status.values))


@page("shifts", Right.READ_SHIFTS)
def shifts(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = ShiftSearch(request.GET)
    context = listed(request, form, ShiftFilters, lambda query: SHIFTS.matching(actor, query))
    context["rows"] = [SHIFTS.present(row, actor) for row in context["rows"]]
    return render(request, "console/shifts/list.html", {"title": "Shifts", **context})


@page("shifts/<id:id>", Right.READ_SHIFTS)
def shift(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    with snapshot():
        row = SHIFTS.get(actor, id=id)
        view = SHIFTS.present(row, actor)
        standing = row.findings.exclude(status=Finding.Status.SUPERSEDED)
        context = {
            "title": f"{view.table}, shift of {view.gaming_day}",
            "shift": view,
            "row": row,
            "opener_chips": _by_worth(view.opener_chips),
            "closer_chips": _by_worth(view.closer_chips or {}),
            "chart": waterfall(view),
            "findings": list(standing.order_by("status", "id")[:PAGE_SIZE]),
            "search": f"?shift={id}",
            "finding_count": standing.count(),
            "slips": [
                SLIPS.present(each, actor)
                for each in SLIPS.visible(actor).filter(shift=row).order_by("number")
            ],
            "exchanges": list(EXCHANGES.visible(actor).filter(shift=row).order_by("at", "id")),
            "turns": list(row.turns.order_by("since", "id")),
            "signatures": [each for each in row.signatures.all() if each.slip_id is None],
            # The count is blind to the pit too: it sees only the agreed drop.
            "counts": list(row.counts.all()) if Right.AUDIT.held_by(actor) else [],
        }
    return render(request, "console/shifts/one.html", context)


def _by_worth(chips: dict[str, int]) -> list[tuple[str, int]]:
    return sorted(chips.items(), key=lambda pile: Cents.parse(pile[0]), reverse=True)
