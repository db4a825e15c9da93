"""The house's theoretical win on some rounds, and each player's rating. Amounts are cents."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from tables.blackjack.paid import WagerKey
from tables.blackjack.rules import Rules
from tables.blackjack.side_bets import OnDealersHand
from tables.blackjack.views import RoundView, SeatView, WagerView
from tables.odds.advice import Advisor, advisor_for
from tables.odds.summary import GameOdds
from tables.protection.decisions import departures
from tables.protection.owners import by_player
from tables.values.players import shown_name

# Of hands with a bet of one. Those of a round share the dealer's cards, so seven seats are not seven trials.
VARIANCE, COVARIANCE = 1.3, 0.48
# Of such a hand with a Buster bet of one: when the dealer busts, both win.
BUSTER_COVARIANCE = 0.85
LONGEST_ROUND = timedelta(minutes=5)
USUAL_ROUND = timedelta(minutes=1)
_BET, _COST = attrgetter("bet"), attrgetter("cost")


class Played(NamedTuple):
    """A round with what it is rated by. `made_good` is what each underpaid wager has been given since.

    `guessed` says that some of its decisions may be guesses, and `assumed` that nobody saw its bets.
    """

    at: datetime
    view: RoundView
    rules: Rules
    odds: GameOdds
    made_good: Mapping[WagerKey, int]
    guessed: bool = False
    assumed: bool = False


@dataclass
class Play:
    """`player` is written as in their first round."""

    player: str
    rounds: int = 0
    seconds: float = 0
    bets: int = 0
    result: int = 0
    theoretical: float = 0
    departures: int = 0
    departures_cost: float = 0
    inferred_rounds: int = 0
    assumed_rounds: int = 0

    def rounded(self) -> dict[str, object]:
        """The fields as they are stored: whole seconds and whole cents."""
        return vars(self) | {
            "seconds": round(self.seconds),
            "theoretical": round(self.theoretical),
            "departures_cost": round(self.departures_cost),
        }


class RoundTheory(NamedTuple):
    """From the house's side. `coupon_wins` is in `due`, and not in `win` or its variance."""

    win: float
    variance: float
    due: int
    coupon_wins: int


def expected_loss(odds: GameOdds, wager: WagerView) -> float:
    """Of the owner's own chips. A rider is taken to follow its seat's best play."""
    bets = _side_bets(odds, wager)
    sides = sum(stake * odds.side_bets[name].house_edge_percent for name, stake in bets) if bets else 0
    return (wager.bet * odds.house_edge_percent + sides) / 100


def theory_of(rules: Rules, odds: GameOdds, view: RoundView) -> RoundTheory:
    """Of a settled round. A tip is the house's to win or to pay, like any other bet."""
    fees = sum(seat.fee for seat in view.seats)
    if view.banker:
        return RoundTheory(fees + view.banker.fee, 0, fees + view.banker.fee, 0)
    wagers = view.wagers
    return RoundTheory(
        win=fees + sum(expected_loss(odds, wager) for wager in wagers),
        variance=_variance(rules, odds, view),
        due=fees - sum(wager.due or 0 for wager in wagers),
        coupon_wins=sum(seat.coupon.due or 0 for seat in view.seats if seat.coupon),
    )


def _variance(rules: Rules, odds: GameOdds, view: RoundView) -> float:
    """What the same cards decide is one larger bet: a seat with its riders, and all the bets on the dealer's hand."""
    stakes = [seat.bet + sum(map(_BET, seat.riders)) for seat in view.seats]
    squares = sum(stake**2 for stake in stakes)
    variance = VARIANCE * squares + COVARIANCE * (sum(stakes) ** 2 - squares)
    if not any(seat.side for seat in view.seats):
        return variance
    apart, on_dealer = [], Counter[str]()
    for seat in view.seats:
        for name, stake in _side_bets(odds, seat):
            if isinstance(rules.side_bets.offered()[name], OnDealersHand):
                on_dealer[name] += stake
            else:
                apart.append((name, stake))
    variance += sum(stake**2 * odds.side_bets[name].variance for name, stake in (*apart, *on_dealer.items()))
    return variance + 2 * BUSTER_COVARIANCE * sum(stakes) * on_dealer.total()


def _side_bets(odds: GameOdds, wager: WagerView) -> list[tuple[str, int]]:
    """The name and stake of each that was on offer."""
    if not (isinstance(wager, SeatView) and wager.side):
        return []
    return [(name, side.stake) for name, side in wager.side.items() if name in odds.side_bets]


def round_lengths(starts: Sequence[datetime]) -> list[timedelta]:
    """Of one shoe's rounds, in order. A round lasts until the next begins, and the last is taken as usual."""
    lengths = [min(max(later - each, timedelta()), LONGEST_ROUND) for each, later in pairwise(starts)]
    return [*lengths, USUAL_ROUND] if starts else []


def rate(rounds: Sequence[Played]) -> list[Play]:
    """Each named player's play in one shoe's rounds, which come in order."""
    plays: dict[str, Play] = {}
    for round_, length in zip(rounds, round_lengths([each.at for each in rounds]), strict=True):
        if round_.view.status == "in_play":
            continue
        advisor, seconds = advisor_for(round_.rules), length.total_seconds()
        for player, theirs in by_player(round_.view).items():
            if (play := plays.get(player)) is None:
                play = plays[player] = Play(shown_name(theirs[0].player or ""))
            # Chips can stay on the wrong side of a void round too.
            for wager in theirs:
                play.result += wager.paid_or_due
                if round_.made_good:
                    play.result += round_.made_good.get(wager.key, 0)
            if round_.view.status == "settled":
                play.rounds += 1
                play.inferred_rounds += round_.guessed
                play.assumed_rounds += round_.assumed
                play.seconds += seconds
                for wager in theirs:
                    _add_wager(play, round_, wager, advisor)
    return [play for play in plays.values() if play.rounds or play.result]


def _add_wager(play: Play, round_: Played, wager: WagerView, advisor: Advisor) -> None:
    play.bets += wager.bet
    play.theoretical += expected_loss(round_.odds, wager)
    # The seat decides, so a back bettor answers for none of it.
    if isinstance(wager, SeatView) and not round_.guessed:
        costs = list(map(_COST, departures(advisor, round_.view, wager)))
        play.departures += len(costs)
        play.departures_cost += wager.bet * sum(costs)
