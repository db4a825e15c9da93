"""The paths once more, with the money: a tally is a point, an ending of the dealer's, and what is owed so far."""

from collections.abc import Mapping, Sequence
from operator import add
from typing import NamedTuple

from msgspec import Struct

from tables.blackjack.paid import WagerKey
from tables.blackjack.results import DealerHand
from tables.blackjack.settlement import covered, envy_due
from tables.inference.earnings import Earned, earned_by, need_of
from tables.inference.endings import PLAYS_OUT_ANYWAY, Ending
from tables.inference.paths import Paths
from tables.inference.points import Move, Point

# Links made before only the likeliest tally of each ending is followed from a point. A seat may use half of what
# is left, so that one with many riders does not starve those after it.
LINK_STEPS = 100_000
# That a wager is paid one particular wrong amount.
MISPAID = 1 / 2000
NO_WAY = 1_000_000


class Link(Struct, gc=False):
    """A move between two tallies. A seat's last has its `dues`, and counts the payouts that they leave unexplained."""

    move: Move
    to: "Tally"
    dues: tuple[int, ...] | None
    unexplained: int


class Tally(Struct, eq=False):
    """`before` is the weight of the ways here. The other figures are of the ways from here to the round's end.

    `unexplained` is the fewest payouts that one of those leaves unexplained, and `after` the weight of all that leave
    so few. `with_mispays` adds the others, each further mispay at its chance.
    """

    ending: Ending
    links: list[Link] = []
    before: float = 0.0
    unexplained: int = NO_WAY
    after: float = 0.0
    with_mispays: float = 0.0


class _Owed(NamedTuple):
    """What tells the tallies of a point apart.

    `ending` is a place in the list of them. `called_for` says that a hand so far needs the dealer's last card.
    Super bonuses are envied by earlier seats too, so their number is assumed at the start and `to_win` are yet to come.
    """

    ending: int
    called_for: bool
    super_bonuses: int
    to_win: int
    bank: int | None
    earned: tuple[int, ...]


