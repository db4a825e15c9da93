"""Which line of its pay table a side bet wins. Each takes the seat's first two cards."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tables.blackjack.cards import RANKS, Card, count
from tables.blackjack.pay_tables import (
    Line,
    LuckyLadies,
    MatchTheDealer,
    PayTable,
    PerfectPairs,
    RoyalMatch,
    TwentyOnePlusThree,
    best_line,
)

_STRAIGHTS = [set((RANKS + "A")[low : low + 3]) for low in range(12)]


def _perfect_pairs(table: PerfectPairs, first: Card, second: Card, up: Card, natural: bool) -> Line | None:
    if first[0] != second[0]:
        return None
    same_colour = (first[1] in "HD") == (second[1] in "HD")
    return best_line(table, (("identical", first == second), ("same_colour", same_colour), ("mixed", True)))


def _poker(table: TwentyOnePlusThree, first: Card, second: Card, up: Card, natural: bool) -> Line | None:
    ranks = {first[0], second[0], up[0]}
    flush, trips, straight = first[1] == second[1] == up[1], len(ranks) == 1, ranks in _STRAIGHTS
    made = (
        ("suited_trips", trips and flush),
        ("straight_flush", straight and flush),
        ("trips", trips),
        ("straight", straight),
        ("flush", flush),
    )
    return best_line(table, made)


def _lucky_ladies(table: LuckyLadies, first: Card, second: Card, up: Card, natural: bool) -> Line | None:
    if count((first, second))[0] != 20:
        return None
    queens = first == second == "QH"
    made = (
        ("queens_of_hearts_with_dealer_natural", queens and natural),
        ("queens_of_hearts", queens),
        ("identical", first == second),
        ("suited", first[1] == second[1]),
        ("any_20", True),
    )
    return best_line(table, made)


def _match(table: MatchTheDealer, first: Card, second: Card, up: Card, natural: bool) -> Line | None:
    matches = [card for card in (first, second) if card[0] == up[0]]
    lines = [
        line for card in matches if (line := best_line(table, (("suited", card == up), ("unsuited", True))))
    ]
    if not lines:
        return None
    return Line("+".join(sorted(line.name for line in lines)), sum((line.odds for line in lines), Fraction()))


def _royal_match(table: RoyalMatch, first: Card, second: Card, up: Card, natural: bool) -> Line | None:
    if first[1] != second[1]:
        return None
    return best_line(table, (("suited_king_queen", {first[0], second[0]} == {"K", "Q"}), ("suited", True)))


_LINES: dict[type[PayTable], Callable[[Any, Card, Card, Card, bool], Line | None]] = {
    PerfectPairs: _perfect_pairs,
    TwentyOnePlusThree: _poker,
    LuckyLadies: _lucky_ladies,
    MatchTheDealer: _match,
    RoyalMatch: _royal_match,
}


def winning_line(table: PayTable, first: Card, second: Card, up: Card, dealer_natural: bool) -> Line | None:
    """The line that the bet wins, or None if it loses. The cards that it uses must have suits."""
    return _LINES[type(table)](table, first, second, up, dealer_natural)


def uses_up_card(table: PayTable) -> bool:
    return isinstance(table, TwentyOnePlusThree | MatchTheDealer)
