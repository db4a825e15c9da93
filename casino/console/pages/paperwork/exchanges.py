"""Buy-ins, and making a short payout good."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from casino.console.forms.fields import AmountField, one_of, player_field
from casino.console.pages.audit.findings import rider_of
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
from casino.console.templatetags.console import money
from casino.resources.findings import FINDINGS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.views import wager_name
from tables.books import exchanges
from tables.books.exchange_kinds import about
from tables.errors import WrongState
from tables.models import Exchange

NO_PLAYER = "A marker is a debt. Write the card of the player who owes it."


class BuyInForm(ShiftPaperForm):
    amount = AmountField(label="Amount")
    player = player_field(
        "Player", required=False, help_text="Their card, or find them by name. A marker needs it."
    )
    tender = one_of("Paid with", {"cash": "Cash", "marker": "Marker"})

    def clean(self) -> None:
        super().clean()
        if is_nameless_marker(self.cleaned_data):
            self.add_error("player", NO_PLAYER)


class MakeGoodForm(ShiftPaperForm):
    table = table_choice("From the tray of table")


def is_nameless_marker(entry: Mapping[str, Any]) -> bool:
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
        warned=Exchange(kind=Exchange.Kind.BUY_IN, table=table, shift=shift),
    )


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
    wager, rider = wager_name(finding.seat or 0, finding.rider).lower(), rider_of(finding)
    # A tip's player is who bet it, and not who wins it.
    payee = "the dealer" if rider and rider.kind == "tip" else finding.player or wager
    return act(
        request,
        actor,
        MakeGoodForm,
        lambda form, by: exchanges.make_good(finding, form.read(exchanges.MakeGood), by=by),
        title=f"Pay {money(finding.amount)} to {payee}",
        intro=format_html("{}: {} The finding stays on record.", link, finding.detail),
        submit="Make it good",
        form_kwargs={"table": finding.table, "named": None},
        back=table_page(finding.table),
        done=lambda paid: format_html(
            "{} It is for {} of {}. {}", in_words(paid), wager, link, late_notice(paid.shift)
        ),
    )
