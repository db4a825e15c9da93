"""What splitting a pair is worth.

Each split hand is played with the pair's cards out of the shoe, and without regard to the other hands' draws.
That is exact for one split. For resplits it leaves out how a card that was not of the pair's value thins the shoe.
Where a natural takes one bet unless every hand has bust, the hands are taken to bust independently.
"""

import numpy as np

from tables.blackjack.cards import VALUE, pack_of
from tables.blackjack.rules import Rules
from tables.odds.chances import Chances
from tables.odds.choices import Choices, natural_takes
from tables.odds.hands import Ints, counts_of

# Resplitting never adds this much, so a first split that is further behind needs no more work.
_RESPLITS_ADD_AT_MOST = 0.25


def splits_free(rules: Rules, value: int) -> bool:
    return rules.free_splits != "none" and value != 10


def most_hands(rules: Rules, value: int) -> int:
    return min(2, rules.max_hands) if value == 1 and not rules.resplit_aces else rules.max_hands


def share_one_bet(rules: Rules, known: tuple[int, ...], value: int) -> bool:
    """Whether what a natural takes from one of the split hands depends on the others."""
    may_be_natural = known in ((1,), (10,))
    return natural_takes(rules) == "busted_plus_one" and may_be_natural and not splits_free(rules, value)


def matching(rules: Rules, value: int, held: int) -> float:
    """The chance that another card of this value may be split from the `held` of one rank."""
    if value != 10 or rules.split_by == "value":
        return 1
    tens = rules.decks * sum(VALUE[card] == 10 for card in pack_of(rules.pack))
    return (4 * rules.decks - held) / (tens - held)


class Splitting:
    """Of one pair against the dealer's known cards. `shoe` still holds the pair."""

    def __init__(self, rules: Rules, known: tuple[int, ...], shoe: Ints, value: int) -> None:
        self.rules, self.known, self.shoe, self.value = rules, known, shoe, value
        self._chances: dict[int, Chances] = {}
        self._worths: dict[tuple[int, bool, float], tuple[float, float]] = {}

    def worth(self, to_beat: float, *, free: bool = False) -> float:
        """With `free`, the pair is on a free hand, so the seat has split once already."""
        once = self._play(2, 0, 2, free)
        if once + _RESPLITS_ADD_AT_MOST <= to_beat:
            return once
        return max(once, self._play(2, 0, most_hands(self.rules, self.value) - free, free))

    def _play(self, hands: int, done: int, most: int, free: bool) -> float:
        """`done` of the hands have had a second card that made no pair."""
        if hands in (done, most):
            return self._together([nth >= done for nth in range(hands)], free)
        again = (self.shoe[self.value - 1] - hands) / (self.shoe.sum() - hands - done)
        again = float(again) * matching(self.rules, self.value, hands)
        split = again and again * self._play(hands + 1, done, most, free)
        return split + (1 - again) * self._play(hands, done + 1, most, free)

    def _together(self, may_pair: list[bool], first_is_free: bool) -> float:
        """All the hands, each with whether its second card may be any."""
        hands = len(may_pair)
        if share_one_bet(self.rules, self.known, self.value):
            return sum(self._hand(hands, share=0)[each] for each in may_pair) - self._one_bet(may_pair)
        free = [first_is_free] + [splits_free(self.rules, self.value)] * (hands - 1)
        return sum(self._hand(hands, free=free[nth])[each] for nth, each in enumerate(may_pair))

    def _one_bet(self, may_pair: list[bool]) -> float:
        """What it costs that a natural takes a bet if any hand is left. From the last hand back, since a hand
        that busts only passes that cost on to those after it."""
        hands, cost = len(may_pair), 0.0
        chances = self._chances_of(hands)
        natural = float(chances.natural[chances.hands.place([self.value])])
        for each in reversed(may_pair) if natural else ():
            cost += self._hand(hands, share=0)[each] - self._hand(hands, share=1 - cost / natural)[each]
        return cost

    def _hand(self, hands: int, *, free: bool = False, share: float = 1) -> tuple[float, float]:
        """One of that many hands: if its second card makes no pair, and if it may be any."""
        if (hands, free, share) not in self._worths:
            chances, value = self._chances_of(hands), self.value
            choices, at = Choices(chances, free=free, share=share), chances.hands.place([value])
            values = choices.best if value != 1 or self.rules.hit_split_aces else choices.stand
            by_card = chances.draw[at] * values[chances.hands.after[at]]
            pairs = matching(self.rules, value, hands)
            other = (by_card.sum() - pairs * by_card[value - 1]) / (1 - pairs * chances.draw[at, value - 1])
            self._worths[hands, free, share] = float(other), float(by_card.sum())
        return self._worths[hands, free, share]

    def _chances_of(self, hands: int) -> Chances:
        if hands not in self._chances:
            shoe = self.shoe - (hands - 1) * np.array(counts_of(self.value))
            self._chances[hands] = Chances(self.rules, self.known, shoe, split=self.value)
        return self._chances[hands]
