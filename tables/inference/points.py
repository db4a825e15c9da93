"""The points that a round can pass through between one hand and the next, and the moves that join them."""

from collections.abc import Hashable

from msgspec import Struct

from tables.blackjack.cards import VALUE
from tables.blackjack.events import Decision, Event
from tables.blackjack.payouts import loses_opening_bet
from tables.blackjack.state import State

# For each wager of a seat: what it has yet to put up to match `wagered`, or None if that was not seen.
Room = tuple[int | None, ...]
# In place of a count of finished hands, while the seat has yet to take or leave insurance.
BEFORE_INSURANCE = -1


class Point(Struct, eq=False):
    """The seat at `place` in the order of play has `finished` hands, and `used` draws are on the table.

    Ways of playing that have the same future share one point, and `state` is that of the first to arrive. Past the
    last seat, `state` is None and the dealer is next.
    """

    place: int
    used: int
    finished: int = 0
    state: State | None = None
    keyed: tuple[Decision, ...] = ()
    room: Room = ()

    def future(self) -> Hashable:
        """All that the rest of the round depends on."""
        state = self.state
        if state is None or self.finished <= 0:
            return self.place, self.used, self.finished, self.room
        rules, hands = state.rules, state.hands[self.finished :]
        by_value = not rules.bonuses and rules.split_by == "value"
        cards = tuple(tuple(VALUE[card] if by_value else card for card in hand.cards) for hand in hands)
        stakes = tuple(
            staked and (staked.opened_free, loses_opening_bet(rules, wager, staked))
            for wager in state.seats[hands[0].seat].wagers
            for staked in map(wager.stake_on, hands)
        )
        return self.place, self.used, self.finished, self.room, self.keyed, cards, stakes


class Move(Struct, eq=False):
    """A seat's answer to insurance, or the whole play of one hand.

    `state` is the seat after it, and `hands` are those that it finished. `offers` are events that come before any
    seat plays. `insurance` is each wager's stake on it, if this move took it.
    """

    chance: float
    to: Point
    state: State
    hands: range
    offers: tuple[Event, ...] = ()
    events: tuple[Event, ...] = ()
    insurance: tuple[int, ...] = ()


class Onward(Struct):
    """What the search found from one point, in that many `steps`.

    Beside the `moves` there is the chance that the hand needed a card after the last, and that of the ways `untried`.
    """

    moves: list[Move] = []
    ran_out: float = 0.0
    untried: float = 0.0
    steps: int = 0
