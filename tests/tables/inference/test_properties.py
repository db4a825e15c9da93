"""Seeded rounds under random rules, read from their cards and compared with what the engine itself makes of them."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from tables.blackjack.dealer import dealer_hand
from tables.blackjack.events import Deal, Decision, EvenMoney, Insure, Peek, Settle, Surrender, Void
from tables.blackjack.play import CannotFollow
from tables.blackjack.simulator import DECISIONS
from tables.inference import players
from tables.inference.endings import PLAYS_OUT_ANYWAY
from tables.inference.readings import Evidence
from tables.inference.search import could_go_on, longest_round, read
from tests.tables.blackjack.random_play import (
    CARD_POOL,
    any_event,
    begin,
    expected_event,
    followed,
    random_opening,
    random_rules,
)

# Each rule set and up card costs a table of odds, so there are few rule sets and many rounds under each.
SEEDS = [2, *(pytest.param(seed, marks=pytest.mark.long) for seed in (0, 1, 13, 21))]


def dues(play):
    return {wager.key: wager.due for wager in play.view().wagers}


def settled(play, events):
    return play.after([*play.events, *events, Settle()])


def wild_events(rng, play):
    """The rest of the round, at random within the rules, without the `settle`."""
    play, before, offered = play.after(play.events), len(play.events), False
    while (step := play.expects(open=True)).expects != "settle" or (step.offers and not offered):
        if step.offers and not offered:
            offered = True
            for seat in play.view(open=True).seats:
                take_an_offer(rng, play, seat, step.offers)
        elif step.expects == "decision":
            decision = DECISIONS[rng.choice(step.allowed)](step.to, step.hand)
            play.apply(followed(rng, decision, step.riders))
        else:
            play.apply(Peek() if step.expects == "peek" else Deal(rng.choice(CARD_POOL)))
    return play.events[before:]


def take_an_offer(rng, play, seat, offers):
    offer = {"insure": Insure, "even_money": EvenMoney, "surrender": Surrender}[rng.choice(offers)]
    if rng.random() < 0.4 and not any(hand.doubles or len(hand.cards) != 2 for hand in seat.hands):
        with suppress(CannotFollow):
            play.apply(followed(rng, offer(seat.seat), [rider.rider for rider in seat.riders]))


def cards_of(events):
    return [Deal(event.card) for event in events if isinstance(event, Deal)]


def codes(play):
    return Counter((each.code, each.seat, each.rule) for each in play.findings())


def check_readings(play, evidence, inference, findings):
    readings = [inference.chosen, *inference.alternatives]
    for reading in readings:
        after = settled(play, reading.events)
        assert dues(after) == reading.due
        assert not codes(after) - findings
        assert [event for event in reading.events if isinstance(event, Deal)] == evidence.cards
        assert not Counter(evidence.keyed) - Counter(reading.events)
        assert evidence.wagered.items() <= {each.key: each.wagered for each in after.view().wagers}.items()
    chances = [reading.probability for reading in readings]
    assert chances == sorted(chances, reverse=True)
    assert 0 < sum(chances) < 1.000001
    assert len({tuple(reading.due.values()) for reading in readings}) == len(readings)


@pytest.mark.parametrize("seed", SEEDS)
def test_honest_payouts_are_explained_whatever_else_was_seen(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    for _ in range(25):
        empty = begin(rules, random_opening(rng, rules))
        events = wild_events(rng, empty)
        truth, known = settled(empty, events), rng.choice([0, rng.randrange(len(events) + 1)])
        play, rest = empty.after(events[:known]), events[known:]
        keying, recipients = rng.sample([1, 2, 3], rng.randrange(3)), recipients_of(truth)
        evidence = Evidence(
            [
                Deal(event.card, recipients[at] if rng.random() < 0.1 else None)
                for at, event in enumerate(rest, known)
                if isinstance(event, Deal)
            ],
            [event for event in rest if isinstance(event, Decision) and event.seat in keying],
            {each.key: each.wagered for each in truth.view().wagers if rng.random() < 0.3},
            dues(truth),
        )

        inference = read(play, evidence)

        assert inference.chosen.due == evidence.paid
        assert play.events == events[:known]
        check_readings(play, evidence, inference, codes(truth))
        check_readings(play, evidence, read(play, replace(evidence, paid={})), codes(truth))
        assert longest_round(play, evidence) == len(evidence.cards)


def recipients_of(play):
    dealt = {at: hand.seat for hand in play.state.hands for at in hand.dealt_at}
    return dealt | dict.fromkeys(play.state.dealer_at, "dealer")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_reading_follows_whatever_was_keyed_before_and_beside_it(seed):
    rng, found = Random(seed), 0
    rules = random_rules(rng)
    for _ in range(40):
        play = begin(rules, random_opening(rng, rules))
        for _ in range(rng.randrange(25)):
            event = any_event(rng, play) if rng.random() < 0.3 else expected_event(rng, play)
            if not isinstance(event, Settle | Void):
                with suppress(CannotFollow):
                    play.apply(event)
        keyed = [each for each in (any_event(rng, play) for _ in range(2)) if isinstance(each, Decision)]
        waiting = Evidence([Deal(rng.choice(CARD_POOL)) for _ in range(20)], keyed)
        count = longest_round(play, waiting)
        if count is None:
            continue
        evidence = replace(waiting, cards=waiting.cards[:count])

        inference = read(play, evidence)

        found += 1
        for reading in (inference.chosen, *inference.alternatives):
            assert dues(settled(play, reading.events)) == reading.due
        assert count == 20 or read(play, replace(waiting, cards=waiting.cards[: count + 1])) is None
    assert found > 5


def every_way(play, cards, weight=1.0):
    """By brute force on the engine: the dues of each reading with its weight, or None for one that needs a card more.

    No seat may be offered anything, and none has riders.
    """
    step = play.expects(open=True)
    if step.expects == "decision":
        hand = play.state.in_turn()
        for action, chance in players.players_of(play.rules).chances(play.state, hand).items():
            after = play.after([*play.events, DECISIONS[action](step.to, None)])
            yield from every_way(after, cards, weight * chance)
    elif step.expects == "peek":
        yield from every_way(play.after([*play.events, Peek()]), cards, weight)
    elif step.expects == "card" and cards:
        yield from every_way(play.after([*play.events, cards[0]]), cards[1:], weight)
    elif step.expects == "card":
        yield None, weight
    else:
        after = settled(play, [Deal(each.card, "dealer") for each in cards])
        dealer = dealer_hand(after.state)
        if "dealer_overdrew" in {each.code for each in after.findings()}:
            return
        if dealer.must_draw or not dealer.known:
            yield None, weight * PLAYS_OUT_ANYWAY
        if not cards:
            yield tuple(dues(after).values()), weight
        elif not dealer.must_draw or len(after.state.dealer) == 2:
            yield tuple(dues(after).values()), weight * PLAYS_OUT_ANYWAY


@pytest.mark.parametrize("seed", SEEDS)
def test_the_search_agrees_with_brute_force(seed):
    rng, compared = Random(seed), 0
    rules = random_rules(rng)
    while compared < 25:
        opening = random_opening(rng, rules)
        play = begin(rules, opening | {"bets": [replace(bet, riders=None) for bet in opening["bets"]]})
        while not play.state.dealt:
            play.apply(Deal(rng.choice(CARD_POOL)))
        if play.expects(open=True).offers:
            play.apply(Peek())
        cards = [Deal(rng.choice(CARD_POOL)) for _ in range(rng.randrange(6))]
        weights = Counter()
        for due, weight in every_way(play, cards):
            weights[due] += weight
        longer = weights.pop(None, 0)

        inference = read(play, Evidence(cards))

        assert could_go_on(play, Evidence(cards)) == bool(longer)
        assert (inference is None) == (not weights)
        if inference is None:
            continue
        compared += 1
        whole, readings = weights.total(), [inference.chosen, *inference.alternatives]
        for reading, (_, weight) in zip(readings, weights.most_common(5), strict=False):
            assert weights[tuple(reading.due.values())] == pytest.approx(weight, abs=whole / 1e5)
            assert reading.probability == pytest.approx(weight / whole, abs=1e-4)
        assert len(readings) >= min(5, sum(weight > whole / 1e5 for weight in weights.values()))
        assert (inference.confidence == 1) == (len(weights) == 1)
        total = sum(inference.chosen.due.values())
        assert all(
            abs(sum(due) - total) <= inference.uncertain for due in weights if weights[due] > whole / 200
        )
        unsure = read(play, Evidence(cards, may_go_on=0.5))
        assert unsure.confidence == pytest.approx(max(weights.values()) / (whole + longer / 2), abs=1e-4)
        paid = {key: due + rng.choice([0, 5_00, 25_00]) for key, due in inference.chosen.due.items()}
        fewest = min(unexplained(due, paid) for due in weights)
        assert unexplained(read(play, Evidence(cards, paid=paid)).chosen.due.values(), paid) == fewest


def unexplained(dues, paid):
    return sum(due != each for due, each in zip(dues, paid.values(), strict=True))
