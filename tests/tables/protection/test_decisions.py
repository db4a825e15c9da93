import pytest

from tables.blackjack.events import Bet, Deal, Double, Hit, Rider, Settle, Split, Stand
from tables.blackjack.play import Play
from tables.blackjack.rules import resolve
from tables.odds.advice import advisor_for
from tables.protection.decisions import departures

WORDS = {
    "hit": Hit(1),
    "stand": Stand(1),
    "double": Double(1),
    "split": Split(1),
    "hit!": Hit(1, irregular=True),
    "stand!": Stand(1, irregular=True),
    "extra!": Deal("5", 2, irregular=True),
}


def judged(script, **bet):
    rules = resolve("free_bet", {"dealer_hits_soft_17": False, "max_hands": 2})
    play = Play(rules, seats=7, min_bet=0, max_bet=None, bets=[Bet(1, 10_00, **bet)])
    for word in script.split():
        play.apply(WORDS.get(word) or Deal(word))
    play.apply(Settle())
    view = play.view()
    return [
        (each.taken, each.best, each.free) for each in departures(advisor_for(rules), view, view.seats[0])
    ]


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ("5 9 4 T double T", []),
        ("5 9 4 T hit T stand", [("hit", "double", False)]),
        # A free 17 has nothing to lose by a card, and a paid one has.
        ("7 9 7 T split T stand T hit T", []),
        ("7 9 7 T split T hit T T stand", [("hit", "stand", False), ("stand", "hit", True)]),
    ],
)
def test_free_stakes_are_judged_by_their_own_best_play(script, found):
    assert judged(script) == found


@pytest.mark.parametrize("script", ["T 9 2 T hit stand!", "A 9 T T hit! 9 stand", "T 9 T T extra! stand"])
def test_a_misdeal_is_no_departure(script):
    assert judged(script) == []


def test_a_seat_is_judged_with_riders_but_not_with_a_coupon():
    assert judged("T 9 2 T stand", riders=(Rider("back", 50_00),)) == [("stand", "hit", False)]
    assert judged("T 9 2 T stand", coupon=10_00) == []
