"""Events marked `irregular`. Each function acts only where the event would be refused without its mark."""

from tables.blackjack.events import Deal, Decision
from tables.blackjack.hands import Hand
from tables.blackjack.state import Seat, State
from tables.blackjack.turn import first_open, need_deal
from tables.blackjack.views import Finding


def begin_play(state: State, irregular: bool) -> None:
    """Play needs the whole deal, or in a misdeal the up card. A hand that lacks a card is owed it in its turn."""
    if state.dealt or not (irregular and state.dealer):
        need_deal(state)
        return
    if None in state.to_deal:
        state.hole_owed = True
        detail = f"Play began before the dealer had his hole card (event {state.position})."
        state.found.append(Finding("dealt_out_of_order", rule="hole_card", detail=detail))
    state.to_deal, state.dealt = [], True


def is_extra(state: State, event: Deal) -> bool:
    """Whether the card went to an empty seat, or to a hand that had finished."""
    if not isinstance(event.to, int):
        return False
    seat = state.seats.get(event.to)
    if seat is None:
        return event.to <= state.terms.seats and event.hand in (None, 1)
    hand = first_open(seat) if event.hand is None else state.hand(seat, event.hand)
    return hand is None or hand.end is not None


def set_aside(state: State, event: Deal) -> None:
    """An extra card is in no hand, but it has left the shoe."""
    assert isinstance(event.to, int), "only a card to a seat is extra"
    position, seat = state.position, state.seats.get(event.to)
    state.extra[position] = event.to
    state.drawn[position] = (event.card, False)
    if seat is None:
        where = f"seat {event.to}, which has no bet"
    else:
        hand = seat.hands[-1] if event.hand is None else state.hand(seat, event.hand)
        where = f"{state.name_of(hand).lower()}, which had finished"
    detail = f"The card of event {position} went to {where}. The round is settled without it."
    state.found.append(Finding("extra_card", event.to, detail=detail))


def is_past_the_deal(state: State, event: Deal) -> bool:
    """Whether the card is for someone who has had all their cards of the deal."""
    if event.to == "dealer":
        return None not in state.to_deal
    seat = state.seats.get(event.to or 0)
    return seat is not None and seat.hands[0] not in state.to_deal


def hand_meant(state: State, seat: Seat, event: Decision) -> Hand | None:
    """The hand that a marked decision is for, where the seat's first unfinished one cannot take it."""
    if event.hand is not None:
        hand = state.hand(seat, event.hand)
        return hand if _can_play_on(hand) else None
    turn = first_open(seat)
    if turn and not turn.needs_card:
        return None
    before = seat.hands[: seat.hands.index(turn)] if turn else seat.hands
    if before and _can_play_on(before[-1]) and not (turn and turn.owed):
        return before[-1]
    return next((hand for hand in seat.hands if hand.end is None and not hand.needs_card), None)


def _can_play_on(hand: Hand) -> bool:
    """It finished on 21, or had no choice left. A face-down charlie must not be told apart by its total."""
    if hand.unseen or hand.total > 21:
        return False
    return hand.end == "itself" or (hand.end == "stand" and hand.total == 21)
