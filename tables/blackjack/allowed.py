"""Which decisions the rules allow on a hand. The same check lists them in `next` and raises a `rule_breach`."""

from collections.abc import Callable

from tables.blackjack.cards import UNSEEN, VALUE, Card, count, count_doubled
from tables.blackjack.hands import Hand
from tables.blackjack.rules import Rules
from tables.blackjack.state import State
from tables.blackjack.views import Action

# The setting that forbids a decision, and what the seat did.
Fault = tuple[str | None, str] | None

EVERY_DECISION: tuple[Action, ...] = ("hit", "stand", "double", "split", "surrender")

LOWEST_DOUBLE = {"9-11": 9, "10-11": 10, "11": 11}


def hit_fault(state: State, hand: Hand) -> Fault:
    if hand.doubles:
        return "max_doubles", "hit a doubled hand"
    if hand.split_ace and not state.rules.hit_split_aces:
        return "hit_split_aces", "hit a split ace"
    return None


def double_fault(state: State, hand: Hand) -> Fault:
    rules = state.rules
    if hand.doubles >= rules.max_doubles:
        return "max_doubles", "doubled more often than the rules allow"
    if hand.doubles:
        return None
    if hand.split_ace and not rules.hit_split_aces:
        return "hit_split_aces", "doubled a split ace"
    if hand.split and not rules.double_after_split:
        return "double_after_split", "doubled after a split"
    return first_double_fault(rules, hand.cards)


def first_double_fault(rules: Rules, cards: list[Card]) -> Fault:
    if len(cards) > 2 and rules.double_on != "any_cards":
        return "double_on", "doubled on more than two cards"
    lowest = LOWEST_DOUBLE.get(rules.double_on)
    if not lowest or UNSEEN in cards:
        return None
    # With an ace as 11, two cards make 12 or more, so a total within the range is hard.
    total, _ = count_doubled(cards) if rules.doubled_ace_counts_one else count(cards)
    if not lowest <= total <= 11:
        return "double_on", f"doubled on a hand other than a hard {rules.double_on}"
    return None


def split_fault(state: State, hand: Hand) -> Fault:
    rules = state.rules
    first, second = hand.cards
    if VALUE[first] != VALUE[second]:
        return "split_by", "split cards of unequal value"
    # A T without a suit may be any ten-value card.
    if rules.split_by == "rank" and first[0] != second[0] and "T" not in hand.cards:
        return "split_by", "split cards of unequal rank"
    if hand.split_ace and not rules.resplit_aces:
        return "resplit_aces", "split aces again"
    if len(state.seats[hand.seat].hands) >= rules.max_hands:
        return "max_hands", "split into more hands than the rules allow"
    return None


def surrender_fault(state: State, hand: Hand) -> Fault:
    if state.rules.surrender == "none":
        return "surrender", "surrendered, which is not on offer"
    if state.rules.surrender == "not_against_ace" and state.dealer[0][0] == "A":
        return "surrender", "surrendered against an ace"
    if hand.split or len(hand.cards) > 2:
        return "surrender", "surrendered after playing its first two cards"
    return None


def rescue_fault(state: State, hand: Hand) -> Fault:
    if state.rules.double_rescue == "none":
        return "double_rescue", "rescued a double, which is not on offer"
    return None


FAULTS: dict[Action, Callable[[State, Hand], Fault]] = {
    "hit": hit_fault,
    "double": double_fault,
    "split": split_fault,
    "surrender": surrender_fault,
    "rescue": rescue_fault,
}


def is_charlie(rules: Rules, cards: int) -> bool:
    return rules.charlie is not None and cards >= rules.charlie


def can_split(hand: Hand) -> bool:
    """Whether a split could be followed, within the rules or not."""
    return len(hand.cards) == 2 and not hand.unseen


def allowed(state: State, hand: Hand) -> list[Action]:
    """The decisions that a waiting hand can take without a finding."""
    actions: list[Action] = ["stand"] if hit_fault(state, hand) else ["hit", "stand"]
    if not double_fault(state, hand):
        actions.append("double")
    if can_split(hand) and not split_fault(state, hand):
        actions.append("split")
    if not surrender_fault(state, hand):
        actions.append("surrender")
    if hand.doubles and not rescue_fault(state, hand):
        actions.append("rescue")
    return actions


def surrender_is_early(rules: Rules, up_value: int) -> bool:
    if rules.surrender == "not_against_ace":
        return up_value != 1
    return rules.surrender == "early" or (rules.surrender == "early_ten" and up_value == 10)


def double_is_free(rules: Rules, cards: list[Card]) -> bool:
    if rules.free_doubles == "none" or len(cards) != 2 or UNSEEN in cards:
        return False
    return 9 <= count(cards)[0] <= 11


def split_is_free(rules: Rules, cards: list[Card]) -> bool:
    return rules.free_splits != "none" and all(VALUE[card] != 10 for card in cards)
