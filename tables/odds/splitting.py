"""What splitting a pair is worth.

Each split hand is played with the pair's cards out of the shoe, and without regard to the other hands' draws.
That is exact for one split. For resplits it leaves out how a card that was not of the pair's value thins the shoe.
"""

from functools import cache

import numpy as np

from tables.blackjack.rules import Rules
from tables.odds.choices import Choices
from tables.odds.hands import VALUES, Ints, all_hands, counts_of

# Resplitting never adds this much, so a first split that is further behind needs no more work.
_RESPLITS_ADD_AT_MOST = 0.25


def split_value(rules: Rules, known: tuple[int, ...], shoe: Ints, value: int, to_beat: float) -> float:
    """`shoe` still holds the pair."""
    place, one = all_hands().place, np.array(counts_of(value))
    size, of_value = int(shoe.sum()), int(shoe[value - 1])

    @cache
    def worth(hands: int) -> tuple[float, float]:
        """One of that many hands: if its second card is of another value, and if it may be any."""
        choices = Choices(rules, known, shoe - (hands - 1) * one, split=value)
        values = choices.best if value != 1 or rules.hit_split_aces else choices.stand
        by_card = choices.draw[place[counts_of(value)]] * [
            values[place[counts_of(value, each)]] for each in VALUES
        ]
        again = choices.draw[place[counts_of(value)], value - 1]
        return float((by_card.sum() - by_card[value - 1]) / (1 - again)), float(by_card.sum())

    def play(hands: int, done: int, most: int) -> float:
        if hands in (done, most):
            return done * worth(hands)[0] + (hands - done) * worth(hands)[1]
        again = (of_value - hands) / (size - hands - done)
        return (again and again * play(hands + 1, done, most)) + (1 - again) * play(hands, done + 1, most)

    once = play(2, 0, 2)
    most = 2 if value == 1 and not rules.resplit_aces else rules.max_hands
    return max(once, play(2, 0, most)) if once + _RESPLITS_ADD_AT_MOST > to_beat else once
