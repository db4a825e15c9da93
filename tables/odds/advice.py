"""What each decision is worth on a given hand, from a full shoe."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from tables.blackjack.allowed import surrender_is_early
from tables.blackjack.cards import UNSEEN, VALUE, Card, pack_of
from tables.blackjack.rules import Rules
from tables.blackjack.views import Action
from tables.odds.choices import NOT_ALLOWED, Choices, natural_takes_all
from tables.odds.hands import Ints, all_hands, counts_of
from tables.odds.splitting import split_value

Known = tuple[int, ...]


class Advisor:
    """Tables are worked out as they are first needed. `known` holds the values of the dealer's known cards."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.full: Ints = rules.decks * np.array(counts_of(*(VALUE[card] for card in pack_of(rules.pack))))
        self._choices: dict[Known, Choices] = {}
        self._splits: dict[tuple[Known, int], float] = {}
        self._values: dict[tuple[Known, Known, bool], Mapping[Action, float]] = {}

    def choices(self, known: Known) -> Choices:
        known = tuple(sorted(known))
        if known not in self._choices:
            self._choices[known] = Choices(self.rules, known, self.full - counts_of(*known))
        return self._choices[known]

    def values(self, hand: Sequence[int], known: Known, *, split: bool = False) -> Mapping[Action, float]:
        """In opening bets, a dealer natural included. A split hand is not split again here."""
        key = (tuple(sorted(hand)), known, split)
        if key not in self._values:
            self._values[key] = self._work_out(*key)
        return self._values[key]

    def _work_out(self, hand: Known, known: Known, split: bool) -> dict[Action, float]:
        rules, choices, at = self.rules, self.choices(known), all_hands().place[counts_of(*hand)]
        playing: dict[Action, float] = {"stand": choices.stand[at], "hit": choices.hit[at]}
        if not split or rules.double_after_split:
            playing["double"] = choices.double[at]
        first = len(hand) == 2 and not split
        if first and hand[0] == hand[1] and rules.max_hands > 1:
            if (known, hand[0]) not in self._splits:
                shoe = self.full - counts_of(*known)
                self._splits[known, hand[0]] = split_value(
                    rules, choices.known, shoe, hand[0], max(playing.values())
                )
            playing["split"] = self._splits[known, hand[0]]
        natural = float(choices.natural[at])
        opening_bet = 0 if natural_takes_all(rules) else natural
        values = {
            action: float(value) - opening_bet for action, value in playing.items() if value != NOT_ALLOWED
        }
        if first and rules.surrender != "none":
            early = surrender_is_early(rules, known[0])
            values["surrender"] = -0.5 if early else -0.5 - 0.5 * natural
        return values

    def best_play(
        self, rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], allowed: Sequence[Action]
    ) -> Action:
        """A strategy for the simulator."""
        hand, known = [VALUE[card] for card in cards], tuple(VALUE[card] for card in dealer if card != UNSEEN)
        if "rescue" in allowed:
            choices, at = self.choices(known), all_hands().place[counts_of(*hand)]
            return "rescue" if 2 * choices.stand[at] < choices.natural[at] - 1 else "stand"
        values = self.values(hand, known)
        return max(allowed, key=lambda action: values.get(action, NOT_ALLOWED))


@lru_cache(maxsize=16)
def advisor_for(rules: Rules) -> Advisor:
    return Advisor(rules)
