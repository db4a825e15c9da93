"""Choosing among the readings that were found, and saying how far the choice can be trusted."""

from collections.abc import Sequence
from itertools import compress

from tables.blackjack.events import Event
from tables.blackjack.paid import WagerKey
from tables.blackjack.state import State
from tables.inference.dealing import Dealt
from tables.inference.lengths import weight_of_going_on
from tables.inference.paths import Paths
from tables.inference.points import Move
from tables.inference.ranking import Dues, Ranking
from tables.inference.readings import Evidence, Inference, Reading
from tables.inference.tallies import Tallies

ALTERNATIVES = 4
PLAUSIBLE = 1 / 200
# Only a round with one possible set of dues is certain.
_NEARLY_CERTAIN = 0.9999
_KEPT_IF_CUT_SHORT = 0.9
# Payouts rule readings out, unless it takes play so wild to explain them that a mispay has this chance or more.
_MISPAY_IN_QUESTION = 0.05


def choose(dealt: Dealt, evidence: Evidence, paths: Paths, tallies: Tallies) -> Inference:
    state = paths.state
    cut_short = paths.cut_short or paths.riders_follow or tallies.cut_short
    # The weight of readings whose dues nobody has worked out.
    unknown = paths.unsearched() + tallies.dropped if cut_short else 0
    if evidence.may_go_on and not evidence.paid:
        unknown += evidence.may_go_on * weight_of_going_on(paths)
    mispay_in_question = tallies.weight < (1 - _MISPAY_IN_QUESTION) * tallies.with_mispays
    whole = unknown + (tallies.with_mispays if mispay_in_question else tallies.weight)

    ranking = Ranking(tallies.first, len(state.seats))
    certain = not (cut_short or unknown or mispay_in_question) and ranking.has_one_answer()
    scale = (_KEPT_IF_CUT_SHORT if cut_short else 1) / whole
    keys = [wager.key for seat in state.seats.values() for wager in seat.wagers]
    chosen, *alternatives = [
        Reading(
            _events(dealt, group.moves),
            dict(zip(keys, dues, strict=True)),
            1.0 if certain else min(group.weight * scale, _NEARLY_CERTAIN),
        )
        for dues, group in ranking.by(lambda before, _, dues: before + dues)[: 1 + ALTERNATIVES]
    ]

    unseen = _unseen_bets(state, evidence)
    uncertain = (
        _spread(state, ranking, chosen, unseen) if unseen and chosen.probability <= 1 - PLAUSIBLE else 0
    )
    if unknown >= PLAUSIBLE * whole:
        # For all that is known, every such wager went the other way.
        uncertain = max(uncertain, sum(abs(chosen.due[key]) + bet for key, bet in unseen.items()))
    return Inference(chosen, alternatives, uncertain, cut_short)


def _events(dealt: Dealt, moves: Sequence[Move]) -> list[Event]:
    offers = [event for move in moves for event in move.offers]
    played = [event for move in moves for event in move.events]
    return [*dealt.deal, *offers, *played, *dealt.draws[moves[-1].to.used :]]


def _unseen_bets(state: State, evidence: Evidence) -> dict[WagerKey, int]:
    """Of the wagers that have neither a payout nor a ruling."""
    wagers = (wager for seat in state.seats.values() for wager in seat.wagers)
    return {each.key: each.bet for each in wagers if each.ruled is None and each.key not in evidence.paid}


def _spread(state: State, ranking: Ranking, chosen: Reading, unseen: dict[WagerKey, int]) -> int:
    """How far off the sum of the `unseen` dues can be: all readings further away are together implausible."""
    counted = [[wager.key in unseen for wager in seat.wagers] for seat in state.seats.values()]

    def total(before: Dues, place: int, dues: Dues) -> Dues:
        return (sum(before) + sum(compress(dues, counted[place])),)

    ours = sum(chosen.due[key] for key in unseen)
    shares = sorted((abs(name[0] - ours), group.weight / ranking.whole) for name, group in ranking.by(total))
    within = 0.0
    for distance, share in shares:
        within += share
        if within > 1 - PLAUSIBLE:
            return distance
    return shares[-1][0]
