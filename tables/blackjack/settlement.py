"""What each wager is due with the cards dealt so far, or which card its result still needs."""

from typing import Literal

from tables.blackjack.bonuses import super_bonus
from tables.blackjack.cards import CARDS, UNSEEN, Card
from tables.blackjack.dealer import may_have_natural
from tables.blackjack.hands import Hand
from tables.blackjack.pay_tables import Line
from tables.blackjack.payouts import hand_result, insurance_due, win_at
from tables.blackjack.results import DealerHand, HandResult, Results, SideResult, WagerResult
from tables.blackjack.rules import Rules
from tables.blackjack.side_bets import OnDealersHand, OnFirstCards
from tables.blackjack.state import Seat, State
from tables.blackjack.wagers import Staked, Wager

# 23, because a 22 may push.
_BUST, _TWENTY_ONE, _NATURAL = DealerHand(23), DealerHand(21), DealerHand(21, natural=True)
# A result that is the same against the dealer's worst and best is the same against all between.
_DRAWN = (_BUST, _TWENTY_ONE)
_ONE_OF_EACH_VALUE = [CARDS[rank] for rank in "A23456789T"]


class Undecided(Exception):
    """A result depends on the dealer's second card, a `??` of `hand`, or a side bet's suits."""

    def __init__(self, needs: Literal["dealer", "reveal", "suits"], hand: Hand) -> None:
        self.needs = needs
        self.hand = hand


def settle_wagers(state: State, dealer: DealerHand) -> Results:
    """Raises Undecided. The deal must be complete."""
    dealers = dealers_to_try(state, dealer)
    results: Results = {}
    for seat in state.seats.values():
        for wager in seat.wagers:
            try:
                results[wager] = wager_result(state, seat, wager, dealers)
            except Undecided:
                if wager.ruled is None:
                    raise
                results[wager] = None
    if state.rules.bonuses:
        _add_envy(state, results)
    banker = state.terms.banker
    if banker and banker.stake is not None:
        _cover(results, banker.stake)
    return results


def dealers_to_try(state: State, dealer: DealerHand) -> tuple[DealerHand, ...]:
    """The dealer's hand; or, while it is not known, those against which a result must be the same."""
    return (dealer,) if dealer.known else (*_DRAWN, _NATURAL) if may_have_natural(state) else _DRAWN


def due_of(wager: Wager, result: WagerResult | None) -> int:
    if wager.ruled is not None:
        return wager.ruled
    assert result is not None
    return result.by_rules


def draw_matters(state: State) -> bool:
    """Whether another card for the dealer could change a result."""
    rules = state.rules
    for seat in state.seats.values():
        for wager in seat.wagers:
            for staked in wager.stakes if wager.ruled is None else ():
                if draw_matters_to(rules, wager, staked):
                    return True
    return bets_on_the_dealer(state)


def draw_matters_to(rules: Rules, wager: Wager, staked: Staked) -> bool:
    if staked.hand.total > 21:
        return False
    for cards, total in _readings(staked.hand):
        worst = hand_result(rules, wager, staked, cards, total, _TWENTY_ONE)
        if worst.due != hand_result(rules, wager, staked, cards, total, _BUST).due:
            return True
    return False


def bets_on_the_dealer(state: State) -> bool:
    """Whether a side bet is on the table that his whole hand decides."""
    for seat in state.seats.values():
        for name in seat.own.side if seat.own.ruled is None else ():
            if isinstance(state.rules.side_bets.offered().get(name), OnDealersHand):
                return True
    return False


def wager_result(state: State, seat: Seat, wager: Wager, dealers: tuple[DealerHand, ...]) -> WagerResult:
    rules = state.rules
    hands, earned = [], 0
    for staked in wager.stakes:
        each = stake_result(rules, wager, staked, dealers)
        hands.append(each)
        earned += each.due
    result = WagerResult(hands)
    if wager.coupon:
        result.coupon = stake_result(rules, wager, wager.coupon, dealers)
        earned += result.coupon.due
    if wager.insurance:
        dues = {insurance_due(rules, wager.insurance, dealer.natural) for dealer in dealers}
        if len(dues) > 1:
            raise Undecided("dealer", seat.hands[0])
        result.insurance = dues.pop()
        earned += result.insurance
    for name in wager.side:
        side = result.side[name] = _side_result(state, seat, name, wager.side[name], dealers)
        earned += side.due
    if rules.bonuses and result.hands[0].outcome in ("bonus", "win"):
        result.super_bonus = super_bonus(rules, seat.hands[0], wager.bet, state.dealer[0])
        earned += result.super_bonus
    result.earned = result.by_rules = earned
    return result


