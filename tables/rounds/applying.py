"""Handing a request's events to the engine: who may send which, and where drawn cards go."""

from collections.abc import Sequence
from typing import Protocol
from uuid import UUID

from msgspec.structs import replace

from tables.actors import Actor, Role
from tables.blackjack.cards import Card
from tables.blackjack.events import (
    Burn,
    Correct,
    Deal,
    Event,
    PlaceBet,
    Ruling,
    Settle,
    Undo,
    Void,
    is_marked,
)
from tables.blackjack.play import CannotFollow, Play, RoundClosed
from tables.blackjack.views import Next
from tables.errors import Forbidden, Invalid, Unfollowable, WrongState
from tables.journal.payloads.play import Drawn, RoundData
from tables.models import Draw
from tables.rounds.forms import MAX_EVENTS
from tables.rounds.holding import as_recorded, check_ruling

# Waiting cards are not placed ahead of these: they bring a card, claim one, or change who is owed it.
_BEFORE_ANY_DRAW = (PlaceBet, Deal, Burn, Undo, Correct, Void)
_MAY_NEED_THE_PIT = frozenset((Ruling, Void, Undo, Correct))


class Queue(Protocol):
    """What a round needs of a `DrawQueue`."""

    @property
    def waiting(self) -> Sequence[object]: ...

    @property
    def has_gap(self) -> bool: ...

    def deal(self, round_id: UUID, position: int) -> Draw: ...

    def take(self, status: Draw.Status, round_id: UUID, position: int, which: int = 0) -> Draw: ...

    def give_back(self, in_effect: Sequence[int]) -> None: ...


def takes_a_card(play: Play) -> bool:
    return _step_for_a_card(play) is not None


def _step_for_a_card(play: Play) -> Next | None:
    step = play.expects()
    return step if step and step.expects == "card" and play.position < MAX_EVENTS else None


def takes_a_draw(play: Play, draws: Queue, *, inferred: bool) -> bool:
    """Whether the oldest waiting card is placed now. After a gap it could be the hole card, placed face up."""
    step = _step_for_a_card(play) if draws.waiting else None
    return step is not None and not (inferred and (draws.has_gap or play.held or step.offers))


def apply_events(
    play: Play, round_id: UUID, data: RoundData, by: Actor, draws: Queue | None, *, inferred: bool = False
) -> None:
    """Afterwards `data.events` also holds the waiting cards that were placed among them.

    A refusal may give a secret card away: see `tables.rounds.refusing`.
    """
    start, sent = play.position, data.events

    def note(draw: Draw, among: list[Drawn]) -> Card:
        among.append(Drawn(play.position - start, draw.record))
        play.draws[play.position] = draw.record
        return Card.parse(draw.card)

    def place_waiting() -> None:
        while draws and takes_a_draw(play, draws, inferred=inferred):
            draw = draws.deal(round_id, play.position)
            play.apply(Deal(note(draw, data.drawn), at=draw.at))

    def burn(event: Burn, queue: Queue, which: int = 0) -> Burn:
        draw = queue.take(Draw.Status.BURNED, round_id, play.position, which)
        return replace(event, card=note(draw, data.claimed))

    for place, event in enumerate(sent):
        kind = type(event)
        if (
            draws
            and draws.waiting
            and kind not in _BEFORE_ANY_DRAW
            and not _is_misdeal_after_undo(play, event)
        ):
            place_waiting()
        # At an inferred table, what waits after the deal is on the felt already.
        on_the_felt = draws is not None and inferred and (play.dealt or draws.has_gap)
        if draws and on_the_felt:
            check_ruling(play, event, len(draws.waiting), f"/events/{place}")
            event = as_recorded(play, event, len(draws.waiting))
        if draws and draws.waiting:
            if isinstance(event, Burn) and not (event.from_shoe or draws.has_gap):
                event = burn(event, draws, -1 if on_the_felt else 0)
            elif isinstance(event, Deal):
                # Whoever logs a card by hand has looked at the one that is waiting.
                note(draws.take(Draw.Status.PLACED, round_id, play.position), data.claimed)
            elif kind is Void and on_the_felt:
                while draws.waiting:
                    play.apply(burn(Burn(), draws))
        try:
            _apply(play, event, by, place)
        except RoundClosed as error:
            raise WrongState("round_closed", str(error), pointer=f"/events/{place}") from None
        except CannotFollow as error:
            pointer = f"/events/{place}/{error.field}" if error.field else f"/events/{place}"
            raise Unfollowable(str(error), pointer=pointer, expected=play.expects()) from None
        if draws and kind is Undo:
            draws.give_back([each.position for each in play.drawn])
    # After an undo the card would only come straight back.
    if not (sent and type(sent[-1]) is Undo):
        place_waiting()
    data.events = play.events[start:]


def _is_misdeal_after_undo(play: Play, event: Event) -> bool:
    """A card that was undone to make way for a misdeal must not come straight back."""
    return is_marked(event) and bool(play.events) and type(play.events[-1]) is Undo


def _apply(play: Play, event: Event, by: Actor, place: int) -> None:
    kind = type(event)
    # A void is always taken, or a full round could block its table for ever.
    if len(play.events) >= MAX_EVENTS and kind is not Void:
        raise Invalid(f"A round can have {MAX_EVENTS} events. Void this one.", pointer=f"/events/{place}")
    if type(event) is Settle and event.wagered is not None:
        detail = "`wagered` is for a round whose decisions are inferred. Leave it out."
        raise Invalid(detail, pointer=f"/events/{place}/wagered")
    if kind not in _MAY_NEED_THE_PIT or by.role == Role.PIT:
        play.apply(event)
        return
    rulings = play.rulings
    if kind is Ruling or (kind is Void and (play.status == "settled" or rulings)):
        what = "rule on a seat" if kind is Ruling else "void a round that is settled or has a ruling"
        raise Forbidden(f"Only the pit may {what}.", pointer=f"/events/{place}")
    play.apply(event)
    if play.rulings != rulings:
        raise Forbidden("Only the pit may make, change or strike out a ruling.", pointer=f"/events/{place}")
