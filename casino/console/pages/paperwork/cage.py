"""The cage's page, with its forms for selling, redeeming, issuing and withdrawing chips."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from casino.console.forms.base import FilterForm
from casino.console.forms.fields import AmountField, ChipsField, DayField, any_of, player_field
from casino.console.forms.paperwork import PaperForm
from casino.console.pages.paperwork.exchanges import in_words
from casino.console.pages.paperwork.slips import slips_to_sign
from casino.console.site.actions import act
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import money
from casino.resources.exchanges import EXCHANGES, MARKERS, ExchangeFilters
from casino.staff.rights import Right
from tables.accounting.chip_position import chip_position
from tables.actors import Actor
from tables.books import exchanges
from tables.books.exchange_kinds import about
from tables.books.exchanges import Kind
from tables.models import Exchange, Marker

MARKERS_AT_MOST = 10


class DealForm(PaperForm):
    amount = AmountField(label="Amount")
    player = player_field(
        "Player", required=False, help_text="Their card, or find them by name. For the cash log."
    )


class StockForm(PaperForm):
    chips = ChipsField(label="Chips", error_messages={"required": "Write how many chips there are."})


class EntrySearch(FilterForm):
    gaming_day = DayField(label="Gaming day")
    kind = any_of("Kind", {kind.value: about(kind).title for kind in Kind if about(kind).at_the_cage})
    player = player_field("Player")


@page("cage", Right.READ_CAGE)
def cage(request: HttpRequest, actor: Actor) -> HttpResponse:
    today = vars(request)["house"].gaming_day(timezone.now())
    search = EntrySearch({"gaming_day": today, **request.GET.dict()})
    found = listed(
        request, search, ExchangeFilters, lambda query: EXCHANGES.matching(actor, query).filter(table=None)
    )
    owed = MARKERS.visible(actor).filter(status__in=(Marker.Status.IN_PIT, Marker.Status.IN_CAGE))
    context = {
        "title": "Cage",
        "position": chip_position(),
        "to_sign": slips_to_sign(actor),
        # Those still in the pit come first, the oldest on top.
        "markers": [
            MARKERS.present(row, actor) for row in owed.order_by("-status", "number")[:MARKERS_AT_MOST]
        ],
        "markers_owed": owed.count(),
        "entries": [(each, about(each.kind).title, Right.RUN_CAGE.held_by(actor)) for each in found["rows"]],
    }
    return render(request, "console/cage/cage.html", found | context)


def _window(
    request: HttpRequest,
    actor: Actor,
    form: type[PaperForm],
    do: Callable[[PaperForm, Actor], Exchange],
    title: str,
    intro: str,
    warned: Exchange | None = None,
) -> HttpResponse:
    return act(
        request,
        actor,
        form,
        do,
        title=title,
        intro=intro,
        submit=title,
        back=reverse("cage"),
        done=in_words,
        warned=warned,
    )


@page("cage/redeem", Right.RUN_CAGE)
def redeem_chips(request: HttpRequest, actor: Actor) -> HttpResponse:
    def redeem(form: PaperForm, by: Actor) -> Exchange:
        deal, held = form.read(exchanges.CageDeal), max(chip_position().outstanding, 0)
        # Play that is not recorded leaves patrons with more than the books say, so a little more is no slip.
        if deal.amount > 2 * held:
            form.confirm(
                "more_than_held",
                f"{money(deal.amount)} is far more than the {money(held)} in chips that all patrons hold"
                " by the books. Check the amount.",
                yes=f"Yes, {money(deal.amount)} in chips came in",
            )
        return exchanges.redeem_chips(deal, by=by)

    warned = Exchange(kind=Kind.REDEMPTION, tender="chips")
    return _window(
        request, actor, DealForm, redeem, "Redeem chips", "Chips come in, and cash goes out.", warned
    )


@page("cage/sell", Right.RUN_CAGE)
def sell_chips(request: HttpRequest, actor: Actor) -> HttpResponse:
    def sell(form: PaperForm, by: Actor) -> Exchange:
        return exchanges.sell_chips(form.read(exchanges.CageDeal), by=by)

    warned = Exchange(kind=Kind.PURCHASE, tender="cash")
    return _window(request, actor, DealForm, sell, "Sell chips", "Cash comes in, and chips go out.", warned)


@page("cage/issue", Right.RUN_CAGE)
def issue_chips(request: HttpRequest, actor: Actor) -> HttpResponse:
    def issue(form: PaperForm, by: Actor) -> Exchange:
        return exchanges.change_stock(Kind.ISSUE, form.read(exchanges.ChipStock), by=by)

    intro = "New chips, or chips from reserve. The first time, include those that are in the trays already."
    return _window(request, actor, StockForm, issue, "Put chips into service", intro)


@page("cage/withdraw", Right.RUN_CAGE)
def withdraw_chips(request: HttpRequest, actor: Actor) -> HttpResponse:
    def withdraw(form: PaperForm, by: Actor) -> Exchange:
        return exchanges.change_stock(Kind.WITHDRAWAL, form.read(exchanges.ChipStock), by=by)

    intro = "Chips that leave the cage to be destroyed or kept in reserve."
    return _window(request, actor, StockForm, withdraw, "Take chips out of service", intro)
