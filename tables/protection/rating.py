"""The house's theoretical win on some rounds, and each player's rating. Amounts are cents."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise

from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView, SeatView
from tables.odds.advice import advisor_for
from tables.odds.summary import GameOdds
from tables.protection.decisions import departures
from tables.protection.running_scores import Dealt

# Of hands with a bet of one. Those of a round share the dealer's cards, so seven seats are not seven trials.
VARIANCE, COVARIANCE = 1.3, 0.48
LONGEST_ROUND = timedelta(minutes=5)
USUAL_ROUND = timedelta(minutes=1)


@dataclass
class Play:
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


def rate(rules: Rules, odds: GameOdds, rounds: Sequence[Dealt]) -> dict[str, Play]:
    """Of the settled rounds of one shoe. A round lasts until the next begins, and the last is taken as usual."""
    advisor, plays = advisor_for(rules), defaultdict[str, Play](Play)
    lengths = [min(max(later.at - each.at, timedelta()), LONGEST_ROUND) for each, later in pairwise(rounds)]
    for round_, length in zip(rounds, [*lengths, USUAL_ROUND], strict=False):
        seats = [seat for seat in round_.view.seats if seat.player and round_.view.status == "settled"]
        for player in {seat.player or "" for seat in seats}:
            plays[player].rounds += 1
            plays[player].seconds += length.total_seconds()
        for seat in seats:
            play, costs = (
                plays[seat.player or ""],
                [each.cost for each in departures(advisor, round_.view, seat)],
            )
            play.bets += seat.bet
            play.result += seat.paid_or_due
            play.theoretical += expected_loss(odds, seat)
            play.departures += len(costs)
            play.departures_cost += seat.bet * sum(costs)
    return plays
