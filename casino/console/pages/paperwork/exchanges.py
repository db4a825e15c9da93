"""Buy-ins, making a short payout good, and reversing an entry."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.fields import AmountField, code_field, one_of
from casino.console.forms.paperwork import PaperForm, ReasonForm
from casino.console.pages.paperwork.which_shift import (
    late_notice,
    named_shift,
    need_shift,
    refuse_early,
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
from tables.books import exchanges
from tables.books.exchange_kinds import about
from tables.errors import WrongState
from tables.models import Exchange


class BuyInForm(PaperForm):
    amount = AmountField(label="Amount")
    player = code_field("Player", required=False, help_text="Their card number or name, if it is known.")
    tender = one_of("Paid with", {"cash": "Cash", "marker": "Marker"})


class MakeGoodForm(PaperForm):
    table = code_field("From the tray of table", help_text="It must have an open shift.")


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
        lambda form, by: exchanges.buy_in(code, form.read(exchanges.BuyIn, shift=shift and shift.id), by=by),
        title=f"Buy-in at {code}",
        intro=late_notice(shift),
        submit="Log buy-in",
        initial={"tender": "cash", "player": request.GET.get("player")},
        form_kwargs={"late": bool(late_notice(shift))},
        back=table_page(table),
        done=in_words,
    )


@page("exchanges/<id:id>/reverse", Right.SERVE_PATRONS)
def reverse_exchange(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    exchange = EXCHANGES.get(actor, id=id)
    if exchange.reversed_at:
        refuse_early(request, "already_reversed", f"{exchange.reversed_by} has reversed this already.")
    place = exchange.table.code if exchange.table else "the cage"
    in_pit = exchange.table if Right.RUN_SHIFTS.held_by(actor) else None
    return act(
        request,
        actor,
        ReasonForm,
        lambda form, by: exchanges.reverse(exchange, form.read(exchanges.Reversal), by=by),
        title="Reverse an entry",
        intro=f"{in_words(exchange)} Entered by {exchange.by} at {place}, {when(exchange.at)}. It stays on record.",
        submit="Reverse it",
        back=table_page(in_pit) if in_pit else reverse("home"),
        done=f"Reversed. {in_words(exchange)} Enter the right one, if there is one.",
    )


@page("exchanges/make-good/<id:id>", Right.RUN_SHIFTS)
def make_good(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    finding = FINDINGS.get(actor, id=id)
    if finding.code != "underpaid" or finding.table is None:
        raise WrongState("not_underpaid", "Only a payout that was short can be made good.")
    if FINDINGS.present(finding, actor).made_good:
        refuse_early(request, "made_good", "This has been paid already. Nothing more is owed.")
    return act(
        request,
        actor,
        MakeGoodForm,
        lambda form, by: exchanges.make_good(finding, form.read(exchanges.MakeGood), by=by),
        title=f"Pay {money(finding.amount)} to {finding.player or f'seat {finding.seat}'}",
        intro=f"{finding.detail} The finding stays on record.",
        submit="Make it good",
        initial={"table": finding.table.code},
        back=table_page(finding.table),
        done=in_words,
    )
