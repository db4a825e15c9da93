"""Fills and credits: asking for one, signing it, and the void that takes two people."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.console.forms.base import ActionForm, FilterForm, SignerForm
from casino.console.forms.fields import ChipsField, DayField, ReasonField, any_of, one_of
from casino.console.forms.paperwork import ReasonForm
from casino.console.forms.searching import TableField
from casino.console.pages.paperwork.countersigning import papers_to_sign
from casino.console.pages.paperwork.which_shift import (
    ShiftPaperForm,
    late_notice,
    named_shift,
    need_shift,
    page_to_work_in,
    refuse_early,
)
from casino.console.site.actions import act, new_token
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import money
from casino.resources.set_up import TABLES
from casino.resources.slips import SLIPS, SlipFilters
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import slips as service
from tables.books.signatures import same_person
from tables.errors import WrongState
from tables.models import Signature, Slip

WAITING_AT_MOST = 50


class SlipForm(ShiftPaperForm):
    kind = one_of("Kind", {"fill": "Fill: cage to tray", "credit": "Credit: tray to cage"})
    chips = ChipsField(label="Chips", error_messages={"required": "Write how many chips the slip is for."})


class WithdrawalForm(ActionForm):
    reason = ReasonField(label="Why (optional)", required=False)


class SlipSearch(FilterForm):
    number = forms.IntegerField(label="Number", max_value=10**15)
    table = TableField()
    kind = any_of("Kind", {"fill": "Fill", "credit": "Credit"})
    status = any_of("Status", {"pending": "Pending", "posted": "Posted", "void": "Void"})
    gaming_day = DayField(label="Gaming day")
    shift = forms.CharField(widget=forms.HiddenInput)


def slips_to_sign(actor: Actor) -> list[Slip]:
    """The oldest that wait for this role."""
    if not Right.SIGN_SLIPS.held_by(actor):
        return []
    signed = Signature.objects.filter(slip__status=Slip.Status.PENDING, paper="slip", role=str(actor.role))
    pending = SLIPS.visible(actor).filter(status=Slip.Status.PENDING, signers__contains=[actor.role])
    return list(pending.exclude(id__in=signed.values("slip")).order_by("number")[:WAITING_AT_MOST])


def _page_of(slip: Slip) -> str:
    return reverse("slip", kwargs={"id": slip.id})


@page("tables/<code:code>/slip", Right.RUN_SHIFTS)
def request_slip(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table, shift = TABLES.get(actor, code=code), named_shift(request, actor)
    need_shift(request, table, shift)
    return act(
        request,
        actor,
        SlipForm,
        lambda form, by: service.request_slip(code, form.read(service.NewSlip), by=by),
        title=f"Fill or credit at {code}",
        intro=late_notice(shift) or "The chips move in the books with the slip's last signature.",
        submit="Request slip",
        initial={"kind": "fill"},
        form_kwargs={"table": table, "named": shift},
        back=page_to_work_in(table, shift),
        done=lambda slip: f"Slip {slip.number} is requested. {late_notice(slip.shift)}",
        then=_page_of,
    )


@page("slips", Right.READ_SLIPS)
def slips(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(
        request, SlipSearch(request.GET), SlipFilters, lambda query: SLIPS.matching(actor, query), by="number"
    )
    context = {
        "title": "Slips",
        "rows": [SLIPS.present(row, actor) for row in found["rows"]],
        "to_sign": slips_to_sign(actor),
        "papers": papers_to_sign(actor) if Right.COUNTERSIGN.held_by(actor) else [],
    }
    return render(request, "console/paperwork/slips.html", found | context)


def _state(slip: Slip, actor: Actor) -> dict[str, Any]:
    view = SLIPS.present(slip, actor)
    signed = {each.role: each for each in view.signatures}
    return {
        "title": f"Slip {slip.number}",
        "slip": view,
        "signers": [(role, signed.get(role)) for role in slip.signers],
        "own_turn": actor.role in view.waiting_for,
        "void_asked": view.void_signatures[0] if len(view.void_signatures) == 1 else None,
    }


@page("slips/<id:id>", Right.READ_SLIPS)
def slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    context = _state(SLIPS.get(actor, id=id), actor) | {"form": SignerForm(), "once": new_token()}
    return render(request, "console/paperwork/slip.html", context)


@page("slips/<id:id>/sign", Right.VOID_SLIPS)
def sign_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    """As whoever gives their name and password, or else as whoever is signed in."""
    slip = SLIPS.get(actor, id=id)
    if request.method != "POST":
        return redirect(_page_of(slip))
    on_tablet = "signer" in request.POST
    if not on_tablet:
        Right.SIGN_SLIPS.demand(actor)

    def then(signed: Slip) -> str:
        at_the_table = signed.status == Slip.Status.POSTED and Right.RUN_SHIFTS.held_by(actor)
        return page_to_work_in(signed.table, signed.shift) if at_the_table else _page_of(signed)

    return act(
        request,
        actor,
        SignerForm if on_tablet else ActionForm,
        lambda form, by: service.sign_slip(slip, service.Signing(), by=by),
        title=f"Slip {slip.number}",
        submit="Sign",
        back=_page_of(slip),
        done=_signed,
        then=then,
        signer_needs=Right.SIGN_SLIPS if on_tablet else None,
        template="console/paperwork/slip.html",
        context=_state(slip, actor) | ({} if on_tablet else {"blank": SignerForm()}),
    )


def _signed(slip: Slip) -> str:
    if waiting := service.waiting_for(slip):
        return f"Signed. Still to sign: {', '.join(waiting)}."
    return f"Slip {slip.number} is {slip.status}: a {slip.kind} of {money(slip.amount)} at {slip.table.code}."


@page("slips/<id:id>/void", Right.VOID_SLIPS)
def void_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = SLIPS.get(actor, id=id)
    if request.method != "POST" and service.void_asked(slip):
        return redirect("confirm_void", id=id)

    def ask(form: ReasonForm, by: Actor) -> Slip:
        if service.void_asked(slip):
            raise WrongState(
                "void_asked", "Its void has been asked for already. Go back to the slip to confirm it."
            )
        return service.void_slip(slip, form.read(service.Voiding), by=by)

    return act(
        request,
        actor,
        ReasonForm,
        ask,
        title=f"Void slip {slip.number}",
        intro=f"A {slip.kind} of {money(slip.amount)} at {slip.table.code}. A second person confirms the void.",
        submit="Ask for the void",
        back=_page_of(slip),
        done="The void is asked for. The slip stands until a second person confirms.",
        then=lambda asked: reverse("confirm_void", kwargs={"id": asked.id}),
    )


@page("slips/<id:id>/confirm-void", Right.VOID_SLIPS)
def confirm_void(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = SLIPS.get(actor, id=id)
    first = service.void_asked(slip)
    if first is None:
        messages.info(request, "No void of this slip waits to be confirmed, so it stands.")
        return redirect(_page_of(slip))
    if slip.status == Slip.Status.VOID:
        refuse_early(request, "slip_closed", f"Slip {slip.number} is void already.")
    on_tablet = same_person(first.badge, actor.badge)
    return act(
        request,
        actor,
        SignerForm if on_tablet else ActionForm,
        lambda form, by: service.void_slip(slip, service.Voiding(), by=by),
        title=f"Confirm the void of slip {slip.number}",
        intro=_asking(slip, first)
        + (
            " Hand the tablet to a second person from the pit, cage or security, or a dealer."
            if on_tablet
            else ""
        ),
        submit="Void the slip",
        back=_page_of(slip),
        done=f"Slip {slip.number} is void.",
        signer_needs=Right.VOID_SLIPS if on_tablet else None,
        template="console/paperwork/confirm_void.html",
        context={"cancel": "Not now", "slip": slip},
    )


@page("slips/<id:id>/withdraw-void", Right.VOID_SLIPS)
def withdraw_void(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = SLIPS.get(actor, id=id)
    asked = service.void_asked(slip)
    if slip.status == Slip.Status.VOID:
        refuse_early(request, "slip_closed", f"Slip {slip.number} is void already. Request a new one.")
    if asked is None:
        refuse_early(request, "void_not_asked", f"No void of slip {slip.number} waits to be confirmed.")
    return act(
        request,
        actor,
        WithdrawalForm,
        lambda form, by: service.withdraw_void(slip, form.read(service.VoidWithdrawal), by=by),
        title=f"Withdraw the void of slip {slip.number}",
        intro=f"{_asking(slip, asked)} The asking stays on record." if asked else "",
        submit="Withdraw the void",
        back=_page_of(slip),
        done=f"The void is withdrawn. Slip {slip.number} stands.",
    )


def _asking(slip: Slip, asked: Signature) -> str:
    return f"{asked.by} asks to void this {slip.kind} of {money(slip.amount)} at {slip.table.code}: “{asked.reason}”"
