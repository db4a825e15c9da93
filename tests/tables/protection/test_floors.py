"""Seeded floors, a small part of what `benchmarks.protection` measures."""

import pytest

from benchmarks.protection import PLANTS, false_leads, rounds_to_find
from tables.protection.running_scores import LEAD_AT, Watch


@pytest.mark.parametrize("plant", PLANTS)
def test_what_is_planted_among_honest_play_is_found(plant):
    assert rounds_to_find(plant, seed=0)


@pytest.mark.long
def test_honest_play_with_progressions_and_mistakes_is_not_flagged():
    assert false_leads(tables=6, shoes=25) == {}


def test_a_long_honest_past_delays_a_lead_only_a_little():
    watch = Watch()
    for _ in range(1000):
        watch.add(0.5, [])
    looks = next(look for look in range(1, 99) if watch.add(2, []) or watch.strength >= LEAD_AT)
    assert (looks, watch.sample) == (29, 29)
