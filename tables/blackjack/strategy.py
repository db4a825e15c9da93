"""Basic strategy, for simulated players.

It is the usual chart for a shoe, with the main changes for soft 17, splits and the hole card: sound play
under any rule set, but not the best for each. It takes every double and split that is free.
"""

from collections.abc import Callable, Iterator, Sequence

from tables.blackjack.allowed import double_is_free, split_is_free
from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action

# The rules, the hand's cards, the dealer's cards that are face up, and `next.allowed`.
Strategy = Callable[[Rules, Sequence[Card], Sequence[Card], Sequence[Action]], Action]

ACE = 11

# The up cards, from and to, against which to split a pair, or double a total.
_SPLIT = {1: (2, ACE), 2: (4, 7), 3: (4, 7), 6: (3, 6), 7: (2, 7), 8: (2, ACE), 9: (2, 9)}
_SPLIT_TO_DOUBLE = _SPLIT | {2: (2, 7), 3: (2, 7), 4: (5, 6), 6: (2, 6)}
_DOUBLE_HARD = {9: (3, 6), 10: (2, 9), 11: (2, 10)}
_DOUBLE_SOFT = {13: (5, 6), 14: (5, 6), 15: (4, 6), 16: (4, 6), 17: (3, 6), 18: (3, 6)}


def basic_strategy(
    rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], allowed: Sequence[Action]
) -> Action:
    if "double" in allowed and double_is_free(rules, list(cards)):
        return "double"
    if "split" in allowed and split_is_free(rules, list(cards)):
        return "split"
    shown = [card for card in dealer if card != UNSEEN]
    wishes = (
        _against_both(cards, shown) if len(shown) > 1 else _against_up_card(rules, cards, count(shown)[0])
    )
    return next((action for action in wishes if action in allowed), "stand")


def _against_up_card(rules: Rules, cards: Sequence[Card], up: int) -> Iterator[Action]:
    """The decisions that beat standing, best first."""
    total, soft = count(cards)
    pair = VALUE[cards[0]] if len(cards) == 2 and VALUE[cards[0]] == VALUE[cards[1]] else 0
    if not soft and _surrenders(rules, total, pair, up):
        yield "surrender"
    if not soft and 12 <= total <= 16 and up >= 8:
        yield "rescue"
    # Where a natural that nobody has checked for takes everything, no more goes out against one.
    at_risk = up >= 10 and rules.natural_takes == "all" and rules.hole_card != "peek"
    splits = _SPLIT_TO_DOUBLE if rules.double_after_split else _SPLIT
    if _within(up, splits.get(pair)) and (pair, up) != (9, 7) and (not at_risk or (pair, up) == (1, 10)):
        yield "split"
    doubles = _within(up, (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(total))
    if rules.dealer_hits_soft_17 and (total, soft, up) in ((11, False, ACE), (18, True, 2), (19, True, 6)):
        doubles = True
    if doubles and not at_risk:
        yield "double"
    stands_on = (19 if up >= 9 else 18) if soft else 17 if up >= 7 else 13 if up <= 3 else 12
    if total < stands_on:
        yield "hit"


def _surrenders(rules: Rules, total: int, pair: int, up: int) -> bool:
    if up == ACE and rules.surrender == "early":
        return 5 <= total <= 7 or 12 <= total <= 17
    if up == 10 and rules.surrender in ("early", "early_ten"):
        return 14 <= total <= 16
    if up == ACE and rules.dealer_hits_soft_17:
        return 15 <= total <= 17
    return (total == 16 and pair != 8 and up >= 9) or (total == 15 and up == 10)


def _against_both(cards: Sequence[Card], dealer: Sequence[Card]) -> Iterator[Action]:
    total, soft = count(cards)
    theirs, theirs_soft = count(dealer)
    if theirs >= 17:
        if total < theirs or total == theirs < 19 or (soft and total == theirs):
            yield "hit"
        return
    stiff = theirs >= 12 and not theirs_soft
    weak = stiff or theirs in (5, 6)
    if len(cards) == 2 and VALUE[cards[0]] == VALUE[cards[1]] != 5 and (stiff or (soft and theirs < 11)):
        yield "split"
    if (stiff and (total <= 11 or soft)) or (total in (10, 11) and theirs < total - 1):
        yield "double"
    if total < (18 if soft else 12 if weak else 17):
        yield "hit"


def _within(up: int, span: tuple[int, int] | None) -> bool:
    return span is not None and span[0] <= up <= span[1]
