import pytest
from msgspec.structs import replace

from tables.blackjack.events import Bet, Event
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS
from tables.blackjack.side_bets import Buster, RoyalMatch, SideBets
from tables.odds.summary import GameOdds, SideBetOdds
from tables.protection.rating import theory_of
from tables.values import codec
from tests.notation import events

RULES = replace(PRESETS["shoe"], side_bets=SideBets(buster=Buster(), royal_match=RoyalMatch()))
ODDS = GameOdds(0.5, {"buster": SideBetOdds(8, 3), "royal_match": SideBetOdds(8, 3)}, {}, [])


@pytest.mark.parametrize(
    ("name", "variance"), [("royal_match", 2 * 3 * 50**2), ("buster", 3 * 100**2 + 2 * 0.85 * 200 * 100)]
)
def test_the_buster_bets_of_a_round_move_together_and_with_the_hands(name, variance):
    play = Play(
        RULES, seats=7, min_bet=0, max_bet=None, bets=[Bet(seat, 100, side={name: 50}) for seat in (1, 2)]
    )
    for event in codec.decode(codec.encode(events("TS TH 9H KD 7D 8C stand:1 stand:2 settle")), list[Event]):
        play.apply(event)
    theory = theory_of(RULES, ODDS, play.view())
    assert (theory.win, theory.variance) == pytest.approx((9, 2 * (1.3 + 0.48) * 100**2 + variance))
