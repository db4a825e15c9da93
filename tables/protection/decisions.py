"""The decisions of a settled round, read from its hands, and those that depart from best play."""

from collections.abc import Iterator
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action, RoundView, SeatView
from tables.odds.advice import Advisor

# In opening bets. Closer calls than this differ between good charts.
NO_DEPARTURE = 0.005


class Departure(NamedTuple):
    cards: list[Card]
    split: bool
    taken: Action
    best: Action
    cost: float


def departures(advisor: Advisor, view: RoundView, seat: SeatView) -> Iterator[Departure]:
    """A decision against the rules, and any after a double or about a resplit, is left out."""
    rules, dealer = advisor.rules, view.dealer.cards
    shown = dealer[: 2 if rules.hole_card == "exposed" else 1]
    ended_at_once = view.dealer.total == 21 and len(dealer) == 2 and rules.hole_card in ("peek", "exposed")
    if ended_at_once or UNSEEN in shown or seat.due != seat.due_by_rules:
        return
    for cards, split, taken in _decisions(rules, seat):
        values = advisor.values(
            [VALUE[card] for card in cards], tuple(VALUE[card] for card in shown), split=split
        )
        best = max(values, key=values.__getitem__)
        if taken in values and values[best] - values[taken] > NO_DEPARTURE:
            yield Departure(cards, split, taken, best, values[best] - values[taken])


def _decisions(rules: Rules, seat: SeatView) -> Iterator[tuple[list[Card], bool, Action]]:
    split = len(seat.hands) > 1
    if any(
        UNSEEN in hand.cards or len(hand.cards) < 2 or hand.ended_by == "even_money" for hand in seat.hands
    ):
        return
    if split:
        yield [hand.cards[0] for hand in seat.hands[:2]], False, "split"
    for hand in seat.hands:
        if split and VALUE[hand.cards[0]] == 1 and not rules.hit_split_aces:
            continue
        last = len(hand.cards) - len(hand.doubles)
        ending: Action = (
            "double" if hand.doubles else "surrender" if hand.ended_by == "surrender" else "stand"
        )
        for held in range(2, last + 1):
            if count(hand.cards[:held])[0] >= 21 or held >= (rules.charlie or 22):
                break
            yield hand.cards[:held], split, ending if held == last else "hit"
