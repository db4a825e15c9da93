"""Players who stay on an earlier minimum after the table's was raised."""

from collections.abc import Iterable

from msgspec import Struct

from tables.values.money import Amount
from tables.values.players import card_key


class Kept(Struct, frozen=True):
    """A player, or one of a patron's cards, and the least that they may bet."""

    player: str
    min_bet: Amount


def minimum_for(player: str | None, kept: Iterable[Kept], min_bet: int) -> int:
    """Being kept never asks more of a player than the table's `min_bet` does."""
    key = card_key(player)
    return min([min_bet, *(each.min_bet for each in kept if card_key(each.player) == key)])
