from random import Random

import pytest

from tables.blackjack.cards import Card
from tables.blackjack.events import Bet, Event, Shuffle
from tables.blackjack.pack import count_round
from tables.blackjack.rules import PRESETS
from tables.blackjack.simulator import Dealer
from tables.blackjack.strategy import basic_strategy
from tables.values import codec
from tables.values.money import Stake
from tests.tables.blackjack.random_play import begin, random_opening, random_rules

FULL_TABLE = {"bets": [Bet(seat, Stake(10_00)) for seat in range(1, 8)]}


def dealt(dealer, opening, rounds, *, heed_cut_card=True):
    """Each round's events, and what a recorder that counts the shoe finds in them."""
    seen = {}
    for _ in range(rounds):
        if heed_cut_card and dealer.needs_shuffle:
            dealer.shuffle()
            seen = {}
        events = codec.decode(codec.encode(dealer.deal_round(**opening)), list[Event])
        play = begin(dealer.rules, opening)
        for event in events:
            play.apply(event)
        assert all(seat.paid is not None for seat in play.view().seats)
        seen, impossible = count_round(dealer.rules, seen, play)
        yield events, [finding.code for finding in play.findings() + impossible]


def test_a_faultless_dealer_gets_no_finding_under_any_rules():
    rng = Random(1)
    for _ in range(100):
        rules = random_rules(rng)
        rounds = dealt(Dealer(rules, rng, insure_rate=0.3), random_opening(rng, rules), 15)
        assert [codes for _, codes in rounds if codes] == []


def test_a_shoe_that_runs_out_is_shuffled_in_mid_round():
    rounds = list(dealt(Dealer(PRESETS["single_deck"], Random(2)), FULL_TABLE, 20, heed_cut_card=False))
    assert any(Shuffle() in events for events, _ in rounds)
    assert not any(codes for _, codes in rounds)


def test_every_error_is_found_and_each_kind_comes_up():
    found = [codes for _, codes in dealt(Dealer(PRESETS["shoe"], Random(3), error_rate=1), FULL_TABLE, 100)]
    assert all(len(codes) == 1 for codes in found)
    assert {codes[0] for codes in found} == {
        "overpaid",
        "underpaid",
        "dealer_stood_early",
        "dealer_overdrew",
    }


def test_one_seed_deals_the_same_rounds():
    first, second = (
        list(dealt(Dealer(PRESETS["shoe"], Random(4), error_rate=0.2), FULL_TABLE, 9)) for _ in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("preset", "cards", "dealer", "allowed", "action"),
    [
        ("shoe", "T 6", "T ??", "hit stand", "hit"),
        ("shoe", "T 6", "T ??", "hit stand surrender", "surrender"),
        ("shoe", "T 2", "4", "hit stand", "stand"),
        ("shoe", "8 8", "A", "hit stand split", "split"),
        ("european", "8 8", "A", "hit stand split", "hit"),
        ("shoe", "9 9", "7", "hit stand split", "stand"),
        ("shoe", "A 7", "6", "hit stand double", "double"),
        ("shoe", "A 7", "6", "hit stand", "stand"),
        ("double_exposure", "T 9", "T T", "hit stand", "hit"),
    ],
)
def test_basic_strategy_takes_the_best_decision_allowed(preset, cards, dealer, allowed, action):
    hands = ([Card.parse(card) for card in hand.split()] for hand in (cards, dealer))
    assert basic_strategy(PRESETS[preset], *hands, allowed.split()) == action
