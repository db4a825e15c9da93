"""Who gets a card; and the cards that are revealed, burned or shuffled."""

from tables.blackjack import misdeals
from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.dealer import hole_comes_first
from tables.blackjack.decisions import check_revealed, hit_hand
from tables.blackjack.events import Burn, Deal, Reveal, Shuffle
from tables.blackjack.hands import Hand
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.state import State
from tables.blackjack.turn import finish_if_done, finished, first_open, move_turn_to, need_deal
from tables.blackjack.views import Finding


def deal_card(state: State, event: Deal) -> None:
    if not state.started:
        _start(state)
    if event.irregular:
        if misdeals.is_extra(state, event):
            misdeals.set_aside(state, event)
            return
        if misdeals.is_past_the_deal(state, event):
            misdeals.begin_play(state, irregular=True)
    if state.dealt:
        hand = _in_play(state, event)
    else:
        hand = state.to_deal.pop(0) if event.to is None and event.hand is None else _take_named(state, event)
        state.dealt = not state.to_deal
    card, position, rules = event.card, state.position, state.rules
    if hand is None:
        may_be_unseen = len(state.dealer) == 1 and rules.hole_card != "none"
        veiled = may_be_unseen and rules.hole_card != "exposed"
        state.dealer.append(card)
        state.dealer_at.append(position)
    else:
        veiled = rules.face_down and len(hand.cards) < 2 and not hand.split
        may_be_unseen = veiled or hand.owed == "double"
        hand.add(card, position)
        hand.owed = None
        if hand.face_down and not hand.unseen and (hand.total > 21 or hand.natural):
            hand.face_down = False
        finish_if_done(state, hand)
    if card == UNSEEN:
        if not may_be_unseen:
            raise CannotFollow(
                "This card is dealt face up, so name it. Only the hole card, a double's card and, "
                "in a face-down game, a seat's first two may be ??.",
                "card",
            )
        state.dealt_unseen = True
    elif veiled:
        state.veiled_at.append(position)
    state.drawn[position] = (card, False)


def _out_of_order(state: State, hand: Hand | None) -> None:
    if state.in_order:
        state.in_order = False
        who = f"seat {hand.seat}" if hand else "the dealer"
        detail = f"The card of event {state.position} went to {who} out of the order of the deal."
        state.found.append(Finding("dealt_out_of_order", detail=detail))


def _start(state: State) -> None:
    if not state.seats:
        raise CannotFollow("No seat has a bet yet. Send a bet before the first card.")
    # Only a ruling can finish a hand before the first card.
    hands = [hand for hand in state.hands if hand.end is None] if state.rulings else state.hands
    state.to_deal = [*hands, None, *hands]
    if state.rules.hole_card != "none":
        state.to_deal.append(None)
    state.started = True


def _take_named(state: State, event: Deal) -> Hand | None:
    """Take whoever a card of the deal names off the list of those who are to get one."""
    hand = None
    if event.to is None:
        hand = state.to_deal[0]
    elif event.to != "dealer":
        seat = state.seat(event.to, "to")
        hand = seat.hands[0]
        if hand.end == "ruling":
            raise finished(state, seat, None, "to")
    if event.hand not in (None, 1):
        raise CannotFollow(f"Nobody has a hand {event.hand} during the deal.", "hand")
    if hand not in state.to_deal:
        need_deal(state)
    if hand is not state.to_deal[0]:
        _out_of_order(state, hand)
    state.to_deal.remove(hand)
    return hand


def _in_play(state: State, event: Deal) -> Hand | None:
    turn = state.in_turn()
    if event.to == "dealer" or (event.to is None and (turn is None or hole_comes_first(state))):
        _one_dealer_hand(event.hand)
        # A forgotten hole card can be made up in mid-play, so it ends nobody's turn.
        if state.hole_owed:
            state.hole_owed = False
        else:
            move_turn_to(state, None, event.irregular)
        return None
    if turn and turn.owed and event.to is None and event.hand is None:
        state.player_drew = True
        return turn
    seat = state.seats[turn.seat] if turn and event.to is None else state.seat(event.to or 0, "to")
    hand = first_open(seat) if event.hand is None else state.hand(seat, event.hand)
    if hand is None or hand.end is not None:
        raise finished(state, seat, hand, "to" if hand is None else "hand")
    if not hand.needs_card:
        if event.to is None:
            raise CannotFollow(
                f"{state.name_of(hand)} must decide first. Send the decision, or name the card's `to`."
            )
        hit_hand(state, hand, event.irregular)
    elif hand.owed is None and not hand.split:
        _out_of_order(state, hand)
    state.player_drew = True
    return hand


def reveal(state: State, event: Reveal) -> None:
    if event.card == UNSEEN:
        raise CannotFollow("A reveal names the card. Send its rank and suit.", "card")
    if event.to == "dealer":
        _one_dealer_hand(event.hand)
        if UNSEEN not in state.dealer:
            raise CannotFollow("The dealer has no card that was dealt as ??.", "to")
        _name(state, state.dealer, state.dealer_at, event.card)
        return
    seat = state.seat(event.to, "to")
    hands = seat.hands if event.hand is None else [state.hand(seat, event.hand)]
    hand = next((hand for hand in hands if hand.unseen), None)
    if hand is None:
        who = f"Seat {seat.number}" if event.hand is None else state.name_of(hands[0])
        raise CannotFollow(f"{who} has no card that was dealt as ??.", "to")
    _name(state, hand.cards, hand.dealt_at, event.card)
    hand.face_down = False
    hand.recount()
    check_revealed(state, hand)
    finish_if_done(state, hand)


def _name(state: State, cards: list[Card], dealt_at: list[int], card: Card) -> None:
    place = cards.index(UNSEEN)
    cards[place] = card
    # It left the shoe when it was dealt, which matters if a shuffle came in between.
    state.drawn[dealt_at[place]] = (card, False)
    state.revealed_at[dealt_at[place]] = state.position
    if place < 2 and not (cards is state.dealer and state.rules.hole_card == "exposed"):
        state.veiled_at.append(state.position)


def _one_dealer_hand(number: int | None) -> None:
    if number not in (None, 1):
        raise CannotFollow("This card is the dealer's, who has one hand. Leave `hand` out.", "hand")


def burn(state: State, event: Burn) -> None:
    state.drawn[state.position] = (event.card or UNSEEN, True)


def shuffle(state: State, event: Shuffle) -> None:
    state.drawn[state.position] = (None, False)
