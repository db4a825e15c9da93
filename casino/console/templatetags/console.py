"""Filters and tags for every page. They are built in, so templates need no `load`."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django import template
from django.db.models import Prefetch, prefetch_related_objects
from django.urls import reverse
from django.urls.converters import UUIDConverter
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from casino.audit.reports.cell_text import UNKNOWN, as_label, cell_text
from casino.audit.reports.documents import Cell, ColumnKind
from casino.console.drawings.cards import card_svg
from tables.blackjack.cards import CARDS
from tables.blackjack.views import RoundView
from tables.books.mending import can_be_corrected
from tables.models import Exchange, Finding, Round
from tables.values.gaming_day import is_plausible
from tables.values.players import card_key

register = template.Library()


@register.filter
def cell(value: Cell, kind: ColumnKind) -> str:
    return cell_text(value, kind, timezone.get_current_timezone())


@register.filter
def money(cents: int | None) -> str:
    """`-125000` as a minus sign and 1,250.00; a dash for what is not known."""
    return cell(cents, "money")


@register.filter
def brief(cents: int | None) -> str:
    """An amount without `.00`, for bets and limits."""
    return money(cents).removesuffix(".00")


@register.filter
def signed(cents: int | None) -> SafeString:
    """A gain or a loss, with its sign and colour."""
    tone = "gain" if cents and cents > 0 else "loss" if cents else "level"
    return format_html('<span class="{}">{}{}</span>', tone, "+" if tone == "gain" else "", money(cents))


@register.filter
def chance(share: float) -> str:
    """Rounded down, so that nothing doubtful reads as certain."""
    tenths = int(share * 1000 + 1e-6)
    if tenths < 1:
        return "under 0.1%"
    return f"{tenths // 10 if 10 <= tenths < 990 else tenths / 10:g}%"


@register.filter
def with_rounds(findings: Iterable[Finding]) -> list[Finding]:
    """Each with as much of its round as `rounds/marks.html` needs, in one query."""
    listed = list(findings)
    prefetch_related_objects(listed, Prefetch("round", Round.objects.only("inferred_json", "assumed")))
    return listed


@register.filter
def when(moment: datetime | None) -> str:
    return cell(moment, "time")


@register.filter
def clock(moment: datetime | None) -> str:
    if moment is None:
        return UNKNOWN
    return f"{timezone.localtime(moment):%H:%M:%S}" if is_plausible(moment) else f"year {moment.year}"


@register.filter
def words(code: object) -> str:
    return as_label(str(code))


@register.filter
def without_ids(address: str) -> str:
    return re.sub(UUIDConverter.regex, "…", address, flags=re.IGNORECASE)


@register.filter
def correctable(exchange: Exchange) -> bool:
    return can_be_corrected(exchange)


@register.filter
def card(value: str) -> SafeString:
    return mark_safe(card_svg(CARDS[value]))


@register.simple_tag(takes_context=True)
def player_link(context: template.Context, player: str | None, nobody: str = "\N{EN DASH}") -> str:
    """A player as it was recorded, which leads to the patron. Whose card it is, is looked up only on a tap."""
    may = context.get("may") or {}
    if not (player and card_key(player) and may.get("READ_PATRONS")):
        return player or nobody
    address = f"{reverse('card_holder')}?{urlencode({'card': player})}"
    return format_html('<a class="to-patron" href="{}">{}</a>', address, player)


@register.inclusion_tag("console/felt.html")
def felt(view: RoundView | None, seats: int = 7) -> dict[str, Any]:
    """The table as the players see it, with seat 1 on the right."""
    playing = {seat.seat: seat for seat in view.seats} if view else {}
    extra = view.extra_cards if view else ()
    places = [
        {
            "number": number,
            "seat": playing.get(number),
            "extra": [each.card for each in extra if each.seat == number],
            "rise": round(abs(number - (seats + 1) / 2) * 6 / max(seats - 1, 6)),
        }
        for number in range(max(seats, *playing, *(each.seat for each in extra), 1), 0, -1)
    ]
    return {"view": view, "places": places, "next": view.next if view else None}
