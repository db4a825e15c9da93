"""Which cards of a round are secret, and masking them in its events."""

from collections.abc import Set

from msgspec import Struct
from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.dealer import natural_is_found
from tables.blackjack.events import Burn, Correct, Deal, Event, Hold, Replacement, Reveal
from tables.blackjack.hands import Hand
from tables.blackjack.offers import on_offer
from tables.blackjack.state import State

HIDDEN_REASON = "(hidden while the card is secret)"


class Veil(Struct, frozen=True):
    """What is secret: the hole card, the first two cards of `hands`, and the cards dealt at `positions`."""

    hole: bool = False
    hands: tuple[Hand, ...] = ()
    positions: frozenset[int] = frozenset()

    def over(self, cards: list[Card], dealt_at: list[int]) -> list[Card]:
        """A copy of the cards, without those at `positions`."""
        if not self.positions:
            return cards.copy()
        return [UNSEEN if at in self.positions else card for card, at in zip(cards, dealt_at, strict=True)]


NOTHING = Veil()


def players_have_finished(state: State) -> bool:
    return state.dealt and (state.in_turn() is None or natural_is_found(state))


def veil_of(state: State) -> Veil:
    if state.status != "in_play":
        return NOTHING
    finished = players_have_finished(state)
    hole = has_known_hole_card(state) and state.dealer_at[1] not in state.revealed_at
    if hole and (natural_is_found(state) or (finished and not on_offer(state))):
        hole = False
    if finished or not state.rules.face_down:
        return Veil(True) if hole else NOTHING
    return Veil(hole, tuple(hand for hand in state.hands if hand.face_down))


def keeps_secrets(state: State) -> bool:
    """Whether knowing a face-down card could still change what a player does."""
    return state.status == "in_play" and not (players_have_finished(state) and not on_offer(state))


def has_known_hole_card(state: State) -> bool:
    """The record names a hole card, of a kind that starts out secret."""
    dealer = state.dealer
    return len(dealer) > 1 and dealer[1] != UNSEEN and state.rules.hole_card in ("peek", "unchecked")


def hole_is_shown(state: State) -> bool:
    return has_known_hole_card(state) and not veil_of(state).hole


def secret_positions(state: State, veil: Veil) -> set[int]:
    """The events in effect that name a card under the veil."""
    positions = {
        position
        for hand in veil.hands
        for card, position in zip(hand.cards[:2], hand.dealt_at, strict=False)
        if card != UNSEEN
    }
    if veil.hole:
        positions.add(state.dealer_at[1])
    return positions


def veil_over(state: State, positions: Set[int]) -> Veil:
    """The veil of an earlier moment of a round, widened by the cards at `positions`, secret since."""
    veil = veil_of(state)
    hidden = {*positions, *(dealt for dealt, revealed in state.revealed_at.items() if revealed in positions)}
    hole = has_known_hole_card(state) and state.dealer_at[1] in hidden
    hands = [hand for hand in state.hands if hand in veil.hands or not hidden.isdisjoint(hand.dealt_at[:2])]
    return Veil(veil.hole or hole, tuple(hands))


def masked(event: Event, *, secret: bool, burns: bool, replaces_secret: bool = False) -> Event:
    """`event` without its card if that is `secret`, and without a burned one unless `burns`."""
    if isinstance(event, Hold):
        return replace(event, event=_masked(event.event, secret, burns))
    if not isinstance(event, Correct):
        return _masked(event, secret, burns) if isinstance(event, Deal | Reveal | Burn) else event
    inner = _masked(event.event, secret, burns)
    # A reason such as "read 8C for 9C" would give the card away.
    if secret or replaces_secret or inner is not event.event:
        return replace(event, event=inner, reason=HIDDEN_REASON)
    return event


def _masked(event: Replacement, secret: bool, burns: bool) -> Replacement:
    if isinstance(event, Burn):
        hide = event.card not in (None, UNSEEN) and (secret or not burns)
        return replace(event, card=UNSEEN, note=None) if hide else event
    return replace(event, card=UNSEEN) if secret and isinstance(event, Deal | Reveal) else event
