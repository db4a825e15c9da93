"""Every deal of six decks, through the pay code, gives each bet's published house edge."""

from fractions import Fraction
from itertools import product

import pytest

from tables.blackjack.cards import VALUE, pack_of
from tables.blackjack.rules import resolve

DECKS = 6
PACK = pack_of("standard")
SHOE = DECKS * len(PACK)


def deals(table):
    """The seat's cards, the up card, whether the dealer has a natural, and in how many ways that comes."""
    for first, second in product(PACK, repeat=2):
        ways = DECKS * (DECKS - (first == second))
        if table.uses_up_card:
            for up in PACK:
                yield first, second, up, False, ways * (DECKS - (up == first) - (up == second))
        else:
            values = [VALUE[first], VALUE[second]]
            naturals = 2 * (4 * DECKS - values.count(1)) * (16 * DECKS - values.count(10))
            yield first, second, PACK[0], True, ways * naturals
            yield first, second, PACK[0], False, ways * ((SHOE - 2) * (SHOE - 3) - naturals)


@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("perfect_pairs", "6.11"),
        ("21+3", "4.62"),
        ("lucky_ladies", "24.71"),
        ("match_the_dealer", "4.06"),
        ("royal_match", "6.67"),
    ],
)
def test_house_edge(name, percent):
    table = resolve("shoe", {"side_bets": {name: {}}}).side_bets.offered()[name]
    net = staked = 0
    for *cards, ways in deals(table):
        line = table.winning_line(*cards)
        net += ways * (line.odds if line else -1)
        staked += ways
    assert round(Fraction(-100 * net, staked), 2) == Fraction(percent)
