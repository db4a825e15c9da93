"""What each choice is worth on every hand, against the dealer's known cards, in opening bets.

The hole card can be thought of as drawn last. So every value here leaves out the cases in which the dealer has a
natural, without dividing by their chance: the best choice is the same, and the values add up as they are. Where
the play changes what a natural takes, that loss is put in.
"""

from collections.abc import Sequence

import numpy as np

from tables.blackjack.allowed import LOWEST_DOUBLE
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action
from tables.odds.chances import Chances
from tables.odds.hands import Floats

NOT_ALLOWED = -np.inf


def natural_takes(rules: Rules) -> str:
    """A natural that is found before anyone plays can take only the opening bet."""
    return rules.natural_takes if rules.hole_card in ("none", "unchecked") else "original"


def doubles_free(rules: Rules, cards: Sequence[int]) -> bool:
    return rules.free_doubles != "none" and len(cards) == 2 and 1 not in cards and 9 <= sum(cards) <= 11


class Choices:
    """A `free` hand's opening bet wins like any other, and cannot be lost. Where a natural takes one opening bet
    from several hands, `share` is how much of it hangs on this one not busting."""

    def __init__(self, chances: Chances, *, free: bool = False, share: float = 1) -> None:
        self.chances, self.rules, self.hands = chances, chances.rules, chances.hands
        self._takes, self._share = natural_takes(self.rules), share
        self._opening = opening = 0 if free else 1
        # The choices on a doubled hand: by its doubles so far, and the owner's own chips on it.
        self.after_double: dict[tuple[int, int], dict[Action, Floats]] = {}
        wins, loses, _ = chances.plain
        self.stand = wins * (1 + chances.bonus) - opening * loses - self._to_a_natural(opening)
        double = self._doubling(1, opening, opening + 1)
        if self.rules.free_doubles != "none":
            hands = self.hands
            is_free = (hands.cards == 2) & (hands.total >= 9) & (hands.total <= 11)
            double = np.where(is_free, self._doubling(1, opening, opening), double)
        self.double = np.where(self._may_double(), double, NOT_ALLOWED)
        self.hit, self.best = self._hitting()

    def _to_a_natural(self, at_risk: int) -> Floats:
        """From a hand that has not bust. Under `original` the one opening bet is counted for the seat."""
        if self._takes == "original":
            return 0 * self.chances.natural
        return (at_risk if self._takes == "all" else self._opening * self._share) * self.chances.natural

    def _may_double(self) -> np.ndarray:
        rules, hands, chances = self.rules, self.hands, self.chances
        lowest = LOWEST_DOUBLE.get(rules.double_on)
        may = hands.cards >= 2 if rules.double_on == "any_cards" else hands.cards == 2
        may = may & (hands.doubled >= lowest) & (hands.doubled <= 11) if lowest else may
        allowed: np.ndarray = may & ~chances.plain.finished & (not chances.split or rules.double_after_split)
        return allowed

    def _after_a_card(self, values: Floats, at_risk: int, rows: np.ndarray | slice = slice(None)) -> Floats:
        """The mean of `values` over the next card. A bust loses what is at risk."""
        after, draw = self.hands.after[rows], self.chances.draw[rows]
        spared = self.chances.natural_after[rows] if self._takes == "original" else 0
        mean: Floats = (draw * np.where(after >= 0, values[after], at_risk * (spared - 1))).sum(axis=1)
        return mean

    def _doubling(self, nth: int, at_risk_before: int, at_risk: int) -> Floats:
        rules, stake = self.rules, 2**nth
        wins, loses, finished = self.chances.doubled
        taken = self._to_a_natural(at_risk)
        options: dict[Action, Floats] = {"stand": stake * wins - at_risk * loses - taken}
        if rules.double_rescue != "none":
            lost = self._opening if rules.double_rescue == "all_doubles" else at_risk_before
            options["rescue"] = -lost * (1 - self.chances.natural) - taken
        if nth < rules.max_doubles:
            options["double"] = self._doubling(nth + 1, at_risk, at_risk + stake)
        self.after_double[nth, at_risk] = options
        best = np.where(finished, options["stand"], np.max(list(options.values()), axis=0))
        return self._after_a_card(best, at_risk)

    def _hitting(self) -> tuple[Floats, Floats]:
        """From the highest hard totals down, since a card only raises one."""
        hit, best = np.full(len(self.stand), NOT_ALLOWED), np.maximum(self.stand, self.double)
        for hard in range(20, 1, -1):
            rows = np.flatnonzero((self.hands.hard == hard) & ~self.chances.plain.finished)
            hit[rows] = self._after_a_card(best, self._opening, rows)
            best[rows] = np.maximum(best[rows], hit[rows])
        return hit, best
