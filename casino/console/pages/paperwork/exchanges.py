"""Buy-ins, making a short payout good, and reversing or correcting an entry."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from casino.console.forms.fields import AmountField, code_field, one_of, typed_amount
from casino.console.forms.paperwork import ReasonForm
from casino.console.pages.paperwork.which_shift import (
    ShiftPaperForm,
    late_notice,
    named_shift,
    need_shift,
    page_to_work_in,
    refuse_early,
    table_choice,
    table_page,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import money, when
from casino.resources.exchanges import EXCHANGES
from casino.resources.findings import FINDINGS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import exchanges, mending
from tables.books.exchange_kinds import About, about
from tables.errors import WrongState
from tables.models import Exchange

NO_PLAYER = "A marker is a debt. Write the card number or name of the player who owes it."


class BuyInForm(ShiftPaperForm):
    amount = AmountField(label="Amount")
    player = code_field("Player", required=False, help_text="Their card number or name. A marker needs it.")
    tender = one_of("Paid with", {"cash": "Cash", "marker": "Marker"})

    def clean(self) -> None:
        super().clean()
        if _is_nameless_marker(self.cleaned_data):
            self.add_error("player", NO_PLAYER)


class MakeGoodForm(ShiftPaperForm):
    table = table_choice("From the tray of table")


class CorrectionForm(ReasonForm):
    """It has the fields that the kind of exchange has."""

    field_order = ("amount", "player", "tender")
    amount = AmountField(label="Right amount")
    player = code_field("Player", required=False)

    def __init__(self, *args: Any, kind: About, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not kind.names_player:
            del self.fields["player"]
        if kind.tenders:
            self.fields["tender"] = one_of("Paid with", {each: each.capitalize() for each in kind.tenders})
            self.order_fields(self.field_order)

    def clean(self) -> None:
        # The API takes a marker with no player, and its amount can be corrected while nobody knows who that was.
        if _is_nameless_marker(self.cleaned_data) and not _is_nameless_marker(self.initial):
            self.add_error("player", NO_PLAYER)


def _is_nameless_marker(entry: Mapping[str, Any]) -> bool:
    return entry.get("tender") == "marker" and not entry.get("player")


def in_words(exchange: Exchange) -> str:
    player = f", {exchange.player}" if exchange.player else ""
    marker = f", marker {exchange.marker.number}" if exchange.marker else ""
    return f"{about(exchange.kind).title}: {money(exchange.amount)}{player}{marker}."


@page("tables/<code:code>/buy-in", Right.RUN_SHIFTS)
def buy_in(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table, shift = TABLES.get(actor, code=code), named_shift(request, actor)
    need_shift(request, table, shift)
    return act(
        request,
        actor,
        BuyInForm,
        lambda form, by: exchanges.buy_in(code, form.read(exchanges.BuyIn), by=by),
        title=f"Buy-in at {code}",
        intro=late_notice(shift),
        submit="Log buy-in",
        initial={"tender": "cash", "player": request.GET.get("player")},
        form_kwargs={"table": table, "named": shift},
        back=page_to_work_in(table, shift),
        done=lambda entry: f"{in_words(entry)} {late_notice(entry.shift)}",
    )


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


@page("exchanges/make-good/<id:id>", Right.RUN_SHIFTS)
def make_good(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    finding = FINDINGS.get(actor, id=id)
    if finding.code != "underpaid" or finding.table is None or finding.round is None:
        raise WrongState("not_underpaid", "Only a payout that was short can be made good.")
    if FINDINGS.present(finding, actor).made_good:
        refuse_early(request, "made_good", "This has been paid already. Nothing more is owed.")
    link = format_html(
        '<a href="{}">{} round {}</a>',
        reverse("round", args=[finding.round_id]),
        finding.table.code,
        finding.round.number,
    )
    return act(
        request,
        actor,
        MakeGoodForm,
        lambda form, by: exchanges.make_good(finding, form.read(exchanges.MakeGood), by=by),
        title=f"Pay {money(finding.amount)} to {finding.player or f'seat {finding.seat}'}",
        intro=format_html("{}: {} The finding stays on record.", link, finding.detail),
        submit="Make it good",
        initial={"table": finding.table.code},
        form_kwargs={"table": finding.table, "named": None},
        back=table_page(finding.table),
        done=lambda paid: format_html(
            "{} It is for seat {} of {}. {}", in_words(paid), finding.seat, link, late_notice(paid.shift)
        ),
    )
