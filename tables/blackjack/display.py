"""Building the view of a round that may be shown, with its secret cards masked."""

from tables.blackjack.cards import UNSEEN, count
from tables.blackjack.dealer import dealer_hand
from tables.blackjack.expecting import expect
from tables.blackjack.results import HandResult, Results, SeatResult
from tables.blackjack.secrecy import Veil
from tables.blackjack.state import Hand, Seat, State
from tables.blackjack.views import (
    BankerView,
    DealerView,
    Ending,
    HandView,
    InsuranceView,
    Next,
    RoundView,
    SeatView,
    SideView,
)
from tables.values.money import Amount

_ZERO = Amount(0)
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
    seats = [_seat(state, seat, veil, results) for seat in state.seats.values()]
    void = state.status == "void"
    if void:
        for seat in seats:
            _nothing_due(seat)
    bank = None
    if banker := state.terms.banker:
        due = None if results is None and not void else -sum(seat.due or 0 for seat in seats)
        fee = _ZERO if void else Amount(banker.fee or 0)
        bank = BankerView(banker.player, banker.seat, Amount.of(banker.stake), fee, Amount.of(due))
    return RoundView(state.status, position, next, _dealer(state, veil), seats, bank)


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
    result = results[seat.number] if results else None
    hands = []
    wagered = 0
    for place, hand in enumerate(seat.hands):
        hands.append(_hand(hand, veil, result.hands[place] if result else None))
        wagered += hand.stake
    due = by_rules = Amount(result.by_rules) if result else None
    if results and seat.ruled is not None:
        due = Amount(seat.ruled)
    paid = None if seat.paid is None else Amount(seat.paid)
    fee = Amount(seat.fee) if seat.fee else _ZERO
    view = SeatView(
        seat.number, seat.player, Amount(seat.bet), due, paid, hands, by_rules, Amount(wagered), fee
    )
    if seat.insurance is not None or seat.side:
        _add_other_wagers(state, seat, result, view)
        if view.first_two and (veil.positions or any(hand in veil.hands for hand in seat.hands)):
            view.first_two = [UNSEEN, UNSEEN]
    if result and (result.super_bonus or result.envy):
        view.bonus = Amount(result.super_bonus + result.envy)
    return view


def _hand(hand: Hand, veil: Veil, result: HandResult | None) -> HandView:
    cards = veil.over(hand.cards, hand.dealt_at)
    if hand in veil.hands:
        cards[:2] = [UNSEEN] * len(cards[:2])
    known = bool(cards) and UNSEEN not in cards
    return HandView(
        cards,
        hand.total if known else None,
        Amount(hand.stake),
        result.outcome if result else None,
        Amount(result.due) if result else None,
        known and hand.soft,
        tuple(map(Amount, hand.doubles)) if hand.doubles else (),
        _ENDINGS.get(hand.end),
    )


def _add_other_wagers(state: State, seat: Seat, result: SeatResult | None, view: SeatView) -> None:
    wagered = view.wagered + (seat.insurance or 0)
    if seat.insurance is not None:
        view.insurance = InsuranceView(Amount(seat.insurance), Amount(result.insurance) if result else None)
    offered = state.rules.side_bets.offered()
    for name, stake in seat.side.items():
        side = result.side[name] if result else None
        if name in offered:
            wagered += stake
            line = side.line.name if side and side.line else None
        else:
            line = "returned"
        view.side[name] = SideView(Amount(stake), line, Amount(side.due) if side else None)
    view.wagered = Amount(wagered)
    view.first_two = seat.pair if seat.side else None


def _nothing_due(seat: SeatView) -> None:
    seat.due = seat.due_by_rules = seat.fee = _ZERO
    for hand in seat.hands:
        hand.due = _ZERO
    for side in seat.side.values():
        side.due = _ZERO
    if seat.insurance:
        seat.insurance.due = _ZERO
