"""The house edge and the strategy chart: one seat, a full shoe, best play by the cards in the hand, no insurance."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

from tables.blackjack.rules import Rules
from tables.odds.advice import advisor_for
from tables.odds.hands import VALUES, Ints, all_hands, counts_of

PAIRS = list(combinations_with_replacement(VALUES, 2))


class Solved(NamedTuple):
    """`chart` gives the best first choice for each kind of hand against each kind of dealer's hand."""

    house_edge: float
    chart: dict[str, dict[str, str]]


def solve(rules: Rules) -> Solved:
    advisor = advisor_for(rules)
    full = advisor.full
    contexts: list[tuple[int, ...]] = [*PAIRS] if rules.hole_card == "exposed" else [(up,) for up in VALUES]
    player = 0.0
    cells: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for known in contexts:
        shoe = full - counts_of(*known)
        choices = advisor.choices(known)
        for cards in PAIRS:
            if not (chance := _chance(full, known) * _chance(shoe, cards)):
                continue
            natural = float(choices.natural[all_hands().place[counts_of(*cards)]])
            if cards == (1, 10):
                player += chance * _natural_pays(rules) * (1 - natural * (rules.natural_tie == "push"))
                continue
            options = advisor.values(cards, known)
            player += chance * max(options.values())
            for action, value in options.items() if known != (1, 10) else ():
                cells[_name(cards, pairs=rules.max_hands > 1), _name(known, pairs=False)][action] += (
                    chance * value
                )
    chart: dict[str, dict[str, str]] = {}
    for hand, dealer in sorted(cells, key=lambda cell: tuple(map(_order, cell))):
        chart.setdefault(hand, {})[dealer] = max(cells[hand, dealer].items(), key=lambda each: each[1])[0]
    return Solved(-player, chart)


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


def _name(cards: tuple[int, ...], *, pairs: bool) -> str:
    if len(cards) == 1:
        return "A" if cards[0] == 1 else str(cards[0])
    if pairs and cards[0] == cards[1]:
        return f"pair {_name(cards[:1], pairs=False)}"
    return f"soft {sum(cards) + 10}" if 1 in cards else f"hard {sum(cards)}"


def _order(name: str) -> tuple[int, int]:
    kind, _, number = name.rpartition(" ")
    return ["", "hard", "soft", "pair"].index(kind), 11 if number == "A" else int(number)