def stake_result(rules: Rules, wager: Wager, staked: Staked, dealers: tuple[DealerHand, ...]) -> HandResult:
    hand = staked.hand
    if wager.ruled is not None and len(hand.cards) < 2 and hand.end != "missing_card":
        raise Undecided("reveal", hand)
    if len(dealers) == 1 and not hand.unseen:
        return hand_result(rules, wager, staked, hand.cards, hand.total, dealers[0])
    found = []
    for cards, total in _readings(hand):
        against = [hand_result(rules, wager, staked, cards, total, dealer) for dealer in dealers]
        if any(each.due != against[0].due for each in against):
            raise Undecided("dealer", hand)
        found.append(against[0])
    if any(each.due != found[0].due for each in found) or _must_be_seen(rules, hand):
        raise Undecided("reveal", hand)
    return found[0]


def _must_be_seen(rules: Rules, hand: Hand) -> bool:
    """Whether a doubled hand's `??` decides more than what its total wins."""
    if not (hand.doubles and hand.unseen):
        return False
    if UNSEEN in hand.cards[:2]:
        return rules.free_doubles != "none" or rules.doubled_ace_counts_one
    # If it has bust, a natural takes its one opening bet from the next hand.
    return rules.natural_takes == "busted_plus_one" and hand.split and hand.total > 11


def _readings(hand: Hand) -> list[tuple[list[Card], int]]:
    """The hand's cards once for each total that its `??` could give it."""
    if not hand.unseen:
        return [(hand.cards, hand.total)]
    seen = [card for card in hand.cards if card != UNSEEN]
    readings = [seen]
    for _ in range(len(hand.cards) - len(seen)):
        longer = ([*cards, card] for cards in readings for card in _ONE_OF_EACH_VALUE)
        readings = list({min(hand.count(cards), (22, False)): cards for cards in longer}.values())
    return [(cards, hand.count(cards)[0]) for cards in readings]


def _side_result(
    state: State, seat: Seat, name: str, stake: int, dealers: tuple[DealerHand, ...]
) -> SideResult:
    table = state.rules.side_bets.offered().get(name)
    if isinstance(table, OnDealersHand):
        if len(dealers) > 1:
            raise Undecided("dealer", seat.hands[0])
        line = table.winning_line(dealers[0])
    elif isinstance(table, OnFirstCards) and len(seat.first_two) == 2:
        line = _line_of_first_cards(table, seat, state.dealer[0], dealers)
    else:
        return SideResult(0, returned=True)
    return SideResult(win_at(state.rules, stake, line.odds) if line else -stake, line)


def _line_of_first_cards(
    table: OnFirstCards, seat: Seat, up: Card, dealers: tuple[DealerHand, ...]
) -> Line | None:
    first, second = seat.first_two
    if UNSEEN in (first, second):
        raise Undecided("reveal", seat.hands[0])
    if len(first) < 2 or len(second) < 2 or (len(up) < 2 and table.uses_up_card):
        raise Undecided("suits", seat.hands[0])
    lines = {table.winning_line(first, second, up, dealer.natural) for dealer in dealers}
    if len(lines) > 1:
        raise Undecided("dealer", seat.hands[0])
    return lines.pop()


def _add_envy(state: State, results: Results) -> None:
    """Only a seat's own super bonus is envied, so that a rider changes nobody else's due."""
    winners = {wager.seat for wager, each in results.items() if each and each.super_bonus and not wager.rider}
    for wager, result in results.items():
        if result and winners:
            result.envy = envy_due(state.rules, len(winners - {wager.seat}))
            result.earned = result.by_rules = result.earned + result.envy


def envy_due(rules: Rules, other_winners: int) -> int:
    return rules.bonus_pays.envy * other_winners


def _cover(results: Results, left: int) -> None:
    """Each result, won or lost, uses up that much of the banker's stake. A ruling moves no other wager."""
    for wager, result in results.items():
        if result is None:
            left = max(0, left - abs(due_of(wager, None)))
        else:
            result.by_rules = covered(result.earned, left)
            left -= abs(result.by_rules)


def covered(earned: int, left: int) -> int:
    """As much of a win or a loss as is `left` of the banker's stake."""
    return max(-left, min(left, earned))
