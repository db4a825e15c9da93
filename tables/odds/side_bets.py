"""Each side bet's house edge, by running every deal of a full shoe through the code that pays it."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import perm, prod

from tables.blackjack.cards import VALUE, pack_of
from tables.blackjack.pay_tables import Line
from tables.blackjack.rules import Rules
from tables.blackjack.side_bets import OnDealersHand, OnFirstCards, SideBet
from tables.odds.dealer import dealer_hands
from tables.odds.hands import counts_of

# The line that a deal wins, and in how many ways that deal comes about.
Deals = Iterator[tuple[Line | None, int]]

_LOST = Fraction(-1)


def side_bet_odds(rules: Rules, table: SideBet) -> tuple[float, float]:
    """The house edge, and the variance of a bet of one."""
    if isinstance(table, OnDealersHand):
        deals = _dealers_hands(rules, table)
    else:
        assert isinstance(table, OnFirstCards)
        deals = _first_cards(rules, table)
    ways: Counter[Fraction] = Counter()
    for line, count in deals:
        ways[line.odds if line else _LOST] += count
    mean, square = (
        sum(result**power * count for result, count in ways.items()) / ways.total() for power in (1, 2)
    )
    return float(-mean), float(square - mean**2)


def _first_cards(rules: Rules, table: OnFirstCards) -> Deals:
    """Of all the ways in which four cards can leave the shoe."""
    pack, decks = pack_of(rules.pack), rules.decks
    size, of_value = decks * len(pack), Counter(VALUE[card] for card in pack * decks)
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
            yield table.winning_line(first, second, up, natural), dealt * count


def _dealers_hands(rules: Rules, table: OnDealersHand) -> Deals:
    """Of all the orders of the shoe. He always plays his hand out, so the players' cards change nothing."""
    shoe = counts_of(*(VALUE[card] for card in pack_of(rules.pack) * rules.decks))
    for drawn, orders, hand in dealer_hands((), rules.dealer_hits_soft_17):
        yield table.winning_line(hand), orders * prod(map(perm, shoe, drawn)) * perm(sum(shoe) - hand.counted)
