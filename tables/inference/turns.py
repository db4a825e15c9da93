"""Every way in which one seat can play its next hand, found by trying each on the engine."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import cast

from msgspec import Struct

from tables.blackjack.allowed import double_is_free, split_is_free
from tables.blackjack.alone import seat_alone
from tables.blackjack.events import (
    Deal,
    Decision,
    Double,
    EvenMoney,
    Event,
    Followers,
    Hit,
    Insure,
    Rescue,
    Split,
    Stand,
    Surrender,
)
from tables.blackjack.hands import Hand
from tables.blackjack.offers import on_offer
from tables.blackjack.play import CannotFollow, follow
from tables.blackjack.state import Seat, State
from tables.blackjack.turn import first_open
from tables.blackjack.views import Action
from tables.inference import players
from tables.inference.keyed import Keyed, next_after, next_for, without
from tables.inference.points import BEFORE_INSURANCE, Move, Onward, Point, Room
from tables.inference.stakes import at_risk, odd_amount, room_after
from tables.values.money import Stake

_PLAIN: Mapping[Action, type[Decision]] = {
    "hit": Hit,
    "stand": Stand,
    "surrender": Surrender,
    "rescue": Rescue,
}
# That a keyed stand which names no hand was a wave at a 21, and not meant for the split hand after it.
_WAVES_OFF = 0.05
# Steps from one point. Only riders, who may each follow every split and redouble, take a hand so far.
POINT_STEPS = 4_000


class _Try(Struct, eq=False):
    """A hand in mid-play."""

    state: State
    used: int
    keyed: Keyed
    room: Room
    chance: float = 1.0
    offers: tuple[Event, ...] = ()
    events: tuple[Event, ...] = ()

    def __lt__(self, other: "_Try") -> bool:
        """The likelier is tried first."""
        return self.chance > other.chance


class Turns:
    """Of one seat, `alone` as the deal left it. With `natural_found` the peek ends the round before any play."""

    def __init__(
        self,
        alone: State,
        place: int,
        draws: Sequence[Deal],
        keyed: Keyed,
        room: Room,
        *,
        natural_found: bool,
        riders_follow: bool,
    ) -> None:
        self._alone, self._place, self._draws, self._keyed, self._room = alone, place, draws, keyed, room
        self._natural_found = natural_found
        (self._number,) = alone.seats
        self._players = players.players_of(alone.rules)
        self._offers = on_offer(alone)
        own = alone.seats[self._number].own
        self._undecided = own.insurance is None and not own.even_money and own.ruled is None
        # What `finished` is at the seat's first point.
        self._at_the_offers = BEFORE_INSURANCE if self._undecided and "insure" in self._offers else 0
        self._sure_to_follow = (
            [rider for rider, seen in enumerate(room) if seen is None] if riders_follow else []
        )
        self._heeds_room = any(each is not None for each in room)

    def start(self, used: int) -> Point:
        return Point(self._place, used, self._at_the_offers, self._alone, self._keyed, self._room)

    def onward(self, point: Point) -> Onward:
        """Each move leads to a new point, which the caller may swap for one with the same future."""
        assert point.state, "the dealer has no moves"
        tries = list(self._even_money(point)) if point.finished == self._at_the_offers else []
        rest = 1 - players.TAKES_EVEN_MONEY if tries else 1
        onward = Onward()
        if point.finished == BEFORE_INSURANCE:
            onward.moves += self._insurance(point, rest)
            onward.steps += len(onward.moves)
        else:
            tries.append(
                _Try(seat_alone(point.state, self._number), point.used, point.keyed, point.room, rest)
            )
        self._play(tries, max(point.finished, 0), onward)
        return onward

    def _insurance(self, point: Point, rest: float) -> Iterator[Move]:
        """`rest` is the chance that the seat did not take even money."""
        seat = self._alone.seats[self._number]

        def move(chance: float, room: Room, offers: tuple[Event, ...], stakes: Sequence[int]) -> Move:
            # The hands are played on the uninsured seat, so that both answers can share them.
            to = Point(self._place, point.used, 0, self._alone, point.keyed, room)
            return Move(rest * chance, to, self._alone, range(0), offers, insurance=tuple(stakes))

        yield move(1 - players.INSURES, point.room, (), ())
        odd, half = odd_amount(seat, point.room, point.keyed), seat.own.bet // 2
        amounts: list[tuple[Stake | None, float]] = [(None, 1.0)] if half else []
        if 0 < odd < half:
            amounts.append((Stake(odd), players.FOR_LESS))
        for amount, share in amounts:
            for following, chance in self._followers(seat, seat.hands[0]):
                event = Insure(self._number, amount, following)
                insured = self._after(self._alone, event).seats[self._number]
                stakes = [wager.insurance or 0 for wager in insured.wagers]
                if (room := room_after(point.room, stakes)) is not None:
                    yield move(players.INSURES * share * chance, room, (event,), stakes)

    def _even_money(self, point: Point) -> Iterator[_Try]:
        seat = self._alone.seats[self._number]
        if self._undecided and "even_money" in self._offers and seat.hands[0].natural:
            for following, chance in self._followers(seat, seat.hands[0]):
                event = EvenMoney(self._number, following)
                state = self._after(self._alone, event)
                yield _Try(
                    state, point.used, point.keyed, point.room, players.TAKES_EVEN_MONEY * chance, (event,)
                )

    def _followers(
        self, seat: Seat, hand: Hand, *, free: bool = False
    ) -> Iterator[tuple[Followers | None, float]]:
        riders = [wager.rider for wager in seat.wagers if wager.rider and wager.stake_on(hand)]
        for following, chance in players.followers(riders, free=free):
            if all(rider in following for rider in riders if rider in self._sure_to_follow):
                yield following or None, chance

    def _after(self, state: State, event: Event) -> State:
        state = seat_alone(state, self._number)
        follow(state, event)
        return state

    def _play(self, tries: list[_Try], counted: int, onward: Onward) -> None:
        """Take each try on until it has finished a hand beyond the `counted`."""
        heapify(tries)
        while tries and onward.steps < POINT_STEPS:
            now = heappop(tries)
            seat = now.state.seats[self._number]
            hand = first_open(seat)
            finished = seat.hands.index(hand) if hand else len(seat.hands)
            further: Iterable[_Try] = ()
            if now.keyed and (late := next_after(now.keyed, finished, len(seat.hands))):
                further = self._keyed_next(now, late)
            elif hand is None or finished > counted:
                onward.moves += self._moves_of(now, seat, range(counted, finished))
            elif hand.needs_card and now.used == len(self._draws):
                onward.ran_out += now.chance
            elif hand.needs_card or self._is_dealt_ahead(now, seat):
                further = self._draw(now, seat)
            elif now.keyed and (decision := next_for(now.keyed, finished + 1)):
                further = self._keyed_next(now, decision)
            elif self._natural_found:
                further = self._before_the_peek(now, hand)
            else:
                choices = list(self._choices(now, seat, hand, finished + 1))
                further = [each for choice in choices for each in self._decide(now, *choice, now.keyed)]
                # Those that `wagered` ruled out were tried too.
                onward.steps += len(choices) - len(further)
            for each in further:
                heappush(tries, each)
                onward.steps += 1
        onward.untried = sum(each.chance for each in tries)

    def _moves_of(self, now: _Try, seat: Seat, hands: range) -> Iterator[Move]:
        if hands.stop == len(seat.hands):
            if not any(now.room):
                yield Move(
                    now.chance, Point(self._place + 1, now.used), now.state, hands, now.offers, now.events
                )
            return
        to = Point(self._place, now.used, hands.stop, now.state, now.keyed, now.room)
        yield Move(now.chance, to, now.state, hands, now.offers, now.events)
        last, wave = seat.hands[hands.stop - 1], now.keyed[0] if now.keyed else None
        no_card_yet = len(seat.hands[hands.stop].cards) == 1
        if (
            isinstance(wave, Stand)
            and wave.hand is None
            and last.end == "itself"
            and last.total == 21
            and no_card_yet
        ):
            to = Point(self._place, now.used, hands.stop, now.state, now.keyed[1:], now.room)
            yield Move(now.chance * _WAVES_OFF, to, now.state, hands, now.offers, (*now.events, wave))

    def _is_dealt_ahead(self, now: _Try, seat: Seat) -> bool:
        """Whether the next card was placed on a split hand whose turn has not come."""
        if now.used == len(self._draws):
            return False
        card = self._draws[now.used]
        return card.to == self._number and card.hand is not None and _needs_card(seat, card.hand)

    def _draw(self, now: _Try, seat: Seat) -> Iterator[_Try]:
        card = self._draws[now.used]
        if card.to in (None, self._number) and (card.hand is None or _needs_card(seat, card.hand)):
            follow(now.state, card)
            now.used += 1
            now.events += (card,)
            yield now

    def _keyed_next(self, now: _Try, decision: Decision) -> Iterator[_Try]:
        return self._decide(now, decision, 1.0, without(now.keyed, decision))

    def _before_the_peek(self, now: _Try, hand: Hand) -> Iterator[_Try]:
        surrenders = (
            self._players.chances(now.state, hand).get("surrender", 0) if "surrender" in self._offers else 0
        )
        if surrenders:
            yield from self._decide(now, Surrender(self._number), surrenders, now.keyed)
        # The hand lies as it is. That is no decision, so it leaves no event.
        now.state = self._after(now.state, Stand(self._number))
        now.chance *= 1 - surrenders
        yield now

    def _choices(self, now: _Try, seat: Seat, hand: Hand, place: int) -> Iterator[tuple[Decision, float]]:
        rules, number = now.state.rules, place if hand.split else None
        for action, chance in self._players.chances(now.state, hand).items():
            if action == "split":
                for following, share in self._followers(seat, hand, free=split_is_free(rules, hand.cards)):
                    yield Split(self._number, number, following), chance * share
            elif action == "double":
                free = double_is_free(rules, hand.cards)
                odd = odd_amount(seat, now.room, now.keyed) if rules.double_for_less and not free else 0
                for following, share in self._followers(seat, hand, free=free):
                    yield Double(self._number, number, None, following), chance * share
                    if odd:
                        yield (
                            Double(self._number, number, Stake(odd), following),
                            chance * share * players.FOR_LESS,
                        )
            else:
                yield _PLAIN[action](self._number, number), chance

    def _decide(self, now: _Try, decision: Decision, chance: float, keyed: Keyed) -> Iterator[_Try]:
        event = cast(Event, decision)
        try:
            state = self._after(now.state, event)
        except CannotFollow:
            return
        room: Room | None = now.room
        if self._heeds_room and isinstance(event, Double | Split):
            before, after = at_risk(now.state.seats[self._number]), at_risk(state.seats[self._number])
            room = room_after(now.room, [new - old for old, new in zip(before, after, strict=True)])
        if room is None:
            return
        # Only an early surrender leaves the offers open.
        if state.offers_open and isinstance(event, Surrender):
            yield _Try(state, now.used, keyed, room, now.chance * chance, (*now.offers, event), now.events)
        else:
            yield _Try(state, now.used, keyed, room, now.chance * chance, now.offers, (*now.events, event))


def _needs_card(seat: Seat, number: int) -> bool:
    return number <= len(seat.hands) and seat.hands[number - 1].needs_card
