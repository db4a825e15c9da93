"""What the table expects next. It is worked out from what may be shown, so it betrays no card."""

from tables.blackjack.allowed import EVERY_DECISION, allowed, double_is_free, split_is_free
from tables.blackjack.cards import UNSEEN
from tables.blackjack.dealer import (
    UNKNOWN,
    dealer_hand,
    hole_comes_first,
    hole_is_unseen,
    natural_is_found,
    peek_is_due,
)
from tables.blackjack.hands import Hand
from tables.blackjack.offers import on_offer
from tables.blackjack.results import Results
from tables.blackjack.secrecy import Veil
from tables.blackjack.settlement import Undecided, bets_on_the_dealer, draw_matters, settle_wagers
from tables.blackjack.state import State
from tables.blackjack.views import Action, Next


def expect(state: State, veil: Veil) -> tuple[Next, Results | None]:
    """What comes next in a round in play; and, when only `settle` is left, the results that may be shown."""
    if not state.dealt:
        return _in_the_deal(state), None
    offers = on_offer(state)
    if hole_comes_first(state):
        return Next("card", "dealer", None, [], offers), None
    if peek_is_due(state):
        return Next("peek", "dealer", None, [], offers), None
    hand = state.in_turn()
    if hand is not None:
        if hand.needs_card:
            return Next("card", hand.seat, state.number_of(hand), []), None
        if not natural_is_found(state):
            return _decision(state, hand, veil), None
        if any(other.needs_card for other in state.hands):
            # The round is over, but a split hand further on must get its card before it can be settled.
            return Next("decision", hand.seat, state.number_of(hand), ["stand"]), None
    return _after_the_players(state, veil)


def _in_the_deal(state: State) -> Next:
    if not state.seats:
        return Next("bet", None, None, [])
    hand = state.to_deal[0] if state.started else state.in_turn()
    return Next("card", hand.seat, 1, []) if hand else Next("card", "dealer", None, [])


def _decision(state: State, hand: Hand, veil: Veil) -> Next:
    face_down = hand in veil.hands or (UNSEEN in hand.cards[:2] and not hand.doubles)
    actions = list(EVERY_DECISION) if face_down else allowed(state, hand)
    free = () if face_down else _free(state, hand, actions)
    wagers = state.seats[hand.seat].wagers
    riders = tuple(wager.rider for wager in wagers if wager.rider and wager.stake_on(hand))
    return Next("decision", hand.seat, state.number_of(hand), actions, on_offer(state), free, riders)


def _free(state: State, hand: Hand, actions: list[Action]) -> tuple[Action, ...]:
    free: tuple[Action, ...] = ()
    if "double" in actions and double_is_free(state.rules, hand.cards):
        free += ("double",)
    if "split" in actions and split_is_free(state.rules, hand.cards):
        free += ("split",)
    return free


def _after_the_players(state: State, veil: Veil) -> tuple[Next, Results | None]:
    offers = on_offer(state)
    if hole_is_unseen(state):
        return Next("reveal", "dealer", None, [], offers), None
    if veil.hole and bets_on_the_dealer(state):
        # To say whether he must draw would betray the hole card. The peek ends the offers, and so shows it.
        return Next("peek", "dealer", None, [], offers), None
    dealer = UNKNOWN if veil.hole else dealer_hand(state)
    if dealer.must_draw and draw_matters(state):
        return Next("card", "dealer", None, [], offers), None
    settle = Next("settle", None, None, [], offers)
    try:
        return settle, settle_wagers(state, dealer)
    except Undecided as undecided:
        hand = undecided.hand
        if undecided.needs == "dealer" and not veil.hole:
            return Next("card", "dealer", None, [], offers), None
        unseen = hand if hand.unseen else next((other for other in state.hands if other.unseen), None)
        if unseen and undecided.needs != "suits":
            return Next("reveal", unseen.seat, state.number_of(unseen), [], offers), None
        return settle, None
