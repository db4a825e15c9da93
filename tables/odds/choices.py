"""What each choice is worth on every hand, against the dealer's known cards, in opening bets.

The hole card can be thought of as drawn last. So every value here leaves out the cases in which the dealer has a
natural, without dividing by their chance: the best choice is the same, and the values add up as they are. Where a
natural also takes doubles and splits, that loss is put in.
"""

from math import perm

import numpy as np

from tables.blackjack.allowed import LOWEST_DOUBLE
from tables.blackjack.odds import Odds
from tables.blackjack.rules import Rules
from tables.odds.dealer import BUSTS, ENDS, NATURAL, dealer_ends
from tables.odds.hands import Floats, Ints, all_hands, counts_of

NOT_ALLOWED = -np.inf


def natural_takes_all(rules: Rules) -> bool:
    return rules.natural_takes == "all" and rules.hole_card in ("none", "unchecked")


class Choices:
    """`shoe` lacks the dealer's known cards and any other split hands' first cards, but not the hand's own."""

    def __init__(self, rules: Rules, known: tuple[int, ...], shoe: Ints, *, split: int | None = None) -> None:
        self.rules, self.known, self.split, self.hands = rules, known, split, all_hands()
        hands = self.hands
        self._size = int(shoe.sum())
        left = shoe - hands.counts
        possible = (left >= 0).all(axis=1) & (hands.counts[:, split - 1] > 0 if split else True)
        ends = np.zeros((len(left), ENDS))
        ends[possible] = dealer_ends(known, rules.dealer_hits_soft_17, left[possible])
        self.draw = np.maximum(left, 0) / left.sum(axis=1, keepdims=True)
        self.natural = ends[:, NATURAL]
        # What one bet loses to a natural beyond the opening bet, which is counted once for the seat.
        self._exposure = self.natural * natural_takes_all(rules)
        charlie = hands.cards >= (rules.charlie or np.inf)
        self.finished = charlie | (hands.total == 21)
        self._wins, self._plain = self._standing(ends, charlie)
        self.stand = self._plain + self._wins * self._bonus() - self._exposure
        self.double = np.where(self._may_double(), self._doubling(1), NOT_ALLOWED)
        self.hit, self.best = self._hitting()

    def _standing(self, ends: Floats, charlie: np.ndarray) -> tuple[Floats, Floats]:
        """The chance of winning, and the value at even money."""
        total, theirs = self.hands.total[:, None], np.arange(17, 22)
        sure = (charlie | ((self.hands.total == 21) & self.rules.player_21_wins))[:, None]
        beaten = ~sure & ((total < theirs) | ((total == theirs) & (self.rules.ties == "dealer")))
        wins = (ends[:, :BUSTS] * (sure | (total > theirs))).sum(axis=1) + ends[:, BUSTS]
        return wins, wins - (ends[:, :BUSTS] * beaten).sum(axis=1)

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
            extra[hands.place[counts_of(*run)]] = best(pays.mixed) * (1 - suited) + in_suit * suited
        return extra

    def _may_double(self) -> np.ndarray:
        rules, hands = self.rules, self.hands
        lowest = LOWEST_DOUBLE.get(rules.double_on)
        may = hands.cards >= 2 if rules.double_on == "any_cards" else hands.cards == 2
        may = may & (hands.total >= lowest) & (hands.total <= 11) if lowest else may
        allowed: np.ndarray = may & ~self.finished & (not self.split or rules.double_after_split)
        return allowed

    def _after_a_card(self, values: Floats, stake: int, rows: np.ndarray | slice = slice(None)) -> Floats:
        """The mean of `values` over the next card. A bust loses the stake."""
        after, draw = self.hands.after[rows], self.draw[rows]
        lost = -stake * (1 - self._natural_after(rows) * (not natural_takes_all(self.rules)))
        mean: Floats = (draw * np.where(after >= 0, values[after], lost)).sum(axis=1)
        return mean

    def _natural_after(self, rows: np.ndarray | slice) -> Floats:
        """The chance of a dealer natural once each possible card has left the shoe."""
        natural = self.natural[rows][:, None]
        if len(self.known) > 1 or self.known[0] not in (1, 10):
            return natural
        needed = np.arange(1, 11) == 11 - self.known[0]
        size = self._size - self.hands.cards[rows][:, None]
        chance: Floats = (natural * size - needed) / (size - 1)
        return chance

    def _doubling(self, nth: int) -> Floats:
        rules, stake = self.rules, 2**nth
        options = [np.full(len(self.stand), NOT_ALLOWED)]
        if rules.double_rescue != "none":
            lost = 1 if rules.double_rescue == "all_doubles" else stake / 2
            options.append(-lost * (1 - self.natural) - stake * self._exposure)
        if nth < rules.max_doubles:
            options.append(self._doubling(nth + 1))
        standing = stake * (self._plain - self._exposure)
        return self._after_a_card(
            np.where(self.finished, standing, np.max([standing, *options], axis=0)), stake
        )

    def _hitting(self) -> tuple[Floats, Floats]:
        """From the highest hard totals down, since a card only raises one."""
        hit, best = np.full(len(self.stand), NOT_ALLOWED), self.stand.copy()
        for hard in range(20, 1, -1):
            rows = np.flatnonzero((self.hands.hard == hard) & ~self.finished)
            hit[rows] = self._after_a_card(best, 1, rows)
            best[rows] = np.max([self.stand[rows], hit[rows], self.double[rows]], axis=0)
        return hit, best
