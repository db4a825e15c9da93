"""What each seat is due with the cards dealt so far, or which card its result still needs."""

from typing import Literal

from tables.blackjack.bonuses import super_bonus
from tables.blackjack.cards import CARDS, UNSEEN, Card, count
from tables.blackjack.dealer import may_have_natural
from tables.blackjack.payouts import hand_result, insurance_due, win_at
from tables.blackjack.results import DealerHand, HandResult, Results, SeatResult, SideResult
from tables.blackjack.state import Hand, Seat, State

_BUST, _TWENTY_ONE, _NATURAL = DealerHand(22), DealerHand(21), DealerHand(21, natural=True)
# A result that is the same against the dealer's worst and best is the same against all between.
_DRAWN = (_BUST, _TWENTY_ONE)
_ONE_OF_EACH_VALUE = [CARDS[rank] for rank in "A23456789T"]


class Undecided(Exception):
    """A result depends on the dealer's second card, a `??` of `hand`, or a side bet's suits."""

    def __init__(self, needs: Literal["dealer", "reveal", "suits"], hand: Hand) -> None:
        self.needs = needs
        self.hand = hand


def settle_seats(state: State, dealer: DealerHand) -> Results:
    """Raises Undecided. The deal must be complete."""
    dealers = (dealer,) if dealer.known else (*_DRAWN, _NATURAL) if may_have_natural(state) else _DRAWN
    results: Results = {}
    for number, seat in state.seats.items():
        try:
            results[number] = _seat_result(state, seat, dealers)
        except Undecided:
            if seat.ruled is None:
                raise
            results[number] = None
    if state.rules.bonuses:
        _add_envy(state, results)
    banker = state.terms.banker
    if banker and banker.stake is not None:
        _cover(state, results, banker.stake)
    return results


def due_of(seat: Seat, result: SeatResult | None) -> int:
    if seat.ruled is not None:
        return seat.ruled
    assert result is not None
    return result.by_rules


def draw_matters(state: State) -> bool:
    """Whether another card for the dealer could change a result."""
    for hand in state.hands:
        seat = state.seats[hand.seat]
        if seat.ruled is None:
            for cards, total in _readings(hand):
                worst = hand_result(state.rules, seat, hand, cards, total, _TWENTY_ONE)
                if worst.due != hand_result(state.rules, seat, hand, cards, total, _BUST).due:
                    return True
    return False


def _seat_result(state: State, seat: Seat, dealers: tuple[DealerHand, ...]) -> SeatResult:
    rules = state.rules
    result, earned = SeatResult([]), 0
    for hand in seat.hands:
        each = _hand_result(state, seat, hand, dealers)
        result.hands.append(each)
        earned += each.due
    if seat.insurance:
        dues = {insurance_due(rules, seat.insurance, dealer.natural) for dealer in dealers}
        if len(dues) > 1:
            raise Undecided("dealer", seat.hands[0])
        result.insurance = dues.pop()
    for name, stake in seat.side.items():
        side = result.side[name] = _side_result(state, seat, name, stake, dealers)
        earned += side.due
    if rules.bonuses and result.hands[0].outcome in ("bonus", "win"):
        result.super_bonus = super_bonus(rules, seat.hands[0], seat.bet, state.dealer[0])
    result.earned = result.by_rules = earned + result.insurance + result.super_bonus
    return result


def _hand_result(state: State, seat: Seat, hand: Hand, dealers: tuple[DealerHand, ...]) -> HandResult:
    if len(hand.cards) < 2:
        raise Undecided("reveal", hand)
    if len(dealers) == 1 and not hand.unseen:
        return hand_result(state.rules, seat, hand, hand.cards, hand.total, dealers[0])
    found = []
    for cards, total in _readings(hand):
        against = [hand_result(state.rules, seat, hand, cards, total, dealer) for dealer in dealers]
        if any(each.due != against[0].due for each in against):
            raise Undecided("dealer", hand)
        found.append(against[0])
    if any(each.due != found[0].due for each in found):
        raise Undecided("reveal", hand)
    return found[0]


def _readings(hand: Hand) -> list[tuple[list[Card], int]]:
    """The hand's cards once for each total that its `??` could give it."""
    if not hand.unseen:
        return [(hand.cards, hand.total)]
    seen = [card for card in hand.cards if card != UNSEEN]
    readings = [seen]
    for _ in range(len(hand.cards) - len(seen)):
        longer = ([*cards, card] for cards in readings for card in _ONE_OF_EACH_VALUE)
        readings = list({min(count(cards), (22, False)): cards for cards in longer}.values())
    return [(cards, count(cards)[0]) for cards in readings]


def _side_result(
    state: State, seat: Seat, name: str, stake: int, dealers: tuple[DealerHand, ...]
) -> SideResult:
    table = state.rules.side_bets.offered().get(name)
    if table is None:
        return SideResult(0, returned=True)
    (first, second), up = seat.first_two, state.dealer[0]
    if UNSEEN in (first, second):
        raise Undecided("reveal", seat.hands[0])
    if len(first) < 2 or len(second) < 2 or (len(up) < 2 and table.uses_up_card):
        raise Undecided("suits", seat.hands[0])
    lines = {table.winning_line(first, second, up, dealer.natural) for dealer in dealers}
    if len(lines) > 1:
        raise Undecided("dealer", seat.hands[0])
    line = lines.pop()
    return SideResult(win_at(state.rules, stake, line.odds) if line else -stake, line)


def _add_envy(state: State, results: Results) -> None:
    winners = sum(1 for result in results.values() if result and result.super_bonus)
    for result in results.values():
        if result and winners:
            result.envy = state.rules.bonus_pays.envy * (winners - bool(result.super_bonus))
            result.earned = result.by_rules = result.earned + result.envy


def _cover(state: State, results: Results, left: int) -> None:
    """Each result, won or lost, uses up that much of the banker's stake. A ruling moves no other seat."""
    for number, result in results.items():
        if result is None:
            left = max(0, left - abs(due_of(state.seats[number], None)))
        else:
            result.by_rules = max(-left, min(left, result.earned))
            left -= abs(result.by_rules)
