"""Reading a round from its cards. docs/inference.md describes the method."""

from collections.abc import Sequence
from itertools import takewhile

from tables.blackjack.cards import UNSEEN
from tables.blackjack.events import Deal, Event
from tables.blackjack.play import Play
from tables.blackjack.wagers import Wager
from tables.inference.dealing import Dealt, deal
from tables.inference.earnings import need_of
from tables.inference.endings import Need, could_draw_after, endings
from tables.inference.paths import Paths
from tables.inference.points import Move
from tables.inference.ranking import Dues, Ranking
from tables.inference.readings import MAX_CARDS, CannotInfer, Evidence, Inference, Reading
from tables.inference.tallies import Tallies

ALTERNATIVES = 4
PLAUSIBLE = 1 / 200
# Only a round with one possible set of dues is certain.
_NEARLY_CERTAIN = 0.9999
_AT_MOST_IF_CUT_SHORT = 0.9
# Payouts rule readings out, unless it takes play so wild to explain them that a mispay has this chance or more.
_MISPAY_IN_QUESTION = 0.05


def check_served(play: Play, cards: Sequence[Deal]) -> None:
    """Raise CannotInfer if the round cannot be worked out, whether or not the cards fit."""
    deal(play, cards)


def read(play: Play, evidence: Evidence) -> Inference | None:
    """The likeliest reading that uses up the cards, or None if there is none. Raises CannotInfer."""
    dealt = deal(play, evidence.cards)
    if dealt is None or not dealt.complete or not _names_seats_in_play(play, evidence):
        return None
    state, draws = dealt.play.state, dealt.draws
    last = [
        each
        for start in range(len(draws) + 1)
        for each in endings(state, draws, start)
        if each.stop == len(draws)
    ]
    paths = Paths(dealt.play, draws, evidence)
    tallies = Tallies(paths, last, evidence.paid)
    if tallies.first:
        return _inference(dealt, evidence, paths, tallies)
    if paths.cut_short:
        raise CannotInfer(
            "These cards can be played in too many ways to work the round out. Send its events."
        )
    return None


def longest_round(play: Play, evidence: Evidence) -> int | None:
    """The most cards, from the first, that some reading uses; None if none makes a round. `paid` is ignored."""
    cards = list(takewhile(lambda each: each.card != UNSEEN, evidence.cards[:MAX_CARDS]))
    try:
        dealt = deal(play, cards)
        if dealt is None or not dealt.complete or not _names_seats_in_play(play, evidence):
            return None
        paths = Paths(dealt.play, dealt.draws, evidence)
    except CannotInfer:
        return None
    stops = [
        ending.stop
        for start, need in _least_needs(paths).items()
        for ending in endings(paths.state, dealt.draws, start)
        if need <= ending.serves
    ]
    return len(dealt.deal) + max(stops) if stops else None


def could_go_on(play: Play, evidence: Evidence) -> bool:
    """Whether some reading uses all these cards, and needs or could take more. `paid` is ignored."""
    try:
        dealt = deal(play, evidence.cards)
        if dealt is None or not _names_seats_in_play(play, evidence):
            return False
        if not dealt.complete:
            return True
        paths = Paths(dealt.play, dealt.draws, evidence)
    except CannotInfer:
        return False
    starts = [point.used for point in paths.points if point.state is None]
    return paths.ran_out or any(could_draw_after(paths.state, dealt.draws, start) for start in starts)


def _names_seats_in_play(play: Play, evidence: Evidence) -> bool:
    return all(each.seat in play.state.seats for each in evidence.keyed)


def _least_needs(paths: Paths) -> dict[int, Need]:
    """For each count of draws that the seats can take, the least that they can then need of the dealer."""
    needs = {paths.points[0]: Need.NOTHING}
    for point in paths.points:
        for move in paths.moves.get(point, ()):
            if move.to not in needs or needs[point] < needs[move.to]:
                need = needs[point] if needs[point] == Need.WHOLE_HAND else max(needs[point], need_of(move))
                needs[move.to] = min(need, needs.get(move.to, need))
    return {point.used: need for point, need in needs.items() if point.state is None}


def _inference(dealt: Dealt, evidence: Evidence, paths: Paths, tallies: Tallies) -> Inference:
    seats = [seat.wagers for seat in paths.state.seats.values()]
    keys = [wager.key for wagers in seats for wager in wagers]
    ranking = Ranking(tallies.first, len(seats))
    cut_short = paths.cut_short or tallies.cut_short
    unsearched = paths.unsearched() + tallies.dropped if cut_short else 0
    mispay_in_question = tallies.weight < (1 - _MISPAY_IN_QUESTION) * tallies.with_mispays
    whole = (tallies.with_mispays if mispay_in_question else tallies.weight) + unsearched
    certain = not (cut_short or mispay_in_question) and ranking.has_one_answer()
    ceiling = _AT_MOST_IF_CUT_SHORT if cut_short else 1.0
    chosen, *alternatives = [
        Reading(
            _events(dealt, group.moves),
            dict(zip(keys, dues, strict=True)),
            1.0 if certain else min(ceiling * group.weight / whole, _NEARLY_CERTAIN),
        )
        for dues, group in ranking.by(lambda before, _, dues: before + dues)[: 1 + ALTERNATIVES]
    ]
    unseen = [[each.ruled is None and each.key not in evidence.paid for each in wagers] for wagers in seats]
    uncertain = 0
    if chosen.probability <= 1 - PLAUSIBLE and any(map(any, unseen)):
        uncertain = _uncertain(
            chosen, ranking, seats, unseen, tallies.weight, unsearched >= PLAUSIBLE * whole
        )
    return Inference(chosen, alternatives, chosen.probability, uncertain, cut_short)


def _events(dealt: Dealt, moves: Sequence[Move]) -> list[Event]:
    offers = [event for move in moves for event in move.offers]
    played = [event for move in moves for event in move.events]
    return [*dealt.deal, *offers, *played, *dealt.draws[moves[-1].to.used :]]


def _uncertain(
    chosen: Reading,
    ranking: Ranking,
    seats: list[list[Wager]],
    unseen: list[list[bool]],
    weight: float,
    blind: bool,
) -> int:
    """How far off the total of the `unseen` dues can be: all readings further away are together implausible."""

    def total(before: Dues, place: int, dues: Dues) -> Dues:
        return (sum(before) + sum(due for due, counts in zip(dues, unseen[place], strict=True) if counts),)

    wagers = [
        each
        for place, seat in enumerate(seats)
        for each, counts in zip(seat, unseen[place], strict=True)
        if counts
    ]
    ours = sum(chosen.due[wager.key] for wager in wagers)
    least = sum(abs(chosen.due[wager.key]) + wager.bet for wager in wagers) if blind else 0
    beyond = 0.0
    for distance, share in sorted(
        ((abs(name[0] - ours), group.weight) for name, group in ranking.by(total)), reverse=True
    ):
        beyond += share
        if beyond >= PLAUSIBLE * weight:
            return max(distance, least)
    return least
