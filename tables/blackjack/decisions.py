"""Hit, stand, double, split, surrender and rescue. One that breaks the rules is played, with a finding."""

from tables.blackjack.allowed import (
    FAULTS,
    Fault,
    double_is_free,
    first_double_fault,
    is_charlie,
    split_is_free,
    surrender_is_early,
)
from tables.blackjack.cards import UNSEEN, VALUE, count
from tables.blackjack.events import Deal, Decision, Double, Hit, Hold, Rescue, Split, Stand, Surrender
from tables.blackjack.hands import Hand, Unchecked
from tables.blackjack.misdeals import begin_play, hand_meant
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.secrecy import keeps_secrets
from tables.blackjack.state import Seat, State
from tables.blackjack.turn import (
    finish_if_done,
    finished,
    first_open,
    move_turn_to,
    owed_a_card,
    stand_pat,
)
from tables.blackjack.views import Action
from tables.blackjack.wagers import Staked
from tables.values.money import MAX_CENTS, format_amount

MAX_HANDS = 8
# The largest bet, doubled three times. Doubles against the rules would otherwise have no bound.
MAX_STAKE = 8 * MAX_CENTS


def stand(state: State, event: Stand) -> None:
    seat = state.seat(event.seat)
    if not state.dealt:
        begin_play(state, event.irregular)
    hand = first_open(seat) if event.hand is None else state.hand(seat, event.hand)
    if hand is None or hand.end is not None:
        return
    if hand.needs_card:
        if event.hand is None and _follows_a_hand_that_finished_itself(seat, hand):
            return
        if not event.irregular:
            raise owed_a_card(state, hand)
    move_turn_to(state, hand, event.irregular)
    stand_pat(state, hand, event.irregular)


def _follows_a_hand_that_finished_itself(seat: Seat, hand: Hand) -> bool:
    """Then the stand was meant for that one: a player waves off a 21, and the next hand has no card yet."""
    place = seat.hands.index(hand)
    return len(hand.cards) == 1 and place > 0 and seat.hands[place - 1].end == "itself"


def hit(state: State, event: Hit) -> None:
    hit_hand(state, _deciding(state, event), event.irregular)


def hit_hand(state: State, hand: Hand, irregular: bool) -> None:
    move_turn_to(state, hand, irregular)
    _check(state, hand, "hit")
    hand.owed = "hit"


def double(state: State, event: Double) -> None:
    hand, rules = _deciding(state, event), state.rules
    following = state.followers(state.seats[hand.seat], hand, event.followed_by)
    own, *riders = (staked for wager in following if (staked := wager.stake_on(hand)))
    amount = own.amount if event.amount is None else event.amount
    doubles = [(own, amount), *((staked, staked.amount) for staked in riders)]
    if any(staked.amount + more > MAX_STAKE for staked, more in doubles):
        raise CannotFollow(f"A hand's stake can be {MAX_STAKE // 100:,} at most.", "amount")
    move_turn_to(state, hand, event.irregular)
    within_rules = _check(state, hand, "double")
    if within_rules and (amount > own.amount or (amount < own.amount and not rules.double_for_less)):
        what = f"doubled for {format_amount(amount)} on a stake of {format_amount(own.amount)}"
        state.breach(hand.seat, "double_for_less", what, amount=abs(amount - own.amount))
    for staked, more in doubles:
        staked.double(more)
    hand.doubles += 1
    hand.doubled_on = len(hand.cards)
    hand.owed = "double"
    hand.face_down = False
    hand.free_double = double_is_free(rules, hand.cards[:2])
    hand.low_aces = rules.doubled_ace_counts_one
    hand.recount()


def split(state: State, event: Split) -> None:
    hand = _deciding(state, event)
    seat = state.seats[hand.seat]
    if len(hand.cards) != 2:
        raise CannotFollow(f"{state.name_of(hand)} holds {len(hand.cards)} cards. Only two can be split.")
    if hand.unseen:
        raise CannotFollow(f"Reveal both cards of seat {seat.number} before it splits.")
    if len(seat.hands) >= MAX_HANDS:
        raise CannotFollow(f"Seat {seat.number} has {MAX_HANDS} hands, and cannot split into a ninth.")
    following = state.followers(seat, hand, event.followed_by)
    move_turn_to(state, hand, event.irregular)
    _check(state, hand, "split")
    seat.pair = seat.first_two
    free = split_is_free(state.rules, hand.cards)
    new = Hand(seat.number, face_down=False)
    new.add(hand.cards.pop(), hand.dealt_at.pop())
    hand.recount()
    hand.split = new.split = True
    hand.face_down = False
    seat.hands.insert(seat.hands.index(hand) + 1, new)
    state.hands.insert(state.hands.index(hand) + 1, new)
    for wager in following:
        wager.stakes.append(Staked(new, wager.bet, wager.bet, opened_free=free))
        wager.stakes.sort(key=lambda staked: seat.hands.index(staked.hand))
    # A pair of aces further on may have been waiting for the last hand that the rules allow.
    for other in seat.hands:
        finish_if_done(state, other)


