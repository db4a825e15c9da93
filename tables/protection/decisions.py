"""The decisions of a settled round, read from its hands, and those that depart from best play."""

from collections.abc import Iterator
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.views import Action, RoundView, SeatView
from tables.odds.advice import Advisor, Known
from tables.odds.best_play import is_free_hand
from tables.odds.splitting import share_one_bet

# In opening bets. Closer calls than this differ between good charts.
NO_DEPARTURE = 0.005
_value_of = VALUE.__getitem__


class Departure(NamedTuple):
    cards: list[Card]
    split: bool
    free: bool
    taken: Action
    best: Action
    cost: float


def departures(advisor: Advisor, view: RoundView, seat: SeatView) -> Iterator[Departure]:
    """A decision against the rules, and any after a double or about a resplit, is left out. So is a seat with a
    coupon, which changes the best play: it wins with the first hand, and is never doubled."""
    rules, dealer = advisor.rules, view.dealer.cards
    shown = dealer[: rules.dealer_cards_shown]
    ended_at_once = view.dealer.total == 21 and len(dealer) == 2 and rules.hole_card in ("peek", "exposed")
    if ended_at_once or UNSEEN in shown or seat.due != seat.due_by_rules or seat.coupon:
        return
    known = tuple(map(_value_of, shown))
    for cards, split, free, taken in _decisions(advisor, seat, known):
        values = advisor.values([*map(_value_of, cards)], known, split=split, free=free)
        if "split" in values and rules.split_by == "rank" and cards[0][0] != cards[1][0]:
            values = {action: value for action, value in values.items() if action != "split"}
        if taken in values and max(values.values()) - values[taken] > NO_DEPARTURE:
            best = max(values, key=values.__getitem__)
            yield Departure(cards, split, free, taken, best, values[best] - values[taken])


def _decisions(
    advisor: Advisor, seat: SeatView, known: Known
) -> Iterator[tuple[list[Card], bool, bool, Action]]:
    """The cards held, whether the hand is split and whether it is free, and what was done."""
    rules, split = advisor.rules, len(seat.hands) > 1
    for hand in seat.hands:
        if UNSEEN in hand.cards or len(hand.cards) < 2 or hand.ended_by == "even_money":
            return
    if split:
        pair = [hand.cards[0] for hand in seat.hands[:2]]
        if count(pair)[0] < 21:
            yield pair, False, False, "split"
        # The best play of each hand then depends on the others.
        if share_one_bet(rules, known, VALUE[pair[0]]):
            return
    for number, hand in enumerate(seat.hands, 1):
        # The cards of a hand that missed one do not show what it asked for.
        if hand.missing_card or (split and VALUE[hand.cards[0]] == 1 and not rules.hit_split_aces):
            continue
        free, last = split and is_free_hand(advisor, seat, number), len(hand.cards) - len(hand.doubles)
        ending: Action = (
            "double" if hand.doubles else "surrender" if hand.ended_by == "surrender" else "stand"
        )
        for held in range(2, last + 1):
            cards = hand.cards[:held]
            if count(cards)[0] >= 21 or held >= (rules.charlie or 22):
                break
            yield cards, split, free, ending if held == last else "hit"
