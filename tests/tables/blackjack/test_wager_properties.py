"""What holds for riders and for the mark `irregular` under any rule set."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tables.blackjack.events import Correct, Double, EvenMoney, Insure, Rider, Split
from tables.blackjack.simulator import DECISIONS
from tests.tables.blackjack.random_play import begin, expected_event, marked, mixed_event
from tests.tables.blackjack.test_properties import SEEDS, everything, refusal, replayed, tables


def played_out(rng, play, *, change=lambda event: event):
    """Within the rules or against them, but with nothing that names a stake or a due."""
    while play.status == "in_play":
        event = expected_event(rng, play)
        if play.position < 40 and rng.random() < 0.2:
            seat = rng.randint(1, 3)
            event = rng.choice([Insure(seat), EvenMoney(seat), *(each(seat) for each in DECISIONS.values())])
            event = marked(event) if rng.random() < 0.5 else event
        refusal(play, change(event))
    return play


def unfollowed(event):
    if isinstance(event, Correct):
        return replace(event, event=unfollowed(event.event))
    return replace(event, followed_by=None) if hasattr(event, "followed_by") else event


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rider_that_follows_everything_at_the_seats_stake_is_due_what_the_seat_is(seed):
    def follow(event):
        return replace(event, followed_by=(1,)) if hasattr(event, "followed_by") else event

    followed = Counter()
    for rng, rules, opening in tables(seed):
        bets = [
            replace(bet, riders=(Rider(rng.choice(["back", "tip"]), bet.amount),)) for bet in opening["bets"]
        ]
        banker = opening["banker"] and replace(opening["banker"], stake=None)
        play = played_out(rng, begin(rules, {"bets": bets, "banker": banker}), change=follow)
        for seat in play.view().seats:
            apart = sum(each.due for each in (*seat.side.values(), *filter(None, [seat.coupon])))
            assert seat.riders[0].due == seat.due - apart
        followed.update(type(each) for each in play.events if hasattr(each, "followed_by"))
    assert min(followed[kind] for kind in (Double, Split, Insure)) > 3


@pytest.mark.parametrize("seed", SEEDS)
def test_riders_change_no_seats_due_under_a_house_bank(seed):
    ridden = 0
    for rng, rules, opening in tables(seed):
        house, bets = replace(rules, bank="house"), opening["bets"]
        play = played_out(rng, begin(house, {"bets": bets}))
        alone = replayed(
            house, {"bets": [replace(bet, riders=None) for bet in bets]}, map(unfollowed, play.events)
        )
        assert [seat.due for seat in alone.view().seats] == [seat.due for seat in play.view().seats]
        ridden += any(bet.riders for bet in bets)
    assert ridden > 30


@pytest.mark.parametrize("seed", SEEDS)
def test_the_mark_changes_nothing_on_an_event_that_was_regular(seed):
    compared = 0
    for rng, rules, opening in tables(seed):
        play, twin = begin(rules, opening), begin(rules, opening)
        for _ in range(25):
            event = mixed_event(rng, play)
            # After a correction, an earlier event may no longer be regular.
            if isinstance(event, Correct) or refusal(play, event):
                continue
            twin.apply(marked(event))
            assert everything(twin) == everything(play)
            compared += marked(event) != event
    assert compared > 500
