"""What each decision is worth on a given hand, from a full shoe."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from tables.blackjack.allowed import surrender_is_early
from tables.blackjack.cards import VALUE, pack_of
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action
from tables.odds.chances import Chances
from tables.odds.choices import NOT_ALLOWED, Choices, natural_takes
from tables.odds.hands import Floats, Ints, all_hands, counts_of
from tables.odds.splitting import Splitting, most_hands, splits_free

Known = tuple[int, ...]


class Advisor:
    """Tables are worked out as they are first needed. `known` holds the values of the dealer's known cards, the
    up card first. A `free` hand is the new hand of a free split."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hands = all_hands(rules.doubled_ace_counts_one)
        self.full: Ints = rules.decks * np.array(counts_of(*(VALUE[card] for card in pack_of(rules.pack))))
        self._choices: dict[tuple[Known, bool], Choices] = {}
        self._splits: dict[tuple[Known, int], dict[bool, float]] = {}
        self._values: dict[tuple[Known, Known, bool, bool, bool], Mapping[Action, float]] = {}

    def choices(self, known: Known, *, free: bool = False) -> Choices:
        known = tuple(sorted(known))
        if (known, free) not in self._choices:
            shoe = self.full - counts_of(*known)
            chances = self.choices(known).chances if free else Chances(self.rules, known, shoe)
            self._choices[known, free] = Choices(chances, free=free)
        return self._choices[known, free]

    def values(
        self,
        hand: Sequence[int],
        known: Known,
        *,
        split: bool = False,
        free: bool = False,
        rough: bool = False,
    ) -> Mapping[Action, float]:
        """In opening bets, a dealer natural included. A split hand is not split again here.

        With `rough`, a pair gets its `rough_split_value`.
        """
        key = ((*sorted(hand[:2]), *sorted(hand[2:])), known, split, free, rough)
        if (values := self._values.get(key)) is None:
            values = self._values[key] = self._work_out(*key)
        return values

    def split_value(self, value: int, known: Known, *, free: bool = False) -> float:
        """What splitting a pair is worth, to compare with the `values` of playing it on."""
        known = tuple(sorted(known))
        if (known, value) not in self._splits:
            rules, at = self.rules, self.hands.place((value, value))
            splitting = Splitting(rules, known, self.full - counts_of(*known), value)
            hands = (False, True) if splits_free(rules, value) and most_hands(rules, value) > 2 else (False,)
            self._splits[known, value] = {
                each: splitting.worth(self.choices(known, free=each).best[at], free=each) for each in hands
            }
        return self._splits[known, value][free] - self._opening_bet((value, value), known, free)

    def rough_split_value(self, value: int, known: Known, *, free: bool = False) -> float:
        """An estimate of `split_value` that needs no further table: each hand is played as if it had been dealt."""
        rules, at = self.rules, self.hands.place([value])
        draw, after = self.choices(known).chances.draw[at], self.hands.after[at]

        def by_second_card(is_free: bool) -> Floats:
            choices = self.choices(known, free=is_free)
            best = choices.best if rules.double_after_split else np.maximum(choices.stand, choices.hit)
            values = choices.stand if value == 1 and not rules.hit_split_aces else best
            by_card: Floats = values[after]
            return by_card

        first, second = by_second_card(free), by_second_card(splits_free(rules, value))
        worth = draw @ (first + second)
        if most_hands(rules, value) > 2:
            worth += draw[value - 1] * max(0, draw @ (first + 3 * second) - (first + second)[value - 1])
        return float(worth) - self._opening_bet((value, value), known, free)

    def natural(self, hand: Sequence[int], known: Known) -> float:
        """The chance that the dealer has one."""
        return float(self.choices(known).chances.natural[self.hands.place(hand)])

    def _opening_bet(self, hand: Known, known: Known, free: bool) -> float:
        """What a natural takes that is not in the `Choices`."""
        return self.natural(hand, known) if natural_takes(self.rules) == "original" and not free else 0

    def _work_out(
        self, hand: Known, known: Known, split: bool, free: bool, rough: bool
    ) -> dict[Action, float]:
        rules, choices, at = self.rules, self.choices(known, free=free), self.hands.place(hand)
        playing: dict[Action, float] = {"stand": choices.stand[at], "hit": choices.hit[at]}
        if not split or rules.double_after_split:
            playing["double"] = choices.double[at]
        opening_bet = self._opening_bet(hand, known, free)
        values = {
            action: float(value) - opening_bet for action, value in playing.items() if value != NOT_ALLOWED
        }
        if len(hand) > 2 or split:
            return values
        if hand[0] == hand[1] and rules.max_hands > 1:
            values["split"] = (self.rough_split_value if rough else self.split_value)(hand[0], known)
        if rules.surrender != "none" and (rules.surrender, known[0]) != ("not_against_ace", 1):
            early = surrender_is_early(rules, known[0])
            values["surrender"] = -0.5 if early else -0.5 - 0.5 * self.natural(hand, known)
        return values


@lru_cache(maxsize=16)
def advisor_for(rules: Rules) -> Advisor:
    return Advisor(rules)
