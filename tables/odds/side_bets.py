"""Each side bet's house edge, by running every deal of a full shoe through the code that pays it."""

from collections import Counter
from fractions import Fraction
from itertools import product

from tables.blackjack.cards import VALUE, pack_of
from tables.blackjack.rules import Rules
from tables.blackjack.side_bets import OnFirstCards, SideBet


def side_bet_odds(rules: Rules, table: SideBet) -> tuple[float, float]:
    """The house edge, and the variance of a bet of one."""
    assert isinstance(table, OnFirstCards)
    pack, decks = pack_of(rules.pack), rules.decks
    size, of_value = decks * len(pack), Counter(VALUE[card] for card in pack * decks)
    # In how many ways, of all that four cards can leave the shoe in, each result comes about.
    ways: Counter[Fraction] = Counter()
    for first, second in product(pack, repeat=2):
        dealt = decks * (decks - (first == second))
        if table.uses_up_card:
            cases = [(up, False, max(decks - (up == first) - (up == second), 0) * (size - 3)) for up in pack]
        else:
            aces, tens = (of_value[value] - [VALUE[first], VALUE[second]].count(value) for value in (1, 10))
            cases = [
                (pack[0], True, 2 * aces * tens),
                (pack[0], False, (size - 2) * (size - 3) - 2 * aces * tens),
            ]
        for up, natural, count in cases:
            line = table.winning_line(first, second, up, natural)
            ways[line.odds if line else _LOST] += dealt * count
    mean, square = (
        sum(result**power * count for result, count in ways.items()) / ways.total() for power in (1, 2)
    )
    return float(-mean), float(square - mean**2)


_LOST = Fraction(-1)
