"""Credit limits, write-offs, and the second person's word for a change to a marker."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from msgspec.structs import asdict

from casino.console.forms.base import ActionForm, SignerForm
from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import AmountField, ReasonField, typed_amount
from casino.console.forms.warned import with_warnings
from casino.console.pages.paperwork.exchanges import in_words
from casino.console.pages.paperwork.slips import WithdrawalForm
from casino.console.pages.paperwork.which_shift import refuse_early
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import money
from casino.resources.exchanges import MARKERS
from casino.resources.patrons import PATRONS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import askings, markers, mending, write_offs
from tables.books.marker_history import asked_for
from tables.books.signatures import same_person
from tables.errors import WrongState
from tables.journal.locked_house import locked_house
from tables.journal.locked_table import hold_table
from tables.journal.payloads.markers import Asking
from tables.models import Exchange, Marker, Patron
from tables.patrons import register
from tables.patrons.history import limit_changes
from tables.patrons.links import patron_of

_KEPT = "It is kept for good, so leave names out."
_NOTHING_WAITS = "Nothing waits to be confirmed on this marker."
_STANDS = "The marker stands until a second person confirms."


class CreditLimitForm(ChangeForm):
    limit = AmountField(label="Credit limit", required=False, help_text="Leave it empty for no credit line.")
    reason = ReasonField(label="Why (optional)", required=False, help_text=_KEPT)


class WhyForm(ActionForm):
    reason = ReasonField(label="Why", help_text=_KEPT)


class AskingForm(ActionForm):
    """It names the asking that its page showed, so that a stale page cannot act on a later one."""

    asked = forms.CharField(widget=forms.HiddenInput)


class SecondOnTabletForm(AskingForm, SignerForm):
    pass


class AskingWithdrawalForm(AskingForm, WithdrawalForm):
    pass


@page("patrons/<id:id>/credit", Right.GIVE_CREDIT)
def set_credit_limit(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    patron = PATRONS.get(actor, id=id)
    if patron.merged_into_id and request.method != "POST":
        return redirect("set_credit_limit", id=patron.merged_into_id)

    def on_record() -> dict[str, object]:
        return {"limit": None if patron.credit_limit is None else typed_amount(patron.credit_limit)}

    def set_limit(form: CreditLimitForm, by: Actor) -> Patron:
        with locked_house():
            patron.refresh_from_db()
            form.keep_up(on_record())
            line = form.read(register.CreditLine, limit=form.cleaned_data["limit"] or None)
            return register.set_credit_limit(patron, line, by=by)

    def done(changed: Patron) -> str:
        credit = PATRONS.present(changed, actor).credit
        line = (
            "There is no credit line"
            if credit.limit is None
            else f"The credit limit is {money(credit.limit)}"
        )
        return f"{line}, and {money(credit.owed)} is owed."

    return act(
        request,
        actor,
        CreditLimitForm,
        set_limit,
        title="Set a credit limit",
        submit="Set the limit",
        initial=on_record(),
        form_kwargs={"on_record": on_record()},
        back=reverse("patron", args=[id]),
        done=done,
        template="console/paperwork/credit_limit.html",
        context={"patron": PATRONS.present(patron, actor), "changes": limit_changes(id)[::-1]},
    )


@page("markers/<id:id>/write-off", Right.RUN_CAGE)
def write_off_marker(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    if request.method != "POST":
        if marker.asking:
            return redirect("confirm_asking", id=id)
        markers.check_still_owed(marker)
        markers.check_in_cage(marker, "written off")
    return act(
        request,
        actor,
        WhyForm,
        lambda form, by: write_offs.write_off(marker, form.read(write_offs.WriteOff), by=by),
        title=f"Write off marker {marker.number}",
        intro=f"{owing(marker)} A second person from the cage or the pit confirms the write-off.",
        submit="Ask for the write-off",
        back=_page_of(marker),
        done=lambda asked: waits(asked) if asked.asking else _written_off(asked),
        then=page_after_asking,
    )


@page("markers/<id:id>/reverse-write-off", Right.RUN_CAGE)
def reverse_write_off(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    if not marker.written_off:
        refuse_early(request, "not_written_off", f"Marker {marker.number} is not written off.")
    return act(
        request,
        actor,
        WhyForm,
        lambda form, by: write_offs.reverse_write_off(marker, form.read(write_offs.WriteOffReversal), by=by),
        title=f"Reverse the write-off of marker {marker.number}",
        intro=f"{money(marker.written_off)} will be owed again. If money has come in, take the repayment next.",
        submit="Reverse the write-off",
        back=_page_of(marker),
        done=lambda owed: f"{money(owed.owed)} is owed on marker {owed.number} again.",
    )


@page("markers/<id:id>/confirm", Right.SERVE_PATRONS)
def confirm_asking(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    """As whoever gives their name and password, if whoever is signed in cannot be the second."""
    marker, posted = MARKERS.get(actor, id=id), request.method == "POST"
    asking = askings.asking_of(marker)
    if asking is None and not posted:
        messages.info(request, _NOTHING_WAITS)
        return redirect(_page_of(marker))
    needs_cage = bool(marker.transferred_at and asking and asking.role != "cage")
    cannot = asking and (same_person(asking.badge, actor.badge) or (needs_cage and actor.role != "cage"))
    on_tablet = "signer" in request.POST if posted else bool(cannot)
    hand_over = f" Hand the tablet to a second person from the {'cage' if needs_cage else 'cage or the pit'}."
    change = askings.CHANGES[asking.change] if asking else "change"

    def confirm(form: AskingForm, by: Actor) -> Marker | Exchange:
        with _as_shown(marker, form) as shown:
            if shown.change == "write_off":
                return write_offs.write_off(marker, write_offs.WriteOff(), by=by)
            buy_in = Exchange.objects.get(id=shown.buy_in)
            if shown.correction is None:
                return mending.reverse(buy_in, mending.Reversal(), by=by)
            right = mending.ExchangeCorrection(reason=shown.reason, **asdict(shown.correction))
            return mending.correct(buy_in, right, by=by)

    def done(made: Marker | Exchange) -> str | Message:
        if isinstance(made, Marker):
            return _written_off(made)
        return (
            f"Reversed. {in_words(made)}"
            if made.reversed_at
            else with_warnings(f"Corrected. {in_words(made)}", made)
        )

    return act(
        request,
        actor,
        SecondOnTabletForm if on_tablet else AskingForm,
        confirm,
        title=f"Confirm the {change} of marker {marker.number}",
        submit=f"Confirm the {change}",
        back=_page_of(marker),
        done=done,
        signer_needs=Right.SERVE_PATRONS if on_tablet else None,
        template="console/paperwork/marker_confirm.html",
        context={"cancel": "Not now", "marker": marker},
        **_about(marker, asking, hand_over if on_tablet else ""),
    )


@page("markers/<id:id>/withdraw", Right.SERVE_PATRONS)
def withdraw_asking(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    marker = MARKERS.get(actor, id=id)
    asking = askings.asking_of(marker)
    if asking is None:
        refuse_early(request, "not_asked", _NOTHING_WAITS)

    def withdraw(form: AskingWithdrawalForm, by: Actor) -> Marker | Exchange:
        withdrawal = form.read(askings.AskingWithdrawal)
        with _as_shown(marker, form) as shown:
            if shown.change == "write_off":
                return write_offs.withdraw_write_off(marker, withdrawal, by=by)
            return mending.withdraw_asking(Exchange.objects.get(id=shown.buy_in), withdrawal, by=by)

    return act(
        request,
        actor,
        AskingWithdrawalForm,
        withdraw,
        title=f"Leave marker {marker.number} as it is",
        submit="Withdraw the asking",
        back=_page_of(marker),
        done=f"The asking is withdrawn. Marker {marker.number} stands.",
        **_about(marker, asking, " The asking stays on record."),
    )


def owing(marker: Marker) -> str:
    return f"{marker.player or 'The player'} owes {money(marker.owed)} of {money(marker.amount)}."


def asks(marker: Marker, asking: Asking) -> str:
    return f"{asking.by} asks {asked_for(asking, marker.number)}: “{asking.reason}”."


def waits(marker: Marker) -> str:
    asking = askings.asking_of(marker)
    return f"The {askings.CHANGES[asking.change]} is asked for. {_STANDS}" if asking else _NOTHING_WAITS


def page_after_asking(marker: Marker) -> str:
    return reverse("confirm_asking", args=[marker.id]) if marker.asking else _page_of(marker)


def _page_of(marker: Marker) -> str:
    return reverse("marker", args=[marker.id])


def _about(marker: Marker, asking: Asking | None, advice: str) -> dict[str, Any]:
    if asking is None:
        return {}
    return {
        "intro": f"{owing(marker)} {asks(marker, asking)}{advice}",
        "initial": {"asked": asking.at.isoformat()},
    }


@contextmanager
def _as_shown(marker: Marker, form: AskingForm) -> Iterator[Asking]:
    """The asking that the form's page showed, under the locks that the service will take."""
    hold_table(marker.table.code)
    with locked_house():
        marker.refresh_from_db()
        asking = askings.asking_of(marker)
        if asking is None or asking.at.isoformat() != form.cleaned_data["asked"]:
            detail = (
                "What this page showed has been confirmed, withdrawn or has lapsed. Open the marker again."
            )
            raise WrongState("not_asked", detail)
        yield asking


def _written_off(marker: Marker) -> str:
    patron = patron_of(marker.player)
    limit = patron and patron.credit_limit
    stands = f" The patron's credit limit of {money(limit)} still stands." if limit else ""
    return f"{money(marker.written_off)} is written off on marker {marker.number}.{stands}"
