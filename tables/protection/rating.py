"""The house's theoretical win on some rounds, and each player's rating. Amounts are cents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView, SeatView
from tables.odds.advice import advisor_for
from tables.odds.summary import GameOdds
from tables.protection.decisions import departures
from tables.values.players import player_key, shown_name

# Of hands with a bet of one. Those of a round share the dealer's cards, so seven seats are not seven trials.
VARIANCE, COVARIANCE = 1.3, 0.48
LONGEST_ROUND = timedelta(minutes=5)
USUAL_ROUND = timedelta(minutes=1)


class Played(NamedTuple):
    """A round with what it is rated by. `made_good` is what each underpaid seat has been given since."""

    at: datetime
    view: RoundView
    rules: Rules
    odds: GameOdds
    made_good: Mapping[int, int]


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


def expected_loss(odds: GameOdds, seat: SeatView) -> float:
    sides = sum(
        side.stake * odds.side_bets[name].house_edge_percent
        for name, side in seat.side.items()
        if name in odds.side_bets
    )
    return (seat.bet * odds.house_edge_percent + sides) / 100


def theory_of(odds: GameOdds, view: RoundView) -> tuple[float, float, int]:
    """The house's theoretical win from a settled round, its variance, and what the round was due."""
    fees = sum(seat.fee for seat in view.seats)
    if view.banker:
        return fees + view.banker.fee, 0, fees + view.banker.fee
    squares = sum(seat.bet**2 for seat in view.seats)
    variance = VARIANCE * squares + COVARIANCE * (sum(seat.bet for seat in view.seats) ** 2 - squares)
    sides = [
        (name, side.stake)
        for seat in view.seats
        for name, side in seat.side.items()
        if name in odds.side_bets
    ]
    variance += sum(stake**2 * odds.side_bets[name].variance for name, stake in sides)
    return (
        fees + sum(expected_loss(odds, seat) for seat in view.seats),
        variance,
        fees - sum(seat.due or 0 for seat in view.seats),
    )


def round_lengths(starts: Sequence[datetime]) -> list[timedelta]:
    """Of one shoe's rounds, in order. A round lasts until the next begins, and the last is taken as usual."""
    lengths = [min(max(later - each, timedelta()), LONGEST_ROUND) for each, later in pairwise(starts)]
    return [*lengths, USUAL_ROUND] if starts else []


def rate(rounds: Sequence[Played]) -> list[Play]:
    """Of one shoe's rounds, in order."""
    plays: dict[str, Play] = {}
    for round_, length in zip(rounds, round_lengths([each.at for each in rounds]), strict=True):
        seats = defaultdict[str, list[SeatView]](list)
        for seat in round_.view.seats:
            if round_.view.status != "in_play" and (player := player_key(seat.player)):
                seats[player].append(seat)
        for player, theirs in seats.items():
            play = plays.setdefault(player, Play(shown_name(theirs[0].player or "")))
            # Chips can stay on the wrong side of a void round too.
            play.result += sum(seat.paid_or_due + round_.made_good.get(seat.seat, 0) for seat in theirs)
            if round_.view.status == "settled":
                play.rounds += 1
                play.seconds += length.total_seconds()
                for seat in theirs:
                    _add_seat(play, round_, seat)
    return [play for play in plays.values() if play.rounds or play.result]


def _add_seat(play: Play, round_: Played, seat: SeatView) -> None:
    costs = [each.cost for each in departures(advisor_for(round_.rules), round_.view, seat)]
    play.bets += seat.bet
    play.theoretical += expected_loss(round_.odds, seat)
    play.departures += len(costs)
    play.departures_cost += seat.bet * sum(costs)
