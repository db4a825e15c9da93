"""Reading a round from its cards: the package's entry point. docs/inference.md describes the method."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN
from tables.blackjack.events import Deal
from tables.blackjack.play import Play
from tables.inference.confidence import choose
from tables.inference.dealing import Dealt, deal
from tables.inference.endings import Ending, endings
from tables.inference.lengths import most_draws, weight_of_going_on
from tables.inference.paths import Paths
from tables.inference.readings import MAX_CARDS, CannotInfer, Evidence, Inference
from tables.inference.tallies import Tallies


def check_served(play: Play, cards: Sequence[Deal]) -> None:
    """Raise CannotInfer if the round cannot be worked out, whether or not the cards fit."""
    deal(play, cards)


def read(play: Play, evidence: Evidence) -> Inference | None:
    """The likeliest reading that uses up the cards, or None if there is none. Raises CannotInfer."""
    dealt = _dealt(play, evidence)
    if dealt is None or not dealt.complete:
        return None
    state, draws = dealt.play.state, dealt.draws
    possible = (each for start in range(len(draws) + 1) for each in endings(state, draws, start))
    last = [each for each in possible if each.stop == len(draws)]
    if not last:
        return None
    # The dealer's last cards are of no use to a seat, unless more may follow them.
    draws = draws if evidence.may_go_on else draws[: last[-1].start]
    paths = Paths(dealt.play, draws, evidence)
    tallies = _tallies(paths, last, evidence)
    if not tallies and paths.cut_short and any(len(seat.wagers) > 1 for seat in state.seats.values()):
        paths = Paths(dealt.play, draws, evidence, riders_follow=True)
        tallies = _tallies(paths, last, evidence)
    if tallies:
        return choose(dealt, evidence, paths, tallies)
    if paths.cut_short:
        raise CannotInfer(
            "These cards can be played in too many ways to work the round out. Send its events."
        )
    return None


def longest_round(play: Play, evidence: Evidence) -> int | None:
    """The most cards, from the first and short of any `??`, that some reading uses. `paid` is ignored.

    None if no number of them makes a round, or if the round is not served.
    """
    cards = list(takewhile(lambda each: each.card != UNSEEN, evidence.cards[:MAX_CARDS]))
    try:
        dealt = _dealt(play, replace(evidence, cards=cards))
        if dealt is None or not dealt.complete:
            return None
        draws = most_draws(Paths(dealt.play, dealt.draws, evidence, riders_follow=True))
    except CannotInfer:
        return None
    return None if draws is None else len(dealt.deal) + draws


def could_go_on(play: Play, evidence: Evidence) -> bool:
    """Whether some reading uses all these cards, and needs or could take more. `paid` is ignored."""
    try:
        dealt = _dealt(play, evidence)
        if dealt is None or not dealt.complete:
            return dealt is not None
        paths = Paths(dealt.play, dealt.draws, evidence, riders_follow=True)
    except CannotInfer:
        return False
    return paths.cut_short or weight_of_going_on(paths) > 0


def _dealt(play: Play, evidence: Evidence) -> Dealt | None:
    dealt = deal(play, evidence.cards)
    return dealt if all(each.seat in play.state.seats for each in evidence.keyed) else None


def _tallies(paths: Paths, last: Sequence[Ending], evidence: Evidence) -> Tallies | None:
    """A guess accuses nobody, so the dealer overdrew only if no other reading fits."""
    for overdrew in (False, True):
        if some := [each for each in last if each.overdrew == overdrew]:
            tallies = Tallies(paths, some, evidence.paid)
            if tallies.first:
                return tallies
    return None
