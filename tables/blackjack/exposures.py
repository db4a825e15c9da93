"""Noticing when an undo or a correction gives a secret card away.

Play that only goes forward shows each card when the rules say. So the table is compared only when it goes back.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Set
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE
from tables.blackjack.dealer import hole_is_unseen, may_have_natural
from tables.blackjack.secrecy import has_known_hole_card, hole_is_shown, keeps_secrets, veil_of
from tables.blackjack.state import State
from tables.blackjack.views import Finding


class Place(NamedTuple):
    """Where a card was dealt. The dealer has no `seat`."""

    seat: int | None
    face_down: bool


HOLE = Place(None, face_down=True)


class Sight(NamedTuple):
    """The cards on the table, each by the position of the event that dealt it.

    A card dealt as `??` has no place, since the record did not know it. It can still be `hidden`.
    """

    places: dict[int, Place]
    hidden: set[int]

    @property
    def shown(self) -> set[int]:
        return self.places.keys() - self.hidden


def sight_of(state: State) -> Sight:
    holders = [(None, state.dealer_at), *((hand.seat, hand.dealt_at) for hand in state.hands)]
    places = {
        position: Place(seat, position in state.veiled_at)
        for seat, positions in holders
        for position in positions
        if state.drawn[position][0] != UNSEEN and position not in state.revealed_at
    }
    if state.reopened:
        return Sight(places, set())
    veil = veil_of(state)
    # A face-down hand that makes 21 is seen to finish by itself, which tells its total.
    hands = [hand for hand in veil.hands if hand.unseen or hand.total < 21]
    hidden = {position for hand in hands for position in hand.dealt_at[:2]}
    if veil.hole or (hole_is_unseen(state) and state.rules.hole_card != "exposed"):
        hidden.add(state.dealer_at[1])
    return Sight(places, hidden)


class Exposures:
    """What one round has given away. Nothing takes one of `found` back."""

    __slots__ = ("_exposed", "_peeks", "_places", "_shown", "found")

    def __init__(self) -> None:
        self.found: list[Finding] = []
        self._exposed: set[int] = set()
        self._shown: set[int] = set()
        # Where each card last lay, also if it is struck out.
        self._places: dict[int, Place] = {}
        # For each peek that found no natural: the hole card's position, and the up card's value.
        self._peeks: set[tuple[int, int]] = set()

    def went_back(
        self, before: State, after: State, *, cause: str, corrected: int | None, struck: Set[int]
    ) -> None:
        """`cause` names the undo or correction. `struck` are the face-down cards struck out before it."""
        was, now = sight_of(before), sight_of(after)
        self._shown |= was.shown
        self._places |= was.places
        if _peek_found_nothing(before):
            self._peeks.add((before.dealer_at[1], VALUE[before.dealer[0]]))

        hidden_again = self._shown & now.hidden
        if keeps_secrets(after) and not after.reopened and (before.reopened or not keeps_secrets(before)):
            hidden_again |= struck
        moved = {
            position
            for position in (was.hidden & was.places.keys() & now.places.keys()) - {corrected}
            if _move_tells({was.places[position], now.places[position]}, shown=position not in now.hidden)
        }
        kinds = {
            "moved the card of event {} from where it lay hidden": moved,
            "hid the card of event {}, which had been shown": hidden_again,
            "changed the up card after a peek at the card of event {}": self._peeked_under_another(after),
        }
        # What was done to each card that is given away for the first time.
        new = {each: what for what, cards in kinds.items() for each in cards - self._exposed}
        self._exposed |= new.keys()
        holes = [each for each in new if HOLE in (self._places.get(each), now.places.get(each))]

        if hole_is_shown(before) and not hole_is_shown(after):
            self._exposed.add(before.dealer_at[1])
            self._raise(True, f"{cause} went back to before the hole card was shown.")
        elif new:
            position = min(holes or new)
            self._raise(bool(holes), f"{cause} {new[position].format(position)}.")

    def of_draws(self, state: State, draws: Mapping[int, int], waiting: Collection[int]) -> list[Finding]:
        """A drawn card that is struck out comes back as another event, so only its draw says that it is one card."""
        now = sight_of(state)
        places, shown = self._places | now.places, self._shown | now.shown
        dealt: dict[int, list[int]] = defaultdict(list)
        for position, draw in sorted(draws.items()):
            if position in places:
                dealt[draw].append(position)
        found = []
        for draw, positions in dealt.items():
            lay_at, seen = {places[each] for each in positions}, not shown.isdisjoint(positions)
            if (seen and draw in waiting) or _move_tells(lay_at, shown=seen):
                detail = f"The drawn card of event {positions[0]} was struck out, and shown out of its turn."
                found.append(_finding(places[positions[0]] == HOLE, detail))
        return found

    def _peeked_under_another(self, state: State) -> set[int]:
        """An up card corrected to an ace and back would ask whether the hole card is a ten."""
        if not veil_of(state).hole:
            return set()
        hole, up = state.dealer_at[1], VALUE[state.dealer[0]]
        return {position for position, value in self._peeks if position == hole and value != up}

    def _raise(self, hole: bool, detail: str) -> None:
        self.found.append(_finding(hole, detail))


def _finding(hole: bool, detail: str) -> Finding:
    return Finding("hole_card_exposed" if hole else "card_exposed", detail=detail)


def _move_tells(places: Set[Place], *, shown: bool) -> bool:
    """Whether a card that lay in these places is given away. In a seat's hand, hits would test a hole card."""
    return len(places) > 1 and (HOLE in places or (shown and any(place.face_down for place in places)))


def _peek_found_nothing(state: State) -> bool:
    peeked = state.rules.hole_card == "peek" and not state.offers_open and has_known_hole_card(state)
    return peeked and may_have_natural(state) and veil_of(state).hole
