"""Reversing or correcting an entry."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from casino.console.forms.fields import AmountField, one_of, player_field, typed_amount
from casino.console.forms.paperwork import ReasonForm
from casino.console.forms.warned import correction_of
from casino.console.pages.paperwork.credit import page_after_asking, waits
from casino.console.pages.paperwork.exchanges import NO_PLAYER, in_words, is_nameless_marker
from casino.console.pages.paperwork.which_shift import (
    page_to_work_in,
    refuse_early,
)
from casino.console.site.actions import act, safe_address
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.exchanges import EXCHANGES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import askings, credit, markers, mending
from tables.books.exchange_kinds import about, warnings_of
from tables.models import Exchange, Marker


class CorrectionForm(ReasonForm):
    """It has the fields that the kind of exchange has."""

    field_order = ("amount", "player", "tender")
    amount = AmountField(label="Right amount")
    player = player_field("Player", required=False)

    def __init__(self, *args: Any, wrong: Exchange, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kind = about(wrong.kind)
        if not kind.names_player:
            del self.fields["player"]
        if kind.tenders:
            takes_check = not wrong.shift_id and wrong.marker and wrong.marker.transferred_at
            tenders = {each: each.capitalize() for each in kind.tenders if each != "check" or takes_check}
            self.fields["tender"] = one_of("Paid with", tenders)
            self.order_fields(self.field_order)

    def clean(self) -> None:
        # The API takes a marker with no player, and its amount can be corrected while nobody knows who that was.
        if is_nameless_marker(self.cleaned_data) and not is_nameless_marker(self.initial):
            self.add_error("player", NO_PLAYER)


@page("exchanges/<id:id>/reverse", Right.SERVE_PATRONS)
def reverse_exchange(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    exchange = EXCHANGES.get(actor, id=id)
    if exchange.reversed_at:
        refuse_early(request, "already_reversed", f"{exchange.reversed_by} has reversed this already.")
    if detour := _before_the_form(request, exchange):
        return detour
    guarded, marker = mending.is_guarded(exchange), exchange.marker
    repaid = marker if exchange.kind == Exchange.Kind.REPAYMENT and not exchange.reversed_at else None
    over = credit.over_limit(repaid, repaid.owed + exchange.amount) if repaid else None
    advice = " A second person confirms the reversal." if guarded else f" {over.detail}" if over else ""

    def done(made: Exchange | Marker) -> str | Message:
        if isinstance(made, Marker):
            return waits(made)
        said, last = f"Reversed. {in_words(made)}", warnings_of(made)[-1:]
        if made.kind == Exchange.Kind.REPAYMENT and last and last[0].code == "over_credit_limit":
            return Message(messages.WARNING, f"{said} {last[0].detail}")
        return said

    return act(
        request,
        actor,
        ReasonForm,
        lambda form, by: _or_its_marker(mending.reverse(exchange, form.read(mending.Reversal), by=by)),
        title="Reverse an entry",
        intro=_introduction(exchange) + advice,
        submit="Ask for the reversal" if guarded else "Reverse it",
        back=_way_back(exchange, actor),
        done=done,
        then=_next_page(request, exchange, actor),
    )


@page("exchanges/<id:id>/correct", Right.SERVE_PATRONS)
def correct_exchange(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    exchange = EXCHANGES.get(actor, id=id)
    if not mending.can_be_corrected(exchange):
        refuse_early(request, "not_correctable", "This entry is reversed already, or is a payout made good.")
    if detour := _before_the_form(request, exchange):
        return detour
    advice = " To lower it, or change its player or tender, takes a second person."

    def correct(form: CorrectionForm, by: Actor) -> Exchange | Marker:
        # An emptied field takes the player off.
        player = {"player": form.cleaned_data["player"] or None} if "player" in form.fields else {}
        return _or_its_marker(
            mending.correct(exchange, form.read(mending.ExchangeCorrection, **player), by=by)
        )

    return act(
        request,
        actor,
        CorrectionForm,
        correct,
        title="Correct an entry",
        intro=_introduction(exchange) + (advice if mending.is_guarded(exchange) else ""),
        submit="Correct it",
        initial={
            "amount": typed_amount(exchange.amount),
            "player": exchange.player,
            "tender": exchange.tender,
        },
        form_kwargs={"wrong": exchange},
        back=_way_back(exchange, actor),
        done=lambda made: waits(made) if isinstance(made, Marker) else f"Corrected. {in_words(made)}",
        then=_next_page(request, exchange, actor),
        warned=correction_of(exchange),
    )


def _before_the_form(request: HttpRequest, exchange: Exchange) -> HttpResponse | None:
    """A POST goes to the service, since it may be a repeat."""
    if request.method == "POST" or not exchange.marker:
        return None
    markers.check_not_written_off(exchange.marker)
    return redirect(page_after_asking(exchange.marker)) if askings.asking_about(exchange) else None


def _or_its_marker(mended: Exchange) -> Exchange | Marker:
    """The marker, if all that happened is that it now waits for a second person."""
    return mended.marker if mended.marker and askings.asking_about(mended) else mended


def _next_page(request: HttpRequest, exchange: Exchange, actor: Actor) -> Callable[[Exchange | Marker], str]:
    back = safe_address(request, request.GET.get("back")) or _way_back(exchange, actor)
    onward = urlencode({"back": back})
    return lambda made: f"{page_after_asking(made)}?{onward}" if isinstance(made, Marker) else back


def _introduction(exchange: Exchange) -> str:
    place = exchange.table.code if exchange.table else "the cage"
    return (
        f"{in_words(exchange)} Entered by {exchange.by} at {place}, {when(exchange.at)}. It stays on record."
    )


def _way_back(exchange: Exchange, actor: Actor) -> str:
    if exchange.table and Right.RUN_SHIFTS.held_by(actor):
        return page_to_work_in(exchange.table, exchange.shift)
    return reverse("home")