class Tallies:
    """`first` are those where play begins and from which the fewest payouts stay unexplained.

    Only links on such ways are kept. `dropped` is the weight of the ways that were not followed.
    """

    def __init__(self, paths: Paths, endings: Sequence[Ending], paid: Mapping[WagerKey, int]) -> None:
        self._paths, self._endings, self._rules = paths, endings, paths.state.rules
        self._wagers = [
            [(wager.ruled, paid.get(wager.key)) for wager in seat.wagers]
            for seat in paths.state.seats.values()
        ]
        self._leads_to = _leads_to(paths)
        self._at: dict[Point, dict[_Owed, Tally]] = {point: {} for point in paths.points}
        self.steps = 0
        self.dropped = 0.0
        self.cut_short = False
        self._begin()
        self._forward()
        self._backward()
        starts = self._at[paths.points[0]].values()
        fewest = min((tally.unexplained for tally in starts), default=NO_WAY)
        self.first = [tally for tally in starts if tally.unexplained == fewest < NO_WAY]
        self.weight = sum(tally.after for tally in self.first)
        self.with_mispays = sum(
            tally.with_mispays * MISPAID ** (tally.unexplained - fewest) for tally in starts
        )

    def _begin(self) -> None:
        paths, banker = self._paths, self._paths.state.terms.banker
        start, most = paths.points[0], self._most_super_bonuses()
        for place, ending in enumerate(self._endings):
            for count in range(most + 1):
                owed = _Owed(place, not ending.called_for, count, count, banker.stake if banker else None, ())
                self._at[start][owed] = Tally(ending, before=1.0)

    def _most_super_bonuses(self) -> int:
        if not self._rules.bonuses:
            return 0
        # A super bonus is for a 21, which wins if the dealer busts.
        winners = {
            point.place
            for point, onward in self._paths.onward.items()
            for move in onward.moves
            if move.state.hands[0].total == 21 and earned_by(move, DealerHand(23)).envied
        }
        return len(winners)

    def _forward(self) -> None:
        place, limit = -1, 0
        for point in self._paths.points:
            if point.place != place:
                place, limit = point.place, (self.steps + LINK_STEPS) // 2
            moves = self._paths.moves(point)
            if not (moves and self._at[point]):
                continue
            if self.steps + len(moves) * len(self._at[point]) > limit:
                self._narrow(point)
            by_ending: dict[int, list[tuple[_Owed, Tally]]] = {}
            for owed, tally in self._at[point].items():
                by_ending.setdefault(owed.ending, []).append((owed, tally))
            for move in moves:
                self._link(point, move, by_ending)

    def _narrow(self, point: Point) -> None:
        kept: dict[tuple[int, int], tuple[_Owed, Tally]] = {}
        for owed, tally in sorted(self._at[point].items(), key=lambda each: -each[1].before):
            if kept.setdefault((owed.ending, owed.to_win), (owed, tally))[1] is not tally:
                self.dropped += tally.before
                self.cut_short = True
        self._at[point] = dict(kept.values())

    def _link(self, point: Point, move: Move, by_ending: Mapping[int, list[tuple[_Owed, Tally]]]) -> None:
        need, there, leads_to = None, self._at[move.to], self._leads_to[move.to]
        for place, tallies in by_ending.items():
            ending = self._endings[place]
            if not leads_to >> ending.start & 1:
                continue
            need = need_of(move) if need is None else need
            if need > ending.serves:
                continue
            earned, calls = earned_by(move, ending.hand), need >= ending.called_for
            self.steps += len(tallies)
            for (_, called_for, bonuses, to_win, bank, so_far), tally in tallies:
                amounts = tuple(map(add, so_far, earned.amounts)) if so_far else earned.amounts
                dues, unexplained = None, 0
                if move.to.place != point.place:
                    dues, unexplained, bank = self._close(
                        point.place, Earned(amounts, earned.envied), bonuses, bank
                    )
                    amounts = ()
                if earned.envied > to_win:
                    continue
                owed = _Owed(place, called_for or calls, bonuses, to_win - earned.envied, bank, amounts)
                to = there.get(owed)
                if to is None:
                    to = there[owed] = Tally(ending)
                to.before += tally.before * move.chance * MISPAID**unexplained
                tally.links.append(Link(move, to, dues, unexplained))

    def _close(
        self, place: int, earned: Earned, super_bonuses: int, bank: int | None
    ) -> tuple[tuple[int, ...], int, int | None]:
        """A seat's dues, how many of them differ from their payouts, and what is left of the banker's stake."""
        envy = envy_due(self._rules, super_bonuses - earned.envied) if super_bonuses else 0
        dues, unexplained = [], 0
        for (ruled, paid), amount in zip(self._wagers[place], earned.amounts, strict=True):
            due = amount + envy
            if bank is not None:
                due = covered(due, bank)
                bank -= abs(due)
            if ruled is None:
                unexplained += paid is not None and paid != due
            dues.append(due if ruled is None else ruled)
        return tuple(dues), unexplained, bank

    def _backward(self) -> None:
        for point in reversed(self._paths.points):
            for owed, tally in self._at[point].items():
                if point.state is None:
                    if not owed.to_win:
                        tally.unexplained = 0
                        tally.after = tally.with_mispays = 1.0 if owed.called_for else PLAYS_OUT_ANYWAY
                elif tally.links:
                    _sum_up(tally)


def _sum_up(tally: Tally) -> None:
    links, tally.links = tally.links, []
    fewest = min(link.unexplained + link.to.unexplained for link in links)
    if fewest >= NO_WAY:
        return
    tally.unexplained = fewest
    for link in links:
        more = link.unexplained + link.to.unexplained - fewest
        tally.with_mispays += link.move.chance * link.to.with_mispays * MISPAID**more
        if not more:
            tally.after += link.move.chance * link.to.after
            tally.links.append(link)


def _leads_to(paths: Paths) -> dict[Point, int]:
    """For each point, the counts of draws with which the dealer's turn can come, as the bits of a number."""
    bits: dict[Point, int] = {}
    for point in reversed(paths.points):
        bits[point] = 0 if point.state else 1 << point.used
        for move in paths.moves(point):
            bits[point] |= bits[move.to]
    return bits
