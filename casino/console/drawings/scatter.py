"""A scatter chart of a player's bets against the true count, laid out for an SVG of 640 by 300."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from tables.protection.running_scores import Point

LEFT, RIGHT, TOP, BOTTOM = 60, 625, 15, 255


def scatter(points: Sequence[Point]) -> dict[str, Any] | None:
    plotted = [(each.x, each.y, each.round) for each in points if each.x is not None and each.y is not None]
    if not plotted:
        return None
    reach = max(2 * ceil(max(abs(count) for count, _, _ in plotted) / 2), 2)
    highest = max(bet for _, bet, _ in plotted)

    def across(count: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * (count + reach) / (2 * reach))

    def up(bet: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * bet / highest)

    return {
        "dots": [(across(count), up(bet), round_, count, bet) for count, bet, round_ in plotted],
        "counts": [(across(count), count) for count in range(-reach, reach + 1, reach // 2)],
        "bets": [(up(highest * part / 4), f"{highest * part / 4:,.0f}") for part in range(5)],
    }
