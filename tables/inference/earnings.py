"""What one move adds to each wager of its seat, by the engine's settlement."""

from typing import NamedTuple

from msgspec.structs import replace

from tables.blackjack.dealer import UNKNOWN
from tables.blackjack.payouts import insurance_due
from tables.blackjack.results import DealerHand
from tables.blackjack.settlement import (
    Undecided,
    bets_on_the_dealer,
    dealers_to_try,
    draw_matters_to,
    stake_result,
    wager_result,
)
from tables.blackjack.wagers import Staked, Wager
from tables.inference.endings import Need
from tables.inference.points import Move


class Earned(NamedTuple):
    """By wager, before envy and the banker's cover. `envied` says that the seat won a super bonus."""

    amounts: tuple[int, ...]
    envied: bool


def need_of(move: Move) -> Need:
    state = move.state
    (seat,) = state.seats.values()
    for wager in seat.wagers:
        for staked in _finished(move, wager) if wager.ruled is None else ():
            if draw_matters_to(state.rules, wager, staked):
                return Need.WHOLE_HAND
    if seat.own.side and bets_on_the_dealer(state):
        return Need.WHOLE_HAND
    if len(state.dealer) > 1:
        return Need.NOTHING
    if move.insurance:
        return Need.SECOND_CARD
    try:
        earned_by(move, UNKNOWN)
    except Undecided:
        return Need.SECOND_CARD
    return Need.NOTHING


def earned_by(move: Move, dealer: DealerHand) -> Earned:
    """A seat's first hand carries its side bets, coupon, super bonus and keyed insurance. Raises Undecided."""
    state, rules = move.state, move.state.rules
    (seat,) = state.seats.values()
    if not move.hands:
        stakes = move.insurance or (0,) * len(seat.wagers)
        return Earned(tuple(insurance_due(rules, stake, dealer.natural) for stake in stakes), False)
    dealers = dealers_to_try(state, dealer)
    amounts, envied = [], False
    for wager in seat.wagers:
        finished = _finished(move, wager)
        try:
            if move.hands.start == 0:
                result = wager_result(state, seat, replace(wager, stakes=finished), dealers)
                amounts.append(result.earned)
                envied |= wager is seat.own and result.super_bonus > 0
            else:
                amounts.append(sum(stake_result(rules, wager, staked, dealers).due for staked in finished))
        except Undecided:
            if wager.ruled is None:
                raise
            amounts.append(wager.ruled)
    return Earned(tuple(amounts), envied)


def _finished(move: Move, wager: Wager) -> list[Staked]:
    hands = move.state.hands[move.hands.start : move.hands.stop]
    return [staked for staked in wager.stakes if staked.hand in hands]
