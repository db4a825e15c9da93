"""Who is kept on an earlier minimum in a shift: now, at an earlier time, and under which cards."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from tables.blackjack.kept import Kept
from tables.journal.bettors import Cards
from tables.journal.kinds import RecordKind
from tables.journal.payloads.limits import MinimumsKept
from tables.journal.records import read_record
from tables.models import Record, Shift
from tables.values.money import Amount
from tables.values.players import card_key


def as_stored(kept: Iterable[Kept]) -> dict[str | None, Any]:
    """For `Shift.kept`."""
    return {card_key(each.player): {"player": each.player, "min_bet": int(each.min_bet)} for each in kept}


def kept_in(stored: dict[str, Any] | None) -> list[Kept]:
    return [Kept(each["player"], Amount(each["min_bet"])) for _, each in sorted((stored or {}).items())]


def kept_over_time(shift: Shift) -> list[tuple[datetime, list[Kept]]]:
    """Who was kept from each moment on. At the opener it is nobody."""
    changes: list[tuple[datetime, list[Kept]]] = [(shift.opened_at, [])]
    if shift.kept is not None:
        records = Record.objects.filter(subject=shift.id, kind=RecordKind.MINIMUMS_KEPT).order_by("number")
        for record in map(read_record, records.values_list("body", flat=True)):
            assert isinstance(record.data, MinimumsKept), "only this kind was asked for"
            changes.append((record.time, record.data.kept))
    return changes


def cards_of_player(player: str, cards: Cards) -> list[str]:
    return cards.get(card_key(player) or "", [player])


def under_every_card(kept: Iterable[Kept], cards: Cards, min_bet: int) -> tuple[Kept, ...]:
    """For a round's opening, which cannot know who will bet yet. It leaves out those whom `min_bet` suits anyway."""
    return tuple(
        dict.fromkeys(
            Kept(card, each.min_bet)
            for each in kept
            if each.min_bet < min_bet
            for card in cards_of_player(each.player, cards)
        )
    )
