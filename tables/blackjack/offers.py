"""What is on offer between the deal and the peek or first play: insurance and even money."""

from tables.blackjack.allowed import surrender_is_early
from tables.blackjack.cards import VALUE
from tables.blackjack.events import EvenMoney, Insure, Peek
from tables.blackjack.hands import Unchecked
from tables.blackjack.misdeals import begin_play
from tables.blackjack.refusals import CannotFollow
from tables.blackjack.state import Seat, State
from tables.blackjack.turn import finished, need_deal
from tables.blackjack.views import Offer
from tables.values.money import format_amount


def on_offer(state: State) -> tuple[Offer, ...]:
    """It follows from the rules and the up card alone, so it betrays no card."""
    if not (state.offers_open and state.dealt):
        return ()
    offers: tuple[Offer, ...] = ()
    if state.dealer[0][0] == "A":
        if state.rules.insurance:
            offers += ("insure",)
        if state.rules.even_money:
            offers += ("even_money",)
    return (*offers, "surrender") if surrender_is_early(state.rules, VALUE[state.dealer[0]]) else offers


def insure(state: State, event: Insure) -> None:
    seat = _uninsured(state, event)
    for wager in state.followers(seat, seat.hands[0], event.followed_by):
        wager.insurance = wager.bet // 2
    half = seat.own.bet // 2
    amount = seat.own.insurance = half if event.amount is None else event.amount
    if "insure" not in on_offer(state):
        state.breach(seat.number, "insurance", f"took insurance {_why_not(state, state.rules.insurance)}")
    elif amount > half:
        what = f"insured for {format_amount(amount)}, more than half its bet"
        state.breach(seat.number, "insurance", what, amount=amount - half)


def even_money(state: State, event: EvenMoney) -> None:
    seat = _uninsured(state, event)
    hand = seat.hands[0]
    may_be_natural = hand.unseen and len(hand.cards) == 2 and hand.owed is None
    if not (hand.natural or may_be_natural):
        raise CannotFollow(f"Even money needs a natural, and seat {seat.number} has none.", "seat")
    if hand.end not in (None, "itself", "stand"):
        raise finished(state, seat, None, "seat")
    for wager in state.followers(seat, hand, event.followed_by):
        wager.even_money = True
    if "even_money" not in on_offer(state):
        state.breach(seat.number, "even_money", f"took even money {_why_not(state, state.rules.even_money)}")
    elif hand.unseen:
        hand.unchecked += (Unchecked(state.position, "even_money", 2),)
    hand.end = "even_money"


def peek(state: State, event: Peek) -> None:
    need_deal(state)
    if state.hole_owed:
        raise CannotFollow("The dealer has no hole card to check yet. Send that card first.")
    state.offers_open = False


def _uninsured(state: State, event: Insure | EvenMoney) -> Seat:
    seat = state.seat(event.seat)
    begin_play(state, event.irregular)
    if seat.own.insurance is not None or seat.own.even_money:
        has = "even money" if seat.own.even_money else "insurance"
        raise CannotFollow(
            f"Seat {seat.number} has already taken {has}. To change that, correct the event.", "seat"
        )
    return seat


def _why_not(state: State, in_the_rules: bool) -> str:
    if not in_the_rules:
        return "although it is not on offer"
    return "after the peek or the first play" if state.dealer[0][0] == "A" else "without an ace up"
