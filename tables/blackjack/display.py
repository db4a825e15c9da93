"""Building the view of a round that may be shown, with its secret cards masked."""

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN, count
from tables.blackjack.dealer import dealer_hand
from tables.blackjack.events import Deal
from tables.blackjack.expecting import expect
from tables.blackjack.results import HandResult, Results, WagerResult
from tables.blackjack.secrecy import Veil
from tables.blackjack.state import Seat, State
from tables.blackjack.views import (
    BankerView,
    CouponView,
    DealerView,
    Ending,
    ExtraCard,
    HandView,
    InsuranceView,
    Next,
    RiderHandView,
    RiderView,
    RoundView,
    SeatView,
    SideView,
    WagerView,
)
from tables.blackjack.wagers import Staked, Wager
from tables.values.money import Amount, as_amount

_ZERO = as_amount(0)
_ENDINGS: dict[str | None, Ending] = {
    "early_surrender": "surrender",
    "late_surrender": "surrender",
    "rescue": "rescue",
    "even_money": "even_money",
}


def outlook(state: State, veil: Veil) -> tuple[Next | None, Results | None]:
    if state.status == "in_play":
        return expect(state, veil)
    return None, state.results if state.status == "settled" else None


def round_view(
    state: State, veil: Veil, position: int, next: Next | None, results: Results | None
) -> RoundView:
    view = RoundView(state.status, position, next, _dealer(state, veil), [], None)
    for seat in state.seats.values():
        view.seats.append(_seat(state, seat, veil, results))
    void = state.status == "void"
    if void:
        for wager in view.wagers:
            _nothing_due(wager)
    if banker := state.terms.banker:
        due = None if results is None and not void else -sum(wager.due or 0 for wager in view.wagers)
        fee = _ZERO if void else as_amount(banker.fee or 0)
        view.banker = BankerView(banker.player, banker.seat, Amount.of(banker.stake), fee, Amount.of(due))
    if state.extra:
        cards = veil.over([state.drawn[at][0] or UNSEEN for at in state.extra], list(state.extra))
        view.extra_cards = tuple(map(ExtraCard, state.extra.values(), cards))
    if state.held and state.status == "in_play":
        held = (each.event for each in state.held)
        view.held = tuple(replace(each, card=UNSEEN) if isinstance(each, Deal) else each for each in held)
    return view


def _dealer(state: State, veil: Veil) -> DealerView:
    cards = veil.over(state.dealer, state.dealer_at)
    if veil.hole:
        cards[1] = UNSEEN
    if cards != state.dealer:
        return DealerView(cards, None)
    dealer = dealer_hand(state)
    if dealer.known:
        return DealerView(cards, dealer.total, len(cards) - dealer.counted)
    return DealerView(cards, count(cards)[0] if len(cards) == 1 else None)


def _seat(state: State, seat: Seat, veil: Veil, results: Results | None) -> SeatView:
    own = seat.own
    result = results[own] if results else None
    hands: list[HandView] = []
    for staked in own.stakes:
        hands.append(_hand(staked, veil, result.hands[len(hands)] if result else None))
    fee = as_amount(own.fee) if own.fee else _ZERO
    view = SeatView(seat.number, own.player, as_amount(own.bet), None, None, hands, None, _ZERO, fee)
    _add_amounts(own, results, view)
    if own.side:
        _add_side_bets(state, own, result, view)
        if seat.pair:
            veiled = veil.positions or any(hand in veil.hands for hand in seat.hands)
            view.first_two = [UNSEEN, UNSEEN] if veiled else seat.pair
    if own.coupon:
        won = result.coupon if result else None
        dropped = won.outcome != "push" if won else None
        view.coupon = CouponView(as_amount(own.coupon.amount), as_amount(won.due) if won else None, dropped)
    if len(seat.wagers) > 1:
        view.riders = tuple(_rider(state, wager, results) for wager in seat.wagers[1:])
    return view


def _rider(state: State, wager: Wager, results: Results | None) -> RiderView:
    assert wager.rider, "a rider has a number"
    assert wager.kind != "own"
    result = results[wager] if results else None
    hands = [
        RiderHandView(
            state.number_of(staked.hand),
            as_amount(staked.amount),
            result.hands[place].outcome if result else None,
            as_amount(result.hands[place].due) if result else None,
            tuple(map(as_amount, staked.doubles)),
            _free(staked),
        )
        for place, staked in enumerate(wager.stakes)
    ]
    bet = as_amount(wager.bet)
    view = RiderView(wager.seat, wager.rider, wager.kind, wager.player, bet, None, None, hands, None, _ZERO)
    view.even_money = wager.even_money
    _add_amounts(wager, results, view)
    return view


def _add_amounts(wager: Wager, results: Results | None, view: WagerView) -> None:
    """What a seat and a rider have alike."""
    result = results[wager] if results else None
    if result:
        view.due = view.due_by_rules = as_amount(result.by_rules)
        if result.super_bonus or result.envy:
            view.bonus = as_amount(result.super_bonus + result.envy)
    if results and wager.ruled is not None:
        view.due = as_amount(wager.ruled)
    if wager.paid is not None:
        view.paid = as_amount(wager.paid)
    wagered = 0
    for staked in wager.stakes:
        wagered += staked.at_risk
    if wager.insurance is not None:
        wagered += wager.insurance
        view.insurance = InsuranceView(
            as_amount(wager.insurance), as_amount(result.insurance) if result else None
        )
    view.wagered = as_amount(wagered)


def _hand(staked: Staked, veil: Veil, result: HandResult | None) -> HandView:
    hand = staked.hand
    cards = veil.over(hand.cards, hand.dealt_at)
    if hand in veil.hands:
        cards[:2] = [UNSEEN] * len(cards[:2])
    known = hand.total > 0 and UNSEEN not in cards
    return HandView(
        cards,
        hand.total if known else None,
        as_amount(staked.amount),
        result.outcome if result else None,
        as_amount(result.due) if result else None,
        known and hand.soft,
        tuple(map(as_amount, staked.doubles)) if staked.doubles else (),
        _ENDINGS.get(hand.end),
        _free(staked) if hand.doubles or hand.split else None,
        hand.end == "missing_card",
    )


def _free(staked: Staked) -> Amount | None:
    return Amount.of(staked.amount - staked.at_risk or None)


def _add_side_bets(state: State, own: Wager, result: WagerResult | None, view: SeatView) -> None:
    offered = state.rules.side_bets.offered()
    for name, stake in own.side.items():
        side = result.side[name] if result else None
        if name not in offered or (side and side.returned):
            line: str | None = "returned"
        else:
            view.wagered = as_amount(view.wagered + stake)
            line = side.line.name if side and side.line else None
        view.side[name] = SideView(as_amount(stake), line, as_amount(side.due) if side else None)


def _nothing_due(wager: WagerView) -> None:
    wager.due = wager.due_by_rules = _ZERO
    for hand in wager.hands:
        hand.due = _ZERO
    if wager.insurance:
        wager.insurance.due = _ZERO
    if isinstance(wager, SeatView):
        wager.fee = _ZERO
        for side in wager.side.values():
            side.due = _ZERO
        if wager.coupon:
            wager.coupon.due, wager.coupon.dropped = _ZERO, False
