"""Whose money is on the table in a round."""

from collections.abc import Iterable

from tables.blackjack.views import RoundView, WagerView
from tables.values.players import player_key


def by_player(view: RoundView) -> dict[str, list[WagerView]]:
    """Each named player's seats and back bets, by their key. A tip is the dealer's money, whoever put it down."""
    wagers: dict[str, list[WagerView]] = {}
    for wager in view.wagers:
        if wager.kind != "tip" and (player := player_key(wager.player)):
            wagers.setdefault(player, []).append(wager)
    return wagers


def names_in(views: Iterable[RoundView]) -> list[str]:
    """Every player as they were written, in order, with those who tipped."""
    return [wager.player for view in views for wager in view.wagers if wager.player]
