"""What one person's rating slips add to the recorded rounds, so that no play counts twice.

Times are seconds since the epoch, and amounts are cents.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple
from uuid import UUID

from tables.protection.slip_play import theoretical_loss

# A patron's id, or the key of a player who is no patron.
Person = UUID | str


class Span(NamedTuple):
    since: float
    until: float
    bet: int = 0


@dataclass(eq=False)
class ClosedSlip:
    """`full` is for its shift's coverage, and `replaced` says that recorded rounds are known to hold all of it."""

    id: UUID
    player: str
    person: Person
    table: int
    shift: UUID
    seat: int | None
    rounds_per_hour: int
    edge_percent: float
    house_banks: bool
    full: bool
    whole: Span
    played: list[Span]
    replaced: bool = False


class RecordedRound(NamedTuple):
    """A settled round. It is not `counted` while it waits for its shoe to close, or for the worker.

    `at` is None if it was entered afterwards with no time. `players` are as they were written, by seat and
    rider, which is 0 for the seat's own bet. Tips are left out.
    """

    id: UUID
    at: float | None
    seconds: float
    counted: bool
    players: dict[tuple[int, int], str | None]
    guessed: bool = False
    assumed: bool = False


class Share(NamedTuple):
    """What a slip adds: the time in which its bets count, and that in which its minutes do."""

    slip: ClosedSlip
    betting: list[Span]
    present: list[Span]

    @property
    def theoretical(self) -> int:
        pace, edge = self.slip.rounds_per_hour, self.slip.edge_percent
        return round(
            fsum(theoretical_loss(bet, until - since, pace, edge) for since, until, bet in self.betting)
        )


def shares_of(
    slips: Sequence[ClosedSlip], rounds_in: Callable[[ClosedSlip], Sequence[RecordedRound]]
) -> list[Share]:
    """Of one person's slips. `rounds_in` gives those rounds of a slip's shift that may hold its play."""
    own = _without_overlaps(slips)
    # A round with no time is taken off only one of the slips that follow each other in a seat.
    placed: dict[int | None, set[UUID]] = defaultdict(set)
    return [
        Share(slip, [], []) if slip.replaced else _share(slip, own[slip], rounds_in(slip), placed[slip.seat])
        for slip in sorted(slips, key=lambda slip: (slip.whole, slip.id))
    ]


def seconds_of(shares: Iterable[Share]) -> float:
    """Two seats at once count once."""
    return fsum(seconds for _, seconds in _once((share.slip, share.present) for share in shares))


def rounds_and_bets(played: Sequence[tuple[ClosedSlip, Sequence[Span]]]) -> tuple[float, float]:
    """The rounds that these times stand for, and their opening bets. Two seats at once are one larger bet."""
    rounds = fsum(slip.rounds_per_hour * seconds for slip, seconds in _once(played))
    bets = fsum(
        slip.rounds_per_hour * (until - since) * bet for slip, spans in played for since, until, bet in spans
    )
    return rounds / 3600, bets / 3600


def _without_overlaps(slips: Sequence[ClosedSlip]) -> Mapping[ClosedSlip, list[Span]]:
    """Of two stretches at one time, the one that began later holds: the other slip was left running."""
    stretches = sorted(((span, slip) for slip in slips for span in slip.played), key=_by_start)
    own: dict[ClosedSlip, list[Span]] = {slip: [] for slip in slips}
    for place, (span, slip) in enumerate(stretches):
        taken = []
        for later in range(place + 1, len(stretches)):
            other_span, other = stretches[later]
            if other_span.since >= span.until:
                break
            if not (other.table == slip.table and slip.seat and other.seat and other.seat != slip.seat):
                taken.append(other_span)
        own[slip] += _without([span], taken)
    return own


def _share(slip: ClosedSlip, own: list[Span], rounds: Sequence[RecordedRound], placed: set[UUID]) -> Share:
    counted = [each for each in rounds if each.counted]
    if slip.full and any(
        each.at is None or slip.whole.since <= each.at <= slip.whole.until for each in counted
    ):
        # The record has all of it. The slip only stands in for the rounds that are not counted yet.
        waiting = _spans(each for each in rounds if not each.counted)
        own = _without(own, _without([slip.whole], waiting))
    # A recorded round lasts until the next, but unrecorded ones may lie between: it holds one round's bets.
    one_round = 3600 / slip.rounds_per_hour
    betting, present = _without(own, _spans(counted, one_round)), _without(own, _spans(counted))
    for each in counted:
        if each.at is None and each.id not in placed and betting:
            placed.add(each.id)
            betting, present = _shortened(betting, one_round), _shortened(present, each.seconds)
    return Share(slip, betting, present)


def _spans(rounds: Iterable[RecordedRound], longest: float = float("inf")) -> list[Span]:
    return [Span(each.at, each.at + min(each.seconds, longest)) for each in rounds if each.at is not None]


def _without(spans: list[Span], taken: list[Span]) -> list[Span]:
    left, taken = [], sorted(each for each in taken if each.since < each.until)
    for since, until, bet in spans:
        start = since
        for each in taken:
            if each.since >= until:
                break
            if each.since > start:
                left.append(Span(start, each.since, bet))
            start = max(start, each.until)
        if start < until:
            left.append(Span(start, until, bet))
    return left


def _shortened(spans: list[Span], seconds: float) -> list[Span]:
    left = []
    for since, until, bet in spans:
        if since + seconds < until:
            left.append(Span(since + seconds, until, bet))
        seconds = max(seconds - (until - since), 0)
    return left


def _once(played: Iterable[tuple[ClosedSlip, Sequence[Span]]]) -> Iterator[tuple[ClosedSlip, float]]:
    """The seconds of each span that no earlier one has."""
    reached = float("-inf")
    for span, slip in sorted(((span, slip) for slip, spans in played for span in spans), key=_by_start):
        yield slip, max(span.until - max(span.since, reached), 0)
        reached = max(reached, span.until)


def _by_start(stretch: tuple[Span, ClosedSlip]) -> tuple[float, UUID]:
    span, slip = stretch
    return span.since, slip.id
