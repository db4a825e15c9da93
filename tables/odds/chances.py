"""How likely every hand is to win and to lose against the dealer's known cards, whatever is staked on it."""

from math import perm
from typing import NamedTuple

import numpy as np

from tables.blackjack.odds import Odds
from tables.blackjack.rules import Rules
from tables.odds.dealer import BUSTS, ENDS, NATURAL, TWENTY_TWO, dealer_ends
from tables.odds.hands import Floats, Ints, all_hands


class Standing(NamedTuple):
    """Of a hand that takes no more cards. A dealer natural is in neither chance. `finished` hands have no choice."""

    wins: Floats
    loses: Floats
    finished: np.ndarray


class Chances:
    """`shoe` lacks the dealer's known cards and any other split hands' first cards, but not the hand's own.
    `split` is the value of the pair that the hand was split from."""

    def __init__(self, rules: Rules, known: tuple[int, ...], shoe: Ints, *, split: int | None = None) -> None:
        self.rules, self.known, self.split = rules, known, split
        self.hands = hands = all_hands(rules.doubled_ace_counts_one)
        left = shoe - hands.counts
        possible = (left >= 0).all(axis=1) & (hands.counts[:, split - 1] > 0 if split else True)
        ends = np.zeros((len(left), ENDS))
        ends[possible] = dealer_ends(known, rules.dealer_hits_soft_17, left[possible])
        size = int(shoe.sum()) - hands.cards[:, None]
        self.draw = np.maximum(left, 0) / size
        self.natural = ends[:, NATURAL]
        self.natural_after = self._natural_after(size)
        self.plain = self._standing(ends, hands.total)
        self.doubled = self._standing(ends, hands.doubled) if rules.doubled_ace_counts_one else self.plain
        self.bonus = self._bonus()

    def _natural_after(self, size: Ints) -> Floats:
        """The chance of a dealer natural once each possible card has left the shoe."""
        natural = self.natural[:, None]
        if len(self.known) > 1 or self.known[0] not in (1, 10):
            return natural
        needed = np.arange(1, 11) == 11 - self.known[0]
        chance: Floats = (natural * size - needed) / (size - 1)
        return chance

    def _standing(self, ends: Floats, total: Ints) -> Standing:
        rules, ours, theirs = self.rules, total[:, None], np.arange(17, 22)
        charlie = self.hands.cards >= (rules.charlie or np.inf)
        sure = charlie | ((total == 21) & rules.player_21_wins)
        beaten = ~sure[:, None] & (ours <= theirs if rules.ties == "dealer" else ours < theirs)
        wins = (ends[:, :BUSTS] * (sure[:, None] | (ours > theirs))).sum(axis=1) + ends[:, BUSTS]
        if rules.dealer_22 == "push":
            wins -= ends[:, TWENTY_TWO] * ~sure
        return Standing(wins, (ends[:, :BUSTS] * beaten).sum(axis=1), charlie | (total == 21))

    def _bonus(self) -> Floats:
        """What a win pays above even money. Suits are averaged, and the super bonus is that of its lowest bet."""
        rules, hands, pays = self.rules, self.hands, self.rules.bonus_pays
        extra = np.zeros(len(hands.total))
        if not rules.bonuses or (self.split and not rules.bonuses_after_split):
            return extra

        def best(*lines: Odds | None) -> float:
            return max((float(line.ratio) for line in lines if line), default=1) - 1

        by_cards = (pays.five_cards, pays.six_cards, pays.seven_cards)
        for more in range(3):
            extra[(hands.total == 21) & (hands.cards >= 5 + more)] = best(*by_cards[: more + 1])
        up_is_seven = self.known[0] == 7
        for run, suited in (
            ((6, 7, 8), 1 / 16),
            ((7, 7, 7), 4 * perm(rules.decks, 3) / perm(4 * rules.decks, 3)),
        ):
            in_suit = best(pays.mixed, pays.suited) * 0.75 + best(pays.mixed, pays.suited, pays.spades) * 0.25
            if run[0] == 7 and up_is_seven and pays.super_bonus and not self.split:
                tier = min(pays.super_bonus, key=lambda each: each.from_bet)
                in_suit += tier.pays / tier.from_bet if tier.from_bet else 0
            extra[hands.place(run)] = best(pays.mixed) * (1 - suited) + in_suit * suited
        return extra
