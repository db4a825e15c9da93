"""Simulated players for the inference's benchmark. They play the simulator's chart, and leave it in set ways."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tables.blackjack.cards import VALUE, Card, count
from tables.blackjack.rules import Rules
from tables.blackjack.strategy import basic_strategy
from tables.blackjack.views import Action
from tables.odds.advice import advisor_for


class Turn(NamedTuple):
    """`chart` is the chart's decision, and `others` are the rest of those allowed."""

    rules: Rules
    cards: Sequence[Card]
    up: Card
    chart: Action
    others: list[Action]


# What a player might do in place of the chart's decision.
Departure = Callable[[Turn], list[Action]]


def close_calls(turn: Turn, costing: float = 0.15) -> list[Action]:
    """The next best decision, where it costs less than that share of the bet."""
    values = advisor_for(turn.rules).values([VALUE[card] for card in turn.cards], (VALUE[turn.up],))
    second = max(turn.others, key=lambda action: values.get(action, -9))
    return [second] if values.get(turn.chart, 9) - values.get(second, -9) < costing else []


def closest_calls(turn: Turn) -> list[Action]:
    return close_calls(turn, 0.05)


def habits(turn: Turn) -> list[Action]:
    """The mistakes that are common at a table, whatever they cost."""
    (total, soft), up = count(turn.cards), count([turn.up])[0]
    tempting: dict[Action, bool] = {
        "stand": 17 <= total <= 18 if soft else total >= 14 or (turn.chart == "split" and total >= 12),
        "hit": (turn.chart in ("double", "split") and total < 17) or (not soft and 12 <= total <= 14),
        "double": 8 <= total <= 11 or (soft and total <= 19 and up <= 6),
        "split": total < 20 or up in (5, 6),
    }
    return [action for action in turn.others if tempting.get(action)]


def anything(turn: Turn) -> list[Action]:
    """Any other decision that the rules allow, such as a double on 20."""
    return turn.others


def splits(turn: Turn) -> list[Action]:
    return [action for action in turn.others if action == "split"]


class Player:
    """A `Strategy` that leaves the chart in a share of all its decisions, as far as `departure` gives it the chance."""

    def __init__(self, departure: Departure, share: float, rng: Random) -> None:
        self._departure, self._share, self._rng = departure, share, rng
        self.decisions = self.departures = self._chances = 0

    def __call__(
        self, rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], allowed: Sequence[Action]
    ) -> Action:
        chart = basic_strategy(rules, cards, dealer, allowed)
        others = [action for action in allowed if action != chart]
        instead = self._departure(Turn(rules, cards, dealer[0], chart, others)) if others else []
        self.decisions += 1
        self._chances += bool(instead)
        if not instead or self._rng.random() >= self._share * self.decisions / self._chances:
            return chart
        self.departures += 1
        return self._rng.choice(instead)
