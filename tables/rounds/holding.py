"""What is keyed at an inferred table: it is played at once if it can be, and else held to bind the reading."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tables.blackjack.cards import Card
from tables.blackjack.events import Deal, Decision, Event, Hold, Holdable, Peek, Ruling
from tables.blackjack.play import Play
from tables.errors import Unfollowable
from tables.models import Draw


class Unplaced(NamedTuple):
    """A card of the round that is in no hand yet. One that was logged by hand may have no draw."""

    card: Deal
    draw: Draw | None


def as_recorded(play: Play, event: Event, waiting: int) -> Event:
    """To play an event out of turn would make the hands before it stand, and nobody has said that they did."""
    if isinstance(event, Holdable) and (play.held or not play.dealt or _comes_early(play, event, waiting)):
        return Hold(event, waiting)
    return event


def check_ruling(play: Play, event: Event, waiting: int, pointer: str) -> None:
    """A ruling finishes its seat, so the cards that the seat has taken would be read as another's."""
    if (
        isinstance(event, Ruling)
        and event.rider is None
        and play.status == "in_play"
        and (waiting or play.held)
    ):
        detail = "Cards or decisions wait for this round to be read. End the round first, and then rule on the seat."
        raise Unfollowable(detail, pointer=pointer, expected=play.expects())


def _comes_early(play: Play, event: Holdable, waiting: int) -> bool:
    step = play.expects()
    if step is None:
        return False
    if isinstance(event, Peek):
        return bool(step.offers)
    if isinstance(event, Decision):
        return play.has_to_wait(event.seat, event.hand)
    if waiting or step.offers:
        return True
    if event.to is None:
        return step.expects != "card"
    return play.has_to_wait(None if event.to == "dealer" else event.to, event.hand)


def held_decisions(play: Play) -> list[Decision]:
    return [each.event for each in play.held if isinstance(each.event, Decision)]


def unplaced_cards(play: Play, waiting: Sequence[Draw]) -> list[Unplaced]:
    """The waiting draws and the held cards, in the order drawn.

    A held card says where a draw of that card went. If there is none, it is a card that the shoe did not send.
    """
    drawn = [Deal(Card.parse(draw.card), at=draw.at) for draw in waiting]
    by_hand: list[list[Deal]] = [[] for _ in range(len(drawn) + 1)]
    free = set(range(len(drawn)))
    for hold in play.held:
        if isinstance(held := hold.event, Deal):
            then = min(hold.waiting, len(drawn))
            # The latest that had come by then, or else the next, which may have been on its way.
            near = (at for at in (*reversed(range(then)), then) if at in free)
            if (at := next((at for at in near if drawn[at].card.startswith(held.card)), None)) is None:
                by_hand[then].append(held)
            else:
                drawn[at] = replace(drawn[at], to=held.to, hand=held.hand)
                free.remove(at)
    cards = [Unplaced(card, None) for card in by_hand[0]]
    for card, draw, after in zip(drawn, waiting, by_hand[1:], strict=True):
        cards += [Unplaced(card, draw), *(Unplaced(each, None) for each in after)]
    return cards
