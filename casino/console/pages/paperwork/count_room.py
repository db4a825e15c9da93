"""The count room's pages. The count is blind: none shows what is expected, or what anyone entered before."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import AmountField, DayField
from casino.console.forms.paperwork import PaperForm, ReasonForm
from casino.console.forms.searching import TableField
from casino.console.pages.paperwork.which_shift import refuse_early
from casino.console.site.actions import act
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.counts import BOXES, BoxFilters
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import counts
from tables.models import DropBox

_OUTCOMES = {
    "waiting": "Your count is entered. Now a second person counts this box.",
    "recount": "The counts differ. Both of you count this box again.",
    "counted": "Two counts agree. This box is counted.",
}


class CountForm(PaperForm):
    cash = AmountField(label="Cash in the box", help_text="Without markers. Write 0 for an empty box.")
    # Asked of every box: a field that came only with coupons would tell the counter what to expect.
    coupons = AmountField(
        label="Coupons in the box",
        required=False,
        help_text="Their face value, added up. Write 0 for none. Leave it empty if the house does not count them.",
    )


class BoxSearch(FilterForm):
    table = TableField()
    gaming_day = DayField(label="Gaming day")


def _hindrance(box: DropBox, actor: Actor) -> str | None:
    """Why this counter need not start on the box."""
    if counts.ran_it(box, actor):
        return "You ran this shift, so others must count it."
    mine, others = counts.turns_taken(box.counts.all(), actor)
    if mine > others:
        return "You have counted it. Another person is next."
    return None


def _boxes(request: HttpRequest, actor: Actor, *, waiting: bool) -> HttpResponse:
    def find(query: BoxFilters) -> QuerySet[DropBox]:
        return BOXES.matching(actor, query).filter(closed_at__isnull=False, cash_now__isnull=waiting)

    found = listed(request, BoxSearch(request.GET), BoxFilters, find, descending=not waiting)
    rows = [(BOXES.present(box, actor), _hindrance(box, actor)) for box in found["rows"]]
    context = {"title": "Count room", "waiting": waiting, "rows": rows}
    return render(request, "console/cage/count_room.html", found | context)


@page("count", Right.OVERSEE_COUNT)
def count_room(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _boxes(request, actor, waiting=True)


@page("count/done", Right.OVERSEE_COUNT)
def counted_boxes(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _boxes(request, actor, waiting=False)


@page("count/<id:id>", Right.COUNT)
def count_box(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    box = BOXES.get(actor, id=id)
    if box.is_open:
        refuse_early(request, "shift_open", "This shift is still open. Its box is counted after the closer.")
    if hindrance := _hindrance(box, actor):
        refuse_early(request, "same_person", hindrance)
    return act(
        request,
        actor,
        CountForm,
        lambda form, by: counts.enter_count(box, form.read(counts.NewCount), by=by),
        title=f"{'Recount' if counts.state_of(box) == 'recount' else 'Count'} the box of {box.table.code}",
        intro=f"The shift closed {when(box.closed_at)}. Count on your own, and tell nobody your figure.",
        submit="Enter count",
        back=reverse("count_room"),
        done=lambda count: f"{box.table.code}: {_OUTCOMES[counts.state_of(BOXES.get(actor, id=id))]}",
    )


@page("count/<id:id>/reverse", Right.OVERSEE_COUNT)
def reverse_count(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    box = BOXES.get(actor, id=id)
    if counts.state_of(box) != "counted":
        refuse_early(
            request, "not_counted", "This box has no agreed count to reverse. It waits to be counted."
        )
    return act(
        request,
        actor,
        ReasonForm,
        lambda form, by: counts.reverse_count(box, form.read(counts.CountReversal), by=by),
        title=f"Reverse the count of {box.table.code}",
        intro=f"The shift closed {when(box.closed_at)}. Its figures stay on record, and two people count again.",
        submit="Reverse count",
        back=reverse("count_room"),
        done=f"The box of {box.table.code} waits to be counted again.",
    )
