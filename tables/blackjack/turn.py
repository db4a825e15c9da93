"""Whose turn it is: when a hand finishes by itself, and the stands that a later event implies."""

from tables.blackjack.allowed import is_charlie, split_fault
from tables.blackjack.hands import Hand
from tables.blackjack.refusals import CannotFollow, HandFinished
from tables.blackjack.state import Seat, State
from tables.blackjack.views import Finding


def finish_if_done(state: State, hand: Hand) -> None:
    # Most hands are plain ones below 21, and this runs for every card.
    if hand.total < 21 and not (hand.doubles or hand.split or state.rules.charlie):
        return
    if hand.end is None and hand.owed is None and len(hand.cards) > 1 and _has_no_choice(state, hand):
        hand.end = "itself"
        hand.ended_at = state.position


def _has_no_choice(state: State, hand: Hand) -> bool:
    rules, cards = state.rules, hand.cards
    if not hand.unseen and (hand.total >= 21 or is_charlie(rules, len(cards))):
        return True
    if hand.doubles:
        # After a hit that broke the rules the hand has to decide again, like any that was hit.
        last_card_was_doubled_for = hand.doubled_on == len(cards) - 1
        return (
            last_card_was_doubled_for and hand.doubles >= rules.max_doubles and rules.double_rescue == "none"
        )
    if hand.split_ace and len(cards) == 2 and not rules.hit_split_aces:
        return split_fault(state, hand) is not None
    return False


def first_open(seat: Seat) -> Hand | None:
    for hand in seat.hands:
        if hand.end is None:
            return hand
    return None


def move_turn_to(state: State, target: Hand | None, irregular: bool) -> None:
    """Play goes to `target`, or with None to the dealer: each hand before it stands."""
    for hand in state.hands:
        if hand is target:
            break
        if hand.end is None:
            stand_pat(state, hand, irregular)
    state.offers_open = False
    state.played_at = state.position


def stand_pat(state: State, hand: Hand, irregular: bool) -> None:
    """The hand takes no more cards. One that is owed a card is left without it only in a misdeal."""
    if hand.owed is None and len(hand.cards) > 1:
        hand.end = "stand"
        return
    if not irregular:
        raise owed_a_card(state, hand)
    hand.end, hand.owed = "missing_card", None
    detail = (
        f"{state.name_of(hand)} was owed a card when play moved on (event {state.position}). "
        "It is settled as it lies."
    )
    state.found.append(Finding("missing_card", hand.seat, detail=detail))


def need_deal(state: State) -> None:
    if state.dealt:
        return
    if not state.started:
        raise CannotFollow("The deal has not begun. Send the bets, then the cards.")
    hand = state.to_deal[0]
    who = f"seat {hand.seat}" if hand else "the dealer"
    raise CannotFollow(f"The deal is not complete: {who} gets the next card.")


def owed_a_card(state: State, hand: Hand) -> CannotFollow:
    return CannotFollow(f"{state.name_of(hand)} is owed a card. Send that card first.")


def finished(state: State, seat: Seat, hand: Hand | None, field: str) -> HandFinished:
    who = state.name_of(hand) if hand else f"Seat {seat.number}"
    return HandFinished(f"{who} has finished. If that is a mistake, undo or correct it.", field)
