from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from tables.blackjack.cards import Card
from tables.blackjack.events import Bet, Event, Rider, Shuffle, is_marked
from tables.blackjack.pack import count_round
from tables.blackjack.rules import PRESETS
from tables.blackjack.simulator import DECISIONS, Dealer
from tables.blackjack.strategy import basic_strategy
from tables.values import codec
from tables.values.money import Stake
from tests.tables.blackjack.random_play import begin, random_opening, random_rules

FULL_TABLE = {"bets": [Bet(seat, Stake(10_00)) for seat in range(1, 8)]}
RIDERS = (Rider("back", Stake(20_00), "P-2"), Rider("tip", Stake(1_00)))
WITH_RIDERS = {"bets": [Bet(seat, Stake(10_00), riders=RIDERS) for seat in (1, 3, 4)]}
MISDEALS = {"rule_breach", "extra_card", "missing_card", "dealt_out_of_order"}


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
        assert all(wager.paid is not None for wager in play.view().wagers)
        seen, impossible = count_round(dealer.rules, seen, play)
        yield events, [finding.code for finding in play.findings() + impossible]


def test_a_faultless_dealer_gets_no_finding_under_any_rules():
    rng = Random(1)
    for _ in range(100):
        rules = random_rules(rng)
        dealer = Dealer(rules, rng, insure_rate=0.3, even_money_rate=0.5, follow_rate=0.5)
        rounds = dealt(dealer, random_opening(rng, rules), 15)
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


def test_each_misdeal_is_marked_and_is_the_one_finding_under_any_rules():
    rng, found = Random(5), Counter()
    for _ in range(60):
        rules = random_rules(rng)
        dealer = Dealer(rules, rng, misdeal_rate=1, insure_rate=0.3, even_money_rate=0.5, follow_rate=0.5)
        for events, codes in dealt(dealer, random_opening(rng, rules), 10):
            # A dealer who has no hole card cannot check it.
            if codes == ["dealt_out_of_order", "missed_natural"]:
                codes.pop()
            assert len(codes) == sum(map(is_marked, events)) <= 1
            found.update(codes)
    assert set(found) == MISDEALS
    assert found.total() > 550


@pytest.mark.parametrize(
    ("rate", "followers"), [(0, {None}), (0.5, {None, (1,), (2,), (1, 2)}), (1, {(1, 2)})]
)
def test_riders_follow_each_kind_of_decision_at_their_rate(rate, followers):
    dealer = Dealer(PRESETS["shoe"], Random(6), insure_rate=0.5, even_money_rate=1, follow_rate=rate)
    events = [event for events, _ in dealt(dealer, WITH_RIDERS, 200) for event in events]
    followed = [event for event in events if hasattr(event, "followed_by")]
    assert {type(event).__name__ for event in followed} == {"Double", "Split", "Insure", "EvenMoney"}
    assert {event.followed_by for event in followed} == followers


def test_what_is_free_is_taken_by_the_seat_and_all_its_riders():
    rules, taken = PRESETS["free_bet"], set()
    for events, _ in dealt(Dealer(rules, Random(7)), WITH_RIDERS, 60):
        play = begin(rules, WITH_RIDERS)
        for event in events:
            if (step := play.expects()).free:
                assert event == DECISIONS[step.free[0]](step.to, None, followed_by=step.riders)
                taken.add(step.free[0])
            play.apply(event)
    assert taken == {"double", "split"}


def test_a_seed_deals_the_rounds_that_it_always_did():
    """The demo's leads and the published measurements rest on it."""
    dealer = Dealer(PRESETS["shoe"], Random(4), error_rate=0.2, insure_rate=0.3)
    rounds = [events for events, _ in dealt(dealer, FULL_TABLE, 40)]
    assert sha256(codec.encode(rounds)).hexdigest()[:16] == "8e92ae5fe6af7f45"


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
