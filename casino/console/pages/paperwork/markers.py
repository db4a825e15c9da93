"""Markers: who owes what, repayments, and the handover to the cage."""

from collections.abc import Iterable
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import AmountField, any_of, code_field, one_of, player_field, typed_amount
from casino.console.forms.paperwork import PaperForm
from casino.console.forms.searching import TableField
from casino.console.pages.paperwork.credit import asks, owing
from casino.console.pages.paperwork.which_shift import (
    ShiftPaperForm,
    late_notice,
    named_shift,
    page_to_work_in,
    refuse_early,
    table_choice,
)
from casino.console.site.actions import act
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import money, words
from casino.resources.exchanges import EXCHANGES, MARKERS, MarkerFilters
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import markers as service
from tables.books.askings import asking_of
from tables.books.exchange_kinds import about
from tables.books.marker_history import history_of
from tables.books.mending import reverser_of
from tables.models import Exchange, Marker
from tables.patrons.links import patron_of

WAITING_AT_MOST = 50


class MarkerSearch(FilterForm):
    number = forms.IntegerField(label="Number", max_value=10**15)
    player = player_field("Player")
    table = TableField()
    status = any_of("Status", {each: words(each) for each in Marker.Status.values})
    # No filter: the closed shift that a repayment is being entered into.
    shift = forms.CharField(widget=forms.HiddenInput)


class RepaymentForm(PaperForm):
    amount = AmountField(label="Amount")
    tender = one_of(
        "Repaid in", {"chips": "Chips", "cash": "Cash"}, error_messages={"required": "Choose chips or cash."}
    )


class CageMarkerRepaymentForm(RepaymentForm):
    rare = ("at",)
    field_order = ("amount", "tender", "reference")
    reference = code_field("Number on the check or paper (optional)", required=False)
    tender = one_of(
        "Repaid in",
        {"chips": "Chips", "cash": "Cash", "check": "Check"},
        error_messages={"required": "Choose chips, cash or check."},
    )


class PitRepaymentForm(RepaymentForm, ShiftPaperForm):
    table = table_choice("Taken at table")


def _owing(request: HttpRequest, marker: Marker) -> str:
    if not marker.owed:
        detail = f"Marker {marker.number} is {service.status_in_words(marker)}. Nothing is owed on it."
        refuse_early(request, "marker_closed", detail)
    return owing(marker)


def _waiting(markers: Iterable[Marker]) -> list[tuple[Marker, str]]:
    return [(each, asks(each, asking)) for each in markers if (asking := asking_of(each))]


@page("markers", Right.READ_EXCHANGES)
def markers(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(
        request,
        MarkerSearch(request.GET),
        MarkerFilters,
        lambda query: MARKERS.matching(actor, query),
        by="number",
    )
    rows = [MARKERS.present(row, actor) for row in found["rows"]]
    late = named_shift(request, actor) if Right.RUN_SHIFTS.held_by(actor) else None
    context = {"title": "Markers", "markers": rows, "late": late, "late_notice": late_notice(late)}
    waiting = MARKERS.visible(actor).filter(asking__isnull=False).order_by("number")[:WAITING_AT_MOST]
    return render(request, "console/paperwork/markers.html", found | context | {"waiting": _waiting(waiting)})


@page("markers/<id:id>", Right.READ_EXCHANGES)
def marker(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    entries = EXCHANGES.visible(actor).filter(marker=marker).order_by("id")
    context = {
        "title": f"Marker {marker.number}",
        "marker": MARKERS.present(marker, actor),
        "entries": [(each, about(each.kind).title, actor.role == reverser_of(each)) for each in entries],
        "patron": patron_of(marker.player),
        "waiting": _waiting([marker]),
        "history": history_of(marker),
    }
    return render(request, "console/paperwork/marker.html", context)


@page("markers/<id:id>/repay", Right.SERVE_PATRONS)
def repay_marker(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    in_pit = Right.RUN_SHIFTS.held_by(actor)
    shift = named_shift(request, actor) if in_pit else None
    table = shift.table if shift else marker.table
    at_the_cage = CageMarkerRepaymentForm if marker.transferred_at else RepaymentForm

    def done(repaid: Exchange) -> str:
        left = (
            f"{money(repaid.marker.owed)} is still owed"
            if repaid.marker and repaid.marker.owed
            else "It is settled"
        )
        return (
            f"{money(repaid.amount)} is repaid on marker {marker.number}. {left}. {late_notice(repaid.shift)}"
        )

    return act(
        request,
        actor,
        PitRepaymentForm if in_pit else at_the_cage,
        lambda form, by: service.repay(marker, form.read(service.Repayment), by=by),
        title=f"Repay marker {marker.number}",
        intro=f"{_owing(request, marker)} {late_notice(shift)}",
        submit="Take repayment",
        initial={"amount": typed_amount(marker.owed)},
        form_kwargs={"table": table, "named": shift} if in_pit else {},
        back=page_to_work_in(table, shift) if in_pit else reverse("cage"),
        done=done,
        warned=Exchange(
            kind=Exchange.Kind.REPAYMENT,
            player=marker.player,
            marker=marker,
            table=table if in_pit else None,
            shift=shift,
        ),
    )


@page("markers/<id:id>/take", Right.RUN_CAGE)
def take_marker(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    return act(
        request,
        actor,
        PaperForm,
        lambda form, by: service.hand_to_cage(marker, form.read(service.Handover), by=by),
        title=f"Take marker {marker.number} into the cage",
        intro=f"{_owing(request, marker)} Confirm when you have the paper from {marker.table.code}.",
        submit="Take marker",
        back=reverse("cage"),
        done=f"The cage has marker {marker.number}.",
    )
