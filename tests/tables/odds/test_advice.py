import numpy as np
import pytest

from tables.blackjack.cards import VALUE
from tables.blackjack.rules import resolve
from tables.odds.advice import Advisor, advisor_for
from tables.odds.hands import counts_of
from tests.tables.odds.brute_force import brute_force

SMALL_SHOE = "AAA" + "2" * 2 + "6" * 5 + "8" * 5 + "T" * 12
FREE = {"dealer_22": "push", "free_doubles": "9-11", "free_splits": "except_tens"}
RESCUES = {"double_rescue": "last_double", "max_doubles": 2}


def computed_and_forced(settings, shoe, hand, up):
    rules = resolve("shoe", {"hole_card": "none", "max_hands": 2} | settings)
    advisor = Advisor(rules)
    advisor.full = np.array(counts_of(*(VALUE[card] for card in shoe)))
    return advisor.values([VALUE[card] for card in hand], (VALUE[up],)), brute_force(rules, shoe, hand, up)


@pytest.mark.parametrize(
    ("settings", "hand", "up"),
    [
        ({"dealer_22": "push", "player_21_wins": True, "ties": "dealer"}, "68", "6"),
        ({"dealer_22": "push", "charlie": 5}, "A2", "2"),
        (FREE | {"natural_takes": "all"}, "28", "T"),
        (FREE | RESCUES | {"natural_takes": "busted_plus_one"}, "28", "A"),
        (RESCUES | {"natural_takes": "original_and_busted"}, "26", "T"),
        ({"surrender": "not_against_ace"}, "6T", "T"),
        ({"surrender": "not_against_ace"}, "6T", "A"),
        ({"double_on": "11"}, "28", "6"),
        ({"double_on": "9-11", "doubled_ace_counts_one": True, "free_doubles": "9-11"}, "A8", "6"),
        (RESCUES | {"double_on": "any_cards", "doubled_ace_counts_one": True}, "A2", "6"),
    ],
)
def test_each_choice_is_worth_what_the_engine_pays_over_every_deal(settings, hand, up):
    computed, forced = computed_and_forced(settings, SMALL_SHOE, hand, up)
    assert computed == pytest.approx(forced, abs=1e-9)


@pytest.mark.long
@pytest.mark.parametrize(
    "settings",
    [
        {"natural_takes": "busted_plus_one"},
        {"natural_takes": "original_and_busted"},
        FREE,
        FREE | {"natural_takes": "busted_plus_one"},
    ],
)
def test_a_split_is_worth_what_the_engine_pays_over_every_deal(settings):
    """The shoe is large, since the brute force also plays the second hand by the cards of the first."""
    shoe = "A" + "4" * 40 + "7" * 200 + "T" * 60
    computed, forced = computed_and_forced(settings | {"double_on": "11"}, shoe, "77", "A")
    assert computed == pytest.approx(forced, abs=1e-4)


@pytest.mark.parametrize("value", [1, 2, 8, 9])
def test_a_rough_split_value_is_near_the_exact_one(value):
    advisor = advisor_for(resolve("shoe", {}))
    assert advisor.rough_split_value(value, (7,)) == pytest.approx(advisor.split_value(value, (7,)), abs=0.03)
