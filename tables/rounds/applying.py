"""Handing a request's events to the engine: who may send which, where drawn cards go, and what a refusal may say."""

from tables.actors import Actor, Role
from tables.blackjack.cards import Card
from tables.blackjack.events import Burn, Correct, Deal, Event, PlaceBet, Ruling, Undo, Void
from tables.blackjack.play import CannotFollow, Play, RoundClosed
from tables.blackjack.views import Next
from tables.draw_queue import DrawQueue
from tables.errors import Forbidden, Invalid, Unfollowable, WrongState
from tables.journal.payloads.play import Drawn, RoundData
from tables.models import Draw
from tables.rounds.forms import MAX_EVENTS
from tables.rounds.history import begin
from tables.rounds.store import HeldRound

# Waiting cards are not placed ahead of these: they bring a card, claim one, or change who is owed it.
_BEFORE_ANY_DRAW = (PlaceBet, Deal, Burn, Undo, Correct, Void)


def takes_a_card(play: Play) -> bool:
    step = play.expects()
    return step is not None and step.expects == "card" and play.position < MAX_EVENTS


def apply_events(held: HeldRound, data: RoundData, by: Actor, draws: DrawQueue | None) -> None:
    """Afterwards `data.events` also holds the waiting cards that were placed among them."""
    play, start, sent = held.play, held.play.position, data.events

    def place_waiting() -> None:
        while draws and draws.waiting and takes_a_card(play):
            draw = draws.take(Draw.Status.PLACED, held.round.id, play.position)
            data.drawn.append(Drawn(play.position - start, draw.record))
            play.apply(Deal(Card.parse(draw.card), at=draw.at))

    for place, event in enumerate(sent):
        kind = type(event)
        if draws and draws.waiting:
            if kind not in _BEFORE_ANY_DRAW:
                place_waiting()
            elif isinstance(event, Burn):
                event = draws.burn(event, held.round.id, play.position)
            elif kind is Deal:
                # Whoever logs a card by hand has looked at the one that is waiting.
                draws.take(Draw.Status.PLACED, held.round.id, play.position)
        try:
            _apply(play, event, by, place)
        except RoundClosed as error:
            raise WrongState("round_closed", str(error), pointer=f"/events/{place}") from None
        except CannotFollow as error:
            pointer = f"/events/{place}/{error.field}" if error.field else f"/events/{place}"
            raise Unfollowable(str(error), pointer=pointer, expected=_safe_next(held, start, data)) from None
        if draws and kind is Undo:
            draws.give_back(held.round.id, [each.position for each in play.drawn])
    # After an undo the card would only come straight back.
    if not (sent and type(sent[-1]) is Undo):
        place_waiting()
    data.events = play.events[start:]


def _apply(play: Play, event: Event, by: Actor, place: int) -> None:
    kind = type(event)
    # A void is always taken, or a full round could block its table for ever.
    if play.position >= MAX_EVENTS and kind is not Void:
        raise Invalid(f"A round can have {MAX_EVENTS} events. Void this one.", pointer=f"/events/{place}")
    if by.role == Role.PIT or kind not in (Ruling, Void, Undo, Correct):
        play.apply(event)
        return
    rulings = play.rulings
    if kind is Ruling or (kind is Void and (play.status == "settled" or rulings)):
        what = "rule on a seat" if kind is Ruling else "void a round that is settled or has a ruling"
        raise Forbidden(f"Only the pit may {what}.", pointer=f"/events/{place}")
    play.apply(event)
    if play.rulings != rulings:
        raise Forbidden("Only the pit may make, change or strike out a ruling.", pointer=f"/events/{place}")


def _safe_next(held: HeldRound, start: int, data: RoundData) -> Next | None:
    """What the table expected at the fault, unless events that are rolled back would then betray a card.

    A peek followed by nonsense would otherwise ask the hole card without leaving a trace on the round.
    """
    play = held.play
    at_fault = play.expects()
    harmless = at_fault and at_fault.expects == "card" and at_fault.to != "dealer"
    if play.position == start or (harmless and not data.drawn):
        return at_fault
    stored = begin(held.opening, play.rules)
    for event in play.events[:start]:
        stored.apply(event)
    return stored.expects() if stored.holds_secret or data.drawn else at_fault
