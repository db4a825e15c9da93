"""The house edge and the strategy chart: one seat, a full shoe, best play by the cards in the hand, no insurance."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from tables.blackjack.rules import Rules
from tables.odds.advice import Advisor, Known, advisor_for
from tables.odds.chart import Chart
from tables.odds.hands import VALUES, Ints, counts_of
from tables.odds.splitting import matching, most_hands

PAIRS = list(combinations_with_replacement(VALUES, 2))


class Solved(NamedTuple):
    """`free_hand_chart` is for the new hand of a free split, and is empty in a game that has none."""

    house_edge: float
    chart: dict[str, dict[str, str]]
    free_hand_chart: dict[str, dict[str, str]]


def solve(rules: Rules) -> Solved:
    advisor = advisor_for(rules)
    player, chart, free_hand_chart = 0.0, Chart(rules), Chart(rules)
    for known, cards, chance in _deals(advisor):
        # Of two exposed cards either may be the up card, which decides how a hand may surrender.
        orders = {known, known[::-1]}
        player += chance * sum(_worth(advisor, cards, order) for order in orders) / len(orders)
        if (1, 10) not in (cards, known):
            chart.add(cards, known, chance, advisor.values(cards, known[::-1]))
            _chart_free_hand(advisor, free_hand_chart, cards, known, chance)
    return Solved(-player, chart.rows(), free_hand_chart.rows())


def _deals(advisor: Advisor) -> Iterator[tuple[Known, Known, float]]:
    """The dealer's known cards, the seat's two, and their chance."""
    exposed = advisor.rules.hole_card == "exposed"
    contexts: list[Known] = [*PAIRS] if exposed else [(up,) for up in VALUES]
    for known in contexts:
        shown, shoe = _chance(advisor.full, known), advisor.full - counts_of(*known)
        for cards in PAIRS:
            if chance := shown * _chance(shoe, cards):
                yield known, cards, chance


def _worth(advisor: Advisor, cards: Known, known: Known) -> float:
    rules = advisor.rules
    if cards == (1, 10):
        return _natural_pays(rules) * (1 - advisor.natural(cards, known) * (rules.natural_tie == "push"))
    values = advisor.values(cards, known)
    unsplit = max(value for action, value in values.items() if action != "split")
    return unsplit + matching(rules, cards[0], 1) * (max(values.values()) - unsplit)


def _chart_free_hand(advisor: Advisor, chart: Chart, cards: Known, known: Known, chance: float) -> None:
    rules = advisor.rules
    if rules.free_splits == "none" or rules.max_hands == 1 or cards == (10, 10):
        return
    values = dict(advisor.values(cards, known, split=True, free=True))
    if cards == (1, 1) and not rules.hit_split_aces:
        values = {"stand": values["stand"]}
    if cards[0] == cards[1] and most_hands(rules, cards[0]) > 2:
        values["split"] = advisor.split_value(cards[0], known, free=True)
    if len(values) > 1:
        chart.add(cards, known, chance, values)


def _chance(shoe: Ints, cards: tuple[int, ...]) -> float:
    """Of the next one or two cards, in either order."""
    chance, left = float(len(set(cards))), shoe.copy()
    for value in cards:
        chance *= left[value - 1] / left.sum()
        left[value - 1] -= 1
    return max(float(chance), 0)


def _natural_pays(rules: Rules) -> float:
    usual = float(rules.natural_pays.ratio)
    # The ace of spades, with one of two jacks among the ten-value cards of a deck.
    black_jack = 1 / 4 * 2 / (12 if rules.pack == "spanish" else 16)
    return (
        usual + black_jack * (float(rules.black_jack_pays.ratio) - usual) if rules.black_jack_pays else usual
    )
