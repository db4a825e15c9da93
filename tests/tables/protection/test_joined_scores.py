from itertools import product

import pytest

from tables.protection.running_scores import Watch, joined


@pytest.mark.parametrize(("independent", "alike"), [(True, False), (False, False), (False, True)])
def test_joining_two_cards_scores_leaves_honest_play_a_mean_of_one_at_most(independent, alike):
    """Over every way that three fair looks at each can go. With `alike` both cards saw the very same."""
    ways = list(product([0.1, 1.9], repeat=3))
    worth = []
    for pair in zip(ways, ways, strict=True) if alike else product(ways, ways):
        watches = [Watch(), Watch()]
        for watch, factors in zip(watches, pair, strict=True):
            for factor in factors:
                watch.add(factor, [])
        both = joined(watches, independent=independent)
        still_to_share = 1 / (both.looks + 1)
        worth.append(both.strength + still_to_share)
    assert 0.75 < sum(worth) / len(worth) < 1 + 1e-9
