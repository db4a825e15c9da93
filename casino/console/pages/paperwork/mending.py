"""Reversing or correcting an entry."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.fields import AmountField, one_of, player_field, typed_amount
from casino.console.forms.paperwork import ReasonForm
from casino.console.pages.paperwork.exchanges import NO_PLAYER, in_words, is_nameless_marker
from casino.console.pages.paperwork.which_shift import (
    page_to_work_in,
    refuse_early,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import when
from casino.resources.exchanges import EXCHANGES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import mending
from tables.books.exchange_kinds import About, about
from tables.models import Exchange


class CorrectionForm(ReasonForm):
    """It has the fields that the kind of exchange has."""

    field_order = ("amount", "player", "tender")
    amount = AmountField(label="Right amount")
    player = player_field("Player", required=False)

    def __init__(self, *args: Any, kind: About, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not kind.names_player:
            del self.fields["player"]
        if kind.tenders:
            self.fields["tender"] = one_of("Paid with", {each: each.capitalize() for each in kind.tenders})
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
    return act(
        request,
        actor,
        ReasonForm,
        lambda form, by: mending.reverse(exchange, form.read(mending.Reversal), by=by),
        title="Reverse an entry",
        intro=_introduction(exchange),
        submit="Reverse it",
        back=_way_back(exchange, actor),
        done=f"Reversed. {in_words(exchange)}",
    )


@page("exchanges/<id:id>/correct", Right.SERVE_PATRONS)
def correct_exchange(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    exchange = EXCHANGES.get(actor, id=id)
    if not mending.can_be_corrected(exchange):
        refuse_early(request, "not_correctable", "This entry is reversed already, or is a payout made good.")

    def correct(form: CorrectionForm, by: Actor) -> Exchange:
        # An emptied field takes the player off.
        player = {"player": form.cleaned_data["player"] or None} if "player" in form.fields else {}
        return mending.correct(exchange, form.read(mending.ExchangeCorrection, **player), by=by)

    return act(
        request,
        actor,
        CorrectionForm,
        correct,
        title="Correct an entry",
        intro=_introduction(exchange),
        submit="Correct it",
        initial={
            "amount": typed_amount(exchange.amount),
            "player": exchange.player,
            "tender": exchange.tender,
        },
        form_kwargs={"kind": about(exchange.kind)},
        back=_way_back(exchange, actor),
        done=lambda right: f"Corrected. {in_words(right)}",
    )


def _introduction(exchange: Exchange) -> str:
    place = exchange.table.code if exchange.table else "the cage"
    return (
        f"{in_words(exchange)} Entered by {exchange.by} at {place}, {when(exchange.at)}. It stays on record."
    )


def _way_back(exchange: Exchange, actor: Actor) -> str:
    if exchange.table and Right.RUN_SHIFTS.held_by(actor):
        return page_to_work_in(exchange.table, exchange.shift)
    return reverse("home")
