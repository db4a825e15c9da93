"""All the ways from the deal to the dealer's turn, as a graph of points. Seats meet only in the cards used so far."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heapify, heappop, heappush

from tables.blackjack.alone import seat_alone
from tables.blackjack.dealer import natural_is_found
from tables.blackjack.events import Deal, Double, Hit, Peek, Split
from tables.blackjack.play import Play, follow
from tables.blackjack.state import State
from tables.inference.points import Move, Point
from tables.inference.readings import CannotInfer, Evidence
from tables.inference.turns import Turns

# Events tried on the engine: first on the likeliest points, and then on those nearest the dealer's turn, so that
# a search which is cut short still gets there.
LIKELIEST_STEPS = 40_000
FURTHEST_STEPS = 15_000


class Paths:
    """`points` are in the order of play, and the first is where play begins. `moves` lacks those not searched."""

    def __init__(self, play: Play, draws: Sequence[Deal], evidence: Evidence) -> None:
        self.state = play.state
        self._turns = _turns(play, draws, evidence)
        self._by_future: dict[Hashable, Point] = {}
        # The chance of the likeliest way to each point that waits to be searched.
        self._waiting: dict[Point, float] = {}
        self.moves: dict[Point, list[Move]] = {}
        self.steps = 0
        self._reach(Point(0, 0), 1.0)
        self._search(LIKELIEST_STEPS, lambda point, chance: (-chance,))
        self._search(FURTHEST_STEPS, lambda point, chance: (-point.place, -point.finished, -chance))
        self.points = sorted(self._by_future.values(), key=lambda point: (point.place, point.finished))

    @property
    def cut_short(self) -> bool:
        return bool(self._waiting)

    @property
    def ran_out(self) -> bool:
        """Whether some seat could have taken a card after the last."""
        return any(turns.ran_out for turns in self._turns)

    def unsearched(self) -> float:
        """The chance that play went through a point which was not searched."""
        reached = dict.fromkeys(self.points, 0.0) | {self.points[0]: 1.0}
        for point in self.points:
            for move in self.moves.get(point, ()):
                reached[move.to] += reached[point] * move.chance
        return sum(reached[point] for point in self._waiting)

    def _search(self, steps: int, order: Callable[[Point, float], tuple[float, ...]]) -> None:
        # The count breaks ties, so that points are never compared.
        queue = [
            (order(point, chance), count, point)
            for count, (point, chance) in enumerate(self._waiting.items())
        ]
        heapify(queue)
        count, limit = len(queue), self.steps + steps
        while queue and self.steps < limit:
            point = heappop(queue)[2]
            if point in self.moves:
                continue
            turns, chance = self._turns[point.place], self._waiting.pop(point)
            before = turns.steps
            self.moves[point] = list(turns.moves(point))
            self.steps += turns.steps - before
            for move in self.moves[point]:
                move.to = self._reach(move.to, chance * move.chance)
                if self._waiting.get(move.to) == chance * move.chance:
                    heappush(queue, (order(move.to, chance * move.chance), count := count + 1, move.to))

    def _reach(self, point: Point, chance: float) -> Point:
        if point.state is None and point.place < len(self._turns):
            point = self._turns[point.place].start(point.used)
        point = self._by_future.setdefault(point.future(), point)
        if point.state and point not in self.moves:
            self._waiting[point] = max(chance, self._waiting.get(point, 0))
        return point


def _turns(play: Play, draws: Sequence[Deal], evidence: Evidence) -> list[Turns]:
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
