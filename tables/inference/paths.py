"""All the ways from the deal to the dealer's turn, as a graph of points. Seats meet only in the cards used so far."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heapify, heappop, heappush
from itertools import count

from tables.blackjack.alone import seat_alone
from tables.blackjack.dealer import natural_is_found
from tables.blackjack.events import Deal, Double, Hit, Peek, Split
from tables.blackjack.play import Play, follow
from tables.blackjack.state import State
from tables.inference.points import Move, Onward, Point
from tables.inference.readings import CannotInfer, Evidence
from tables.inference.turns import Turns

# A step is an event tried on the engine. The first go to the likeliest points. The rest go to those that keep pace
# with the cards, so that a search which is cut short still finds a reading.
LIKELIEST_STEPS = 16_000
PACED_STEPS = 8_000


class Paths:
    """`points` are in the order of play, and the first is where play begins. `onward` has those that were searched.

    With `riders_follow`, a rider whose stakes were not seen follows in everything. That loses no count of cards.
    """

    def __init__(
        self, play: Play, draws: Sequence[Deal], evidence: Evidence, *, riders_follow: bool = False
    ) -> None:
        self.state, self.draws, self.riders_follow = play.state, draws, riders_follow
        self._turns = _turns(play, draws, evidence, riders_follow)
        self._by_future: dict[Hashable, Point] = {}
        # The chance of the likeliest way to each point that waits to be searched.
        self._waiting: dict[Point, float] = {}
        self.onward: dict[Point, Onward] = {}
        self.steps = 0
        self._reach(Point(0, 0), 1.0)
        self._search(LIKELIEST_STEPS, lambda point, chance: (-chance,))
        self._search(PACED_STEPS, lambda point, chance: (self._off_pace(point), -chance))
        self.points = sorted(self._by_future.values(), key=lambda point: (point.place, point.finished))
        self.cut_short = bool(self._waiting) or any(each.untried for each in self.onward.values())

    def moves(self, point: Point) -> Sequence[Move]:
        return self.onward[point].moves if point in self.onward else ()

    def chances(self) -> dict[Point, float]:
        """The chance of reaching each point."""
        reached = dict.fromkeys(self.points, 0.0) | {self.points[0]: 1.0}
        for point in self.points:
            for move in self.moves(point):
                reached[move.to] += reached[point] * move.chance
        return reached

    def unsearched(self) -> float:
        """The chance that play went a way which was not searched, or a bound on it."""
        if self.riders_follow:
            return 1.0
        reached = self.chances()
        untried = sum(reached[point] * each.untried for point, each in self.onward.items())
        return untried + sum(reached[point] for point in self._waiting)

    def _off_pace(self, point: Point) -> float:
        """Least for a point that is far on in the round, and has used about its share of the draws."""
        assert point.state, "the dealer's turn is not searched"
        seats_done = point.place + max(point.finished, 0) / len(point.state.hands)
        share = len(self.draws) * seats_done / len(self._turns)
        return abs(point.used - share) - share

    def _search(self, steps: int, order: Callable[[Point, float], tuple[float, ...]]) -> None:
        # The count breaks ties, so that points are never compared.
        ties = count()
        queue = [(order(point, chance), next(ties), point) for point, chance in self._waiting.items()]
        heapify(queue)
        limit = self.steps + steps
        while queue and self.steps < limit:
            point = heappop(queue)[2]
            if point in self.onward:
                continue
            before = self._waiting.pop(point)
            onward = self.onward[point] = self._turns[point.place].onward(point)
            self.steps += onward.steps
            for move in onward.moves:
                chance = before * move.chance
                move.to = self._reach(move.to, chance)
                if self._waiting.get(move.to) == chance:
                    heappush(queue, (order(move.to, chance), next(ties), move.to))

    def _reach(self, point: Point, chance: float) -> Point:
        """The point to go on from: the next seat's start after a seat's end, and one for each future."""
        if point.state is None and point.place < len(self._turns):
            point = self._turns[point.place].start(point.used)
        point = self._by_future.setdefault(point.future(), point)
        if point.state and point not in self.onward:
            self._waiting[point] = max(chance, self._waiting.get(point, 0))
        return point


def _turns(play: Play, draws: Sequence[Deal], evidence: Evidence, riders_follow: bool) -> list[Turns]:
    state = play.state
    so_far = {wager.key: wager.wagered for wager in play.view(open=True).wagers} if evidence.wagered else {}
    for key in evidence.wagered:
        if key not in so_far:
            raise CannotInfer(f'`wagered` names "{key}", which has no bet in this round. Leave it out.')
    room = {key: seen - so_far[key] for key, seen in evidence.wagered.items()}
    natural_found = _natural_ends_play(state, draws, evidence)
    return [
        Turns(
            seat_alone(state, number),
            place,
            draws,
            tuple(each for each in evidence.keyed if each.seat == number),
            tuple(room.get(wager.key) for wager in seat.wagers),
            natural_found=natural_found,
            riders_follow=riders_follow,
        )
        for place, (number, seat) in enumerate(state.seats.items())
    ]


def _natural_ends_play(state: State, draws: Sequence[Deal], evidence: Evidence) -> bool:
    """Whether the peek finds a natural. It is taken to have been missed only if someone saw a seat play on."""
    peeked = seat_alone(state, next(iter(state.seats)))
    if not state.hole_owed:
        follow(peeked, Peek())
    return natural_is_found(peeked) and not (
        state.player_drew
        or any(hand.needs_card for hand in state.hands)
        or any(isinstance(each, Hit | Double | Split) for each in evidence.keyed)
        or any(isinstance(card.to, int) for card in draws)
    )
