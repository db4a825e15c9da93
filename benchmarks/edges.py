"""Check a house edge by playing the computed strategy through the engine: `python -m benchmarks.edges PRESET`."""

import argparse
import json
from random import Random

import numpy as np

from tables.blackjack.cards import VALUE, Card
from tables.blackjack.events import Bet, Settle, Surrender
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS, Rules, resolve
from tables.blackjack.simulator import Dealer
from tables.blackjack.views import Action, Next, RoundView
from tables.odds.advice import advisor_for
from tables.odds.best_play import best_play
from tables.odds.game import solve
from tables.values.money import Stake

BET = 5_00


class BestPlay(Dealer):
    """Deals to one seat, which plays the computed strategy, from a full shoe each round."""

    def _choose(self, cards: list[Card], view: RoundView, step: Next) -> Action:
        return best_play(advisor_for(self.rules), view, view.seats[0], step.hand or 1, step.allowed)

    def _make_offers(self, play: Play, step: Next) -> None:
        if "surrender" not in step.offers:
            return
        view = play.view(open=True)
        hand = view.seats[0].hands[0]
        if hand.total != 21:
            cards, known = ([VALUE[card] for card in each] for each in (hand.cards, self._face_up(view)))
            values = advisor_for(self.rules).values(cards, tuple(known))
            if values["surrender"] == max(values.values()):
                play.apply(Surrender(1))

    def _clear_table(self) -> None:
        """Putting each used card back at a random place is a full shuffle, at a twentieth of the cost."""
        for card in self._on_table:
            self.shoe.insert(self.rng.randint(0, len(self.shoe)), card)
        self._on_table = []


def simulated_edge(rules: Rules, rounds: int, seed: int) -> tuple[float, float]:
    """In per cent, with its standard error."""
    dealer, bets = BestPlay(rules, Random(seed)), [Bet(1, Stake(BET))]
    settles = (dealer.deal_round(bets)[-1] for _ in range(rounds))
    results = np.array([each.paid[1] / BET for each in settles if isinstance(each, Settle) and each.paid])
    return -100 * float(results.mean()), 100 * float(results.std(ddof=1) / np.sqrt(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=PRESETS)
    parser.add_argument("--rules", type=json.loads, default={}, help="settings to change, as a JSON object")
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=5)
    options = parser.parse_args()
    rules = resolve(options.preset, options.rules)
    edge, error = simulated_edge(rules, options.rounds, options.seed)
    print(f"computed {100 * solve(rules).house_edge:.3f}%, simulated {edge:.3f}% +/- {error:.3f}")


if __name__ == "__main__":
    main()
