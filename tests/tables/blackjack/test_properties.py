"""What holds for any events under any rule set. A failure is replayed from the seed in its name."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tables.blackjack.events import Correct, Deal, Event, Undo
from tables.blackjack.play import CannotFollow
from tables.blackjack.views import RoundView
from tables.blackjack.wording import describe
from tables.values import codec
from tests.tables.blackjack.random_play import (
    CARD_POOL,
    begin,
    expected_event,
    mixed_event,
    random_opening,
    random_rules,
)
from tests.tables.blackjack.shorthand import all_findings, shown

SEEDS = range(4)
ROUNDS = 100


def tables(seed):
    rng = Random(seed)
    for _ in range(ROUNDS):
        rules = random_rules(rng)
        yield rng, rules, random_opening(rng, rules)


def everything(play):
    return play.view(), play.view(open=True), all_findings(play), play.explain(), play.drawn, play.rulings


def refusal(play, event):
    try:
        play.apply(event)
    except CannotFollow as error:
        return str(error), error.field
    return None


def replayed(rules, opening, events):
    play = begin(rules, opening)
    for event in events:
        play.apply(event)
    return play


@pytest.mark.parametrize("seed", SEEDS)
def test_any_event_is_followed_or_refused_and_a_refusal_changes_nothing(seed):
    statuses = Counter()
    for rng, rules, opening in tables(seed):
        play = begin(rules, opening)
        for _ in range(35):
            before = everything(play)
            if refusal(play, mixed_event(rng, play)):
                assert everything(play) == before
            assert len(set(all_findings(play))) == len(all_findings(play))
        stored = codec.decode(codec.encode(play.events), list[Event])
        assert everything(replayed(rules, opening, stored)) == everything(play)
        assert codec.decode(codec.encode(play.view()), RoundView) == play.view()
        assert len(play.steps()) == len(play.public_events(burns=False)) == play.position
        assert describe(rules)
        statuses[play.status] += 1
    assert len(statuses) == 3


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_next_allows_face_up_is_accepted_without_a_finding(seed):
    for rng, rules, opening in tables(seed):
        play = begin(replace(rules, face_down=False), opening)
        while play.status == "in_play":
            dues = [seat.due for seat in play.view().seats]
            play.apply(expected_event(rng, play))
        assert play.findings() == []
        for due, seat in zip(dues, play.view().seats, strict=True):
            assert due in (seat.due, None)
            assert seat.due >= -seat.wagered


@pytest.mark.parametrize("seed", SEEDS)
def test_following_next_brings_any_round_to_its_end(seed):
    for rng, rules, opening in tables(seed):
        play = begin(rules, opening)
        for _ in range(rng.randint(5, 25)):
            refusal(play, mixed_event(rng, play))
        while play.status == "in_play":
            event = expected_event(rng, play)
            face_down = play.expects().expects == "decision" and rules.face_down
            refused = refusal(play, event)
            if refused and "needs the suits" in refused[0]:
                break
            assert face_down or not refused


@pytest.mark.parametrize("seed", SEEDS)
def test_an_undo_puts_the_table_back(seed):
    for rng, rules, opening in tables(seed):
        play = begin(rules, opening)
        for _ in range(25):
            event, before = mixed_event(rng, play), play.view()
            if refusal(play, event) or isinstance(event, Undo) or play.status != "in_play":
                continue
            play.apply(Undo())
            assert replace(play.view(), position=before.position) == before
            play.apply(event)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_is_shown_depends_on_a_secret_card(seed):
    """Two tables get the same events, but for one secret card. Until it shows, nothing tells them apart.

    Corrections, draws and whole requests are tried in `tests/casino/api/test_twins.py`.
    """
    compared = 0
    for rng, rules, opening in tables(seed):
        play, twin, swapped = begin(rules, opening), None, None
        for _ in range(30):
            event = mixed_event(rng, play)
            if swapped is None:
                if not refusal(play, event):
                    swapped, twin = swap_a_secret(rng, play, opening)
                continue
            refusals = refusal(play, event), refusal(twin, event)
            # A correction can move the card to a place where it is face up, or where it decides the turn.
            if isinstance(event, Correct) or not all(is_secret(each, swapped) for each in (play, twin)):
                break
            if makes_21(play) or makes_21(twin):
                break
            assert refusals[0] == refusals[1]
            assert shown(play) == shown(twin)
            compared += 1
    assert compared > 100


def swap_a_secret(rng, play, opening):
    """If the last card is secret, maybe a twin of the round with another in its place."""
    last = play.position - 1
    if isinstance(play.events[last], Deal) and is_secret(play, last) and rng.random() < 0.6:
        other = replace(play.events[last], card=rng.choice(CARD_POOL))
        twin = replayed(play.rules, opening, [*play.events[:last], other])
        if is_secret(twin, last):
            return last, twin
    return None, None


def is_secret(play, position):
    return any(each.secret and each.position == position for each in play.drawn)


def makes_21(play):
    """A face-down hand that reaches 21 finishes by itself, and the turn is seen to pass."""
    hands = [hand for seat in play.view(open=True).seats for hand in seat.hands]
    return play.rules.face_down and any(hand.total == 21 and len(hand.cards) > 2 for hand in hands)