def surrender(state: State, event: Surrender) -> None:
    hand = _deciding(state, event)
    early = surrender_is_early(state.rules, VALUE[state.dealer[0]])
    if not (early and state.offers_open):
        move_turn_to(state, hand, event.irregular)
    _check(state, hand, "surrender")
    hand.end = "early_surrender" if early else "late_surrender"


def rescue(state: State, event: Rescue) -> None:
    hand = _deciding(state, event)
    if not hand.doubles:
        raise CannotFollow(f"{state.name_of(hand)} has not doubled, so there is nothing to rescue.")
    move_turn_to(state, hand, event.irregular)
    _check(state, hand, "rescue")
    hand.end = "rescue"


def hold(state: State, event: Hold) -> None:
    held = event.event
    if isinstance(held, Decision):
        state.seat(held.seat)
    elif isinstance(held, Deal) and isinstance(held.to, int):
        state.seat(held.to, "to")
    state.held += (event,)


def _deciding(state: State, event: Decision) -> Hand:
    seat = state.seat(event.seat)
    if not state.dealt:
        begin_play(state, event.irregular)
    hand = hand_meant(state, seat, event) if event.irregular else None
    if hand is None and event.hand is not None:
        hand = state.hand(seat, event.hand)
        if hand.end is not None and not _can_reopen(state, hand):
            raise finished(state, seat, hand, "hand")
    hand = hand or first_open(seat)
    if hand is None:
        raise finished(state, seat, None, "seat")
    if hand.needs_card:
        raise owed_a_card(state, hand)
    if hand.end is not None and state.in_turn() is None:
        state.reopened |= not (keeps_secrets(state) or state.hole_owed)
    return hand


def _can_reopen(state: State, hand: Hand) -> bool:
    return hand.end == "itself" and hand.total < 21 and state.played_at <= hand.ended_at


def _check(state: State, hand: Hand, action: Action) -> bool:
    """Open the hand for this decision, and raise a finding unless the rules allow it."""
    fault = FAULTS[action](state, hand)
    if hand.end is not None:
        fault = _fault_of_playing_on(state, hand, fault)
        hand.end, hand.reopened = None, True
    if fault:
        state.breach(hand.seat, *fault)
    elif hand.unseen:
        hand.unchecked += (Unchecked(state.position, action, len(hand.cards)),)
    return not fault


def _fault_of_playing_on(state: State, hand: Hand, fault: Fault) -> Fault:
    if hand.total == 21 and not is_charlie(state.rules, len(hand.cards)):
        return None, f"played on with {'a natural' if hand.natural else '21'}"
    # Of the other hands that can be reopened, only a charlie has no other setting against the decision.
    return fault or ("charlie", "played on after a charlie")


def check_revealed(state: State, hand: Hand) -> None:
    """Make the checks that waited for cards which are now all known."""
    hand.free_double = double_is_free(state.rules, hand.cards[:2])
    known = hand.cards.index(UNSEEN) if hand.unseen else len(hand.cards)
    ready = [each for each in hand.unchecked if each.cards <= known]
    hand.unchecked = hand.unchecked[len(ready) :]
    for position, action, held in ready:
        cards = hand.cards[:held]
        total = count(cards)[0]
        fault: Fault
        if action == "even_money":
            fault = None if total == 21 else ("even_money", "took even money without a natural")
        elif total >= 21:
            fault = "face_down", f"played on although its unseen cards made {total}"
        elif is_charlie(state.rules, held):
            fault = "charlie", "played on after a charlie"
        else:
            first_double = action == "double" and held == 2
            fault = first_double_fault(state.rules, cards) if first_double else None
        if fault:
            state.breach(hand.seat, *fault, position)
