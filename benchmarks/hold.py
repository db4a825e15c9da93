"""How often the hold analysis accuses an honest table, and catches a loss: `python -m benchmarks.hold`.

The engine deals a pool of rounds, to one to five seats with mixed stakes. Each simulated month draws from that pool.
"""

import argparse
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tables.blackjack.events import Bet
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS
from tables.blackjack.simulator import Dealer
from tables.odds.summary import GameOdds
from tables.protection.hold import Played, against_history, against_theory
from tables.protection.rating import theory_of
from tables.values.money import Stake

RULES, ODDS = PRESETS["shoe"], GameOdds(0.4, {}, {}, [])
STAKES = [10_00] * 4 + [25_00] * 4 + [50_00, 100_00]
THRESHOLD = 3
# What a chip is bet, on average, for each one that is bought.
TURNOVER = 8


class Rates(NamedTuple):
    """In per cent: the months that chance is said not to explain."""

    history: float
    theory: float
    either: float


def deal_pool(size: int, seed: int) -> NDArray[Any]:
    """A row for each round: its stakes, its theoretical win, that win's variance, and its luck."""
    rng = Random(seed)
    dealer, rows = Dealer(RULES, rng), []
    for _ in range(size):
        if dealer.needs_shuffle:
            dealer.shuffle()
        bets = [Bet(seat + 1, Stake(rng.choice(STAKES))) for seat in range(rng.randint(1, 5))]
        play = Play(RULES, seats=7, min_bet=0, max_bet=None, bets=bets)
        for event in dealer.deal_round(bets):
            play.apply(event)
        theory = theory_of(RULES, ODDS, play.view())
        rows.append((sum(bet.amount for bet in bets), theory.win, theory.variance, theory.due - theory.win))
    pool = np.array(rows)
    # The pool's own luck would otherwise be in every month.
    pool[:, 3] -= pool[:, 3].mean()
    return pool


def rates(pool: NDArray[Any], rounds: int, tables: int, *, mistakes: float = 0, loss: float = 0) -> Rates:
    """Each table has twelve honest months, and then one in which `loss` of the stakes goes to cheats.

    Its players give up `mistakes` of their stakes throughout. The cheats' wins are due, so no tray is short.
    """
    rng = np.random.default_rng(rounds)

    def played(count: int, extra: float) -> Played:
        stakes, expected, variance, luck = pool.take(rng.integers(len(pool), size=count), axis=0).sum(axis=0)
        win = round(expected + luck + extra * stakes)
        # Thirty shifts, each of whose drops is a third more or less than its stakes suggest.
        drop = round(stakes / TURNOVER * rng.normal(1, 0.33 / np.sqrt(30 * count / rounds)))
        return Played.of_shift(
            drop=drop, win=win, due=win, expected=round(expected), rounds=count, variance=variance, whole=True
        )

    accused = []
    for _ in range(tables):
        before, month = played(12 * rounds, mistakes), played(rounds, mistakes - loss)
        verdicts = against_history(month, before, THRESHOLD), against_theory(month, THRESHOLD)
        history, theory = (each.chance == "does_not_explain" for each in verdicts)
        accused.append((history, theory, history or theory))
    return Rates(*(100 * np.mean(accused, axis=0)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pool", type=int, default=50_000, help="rounds that the engine deals")
    parser.add_argument("--tables", type=int, default=2000, help="simulated for each line")
    parser.add_argument("--seed", type=int, default=5)
    options = parser.parse_args()
    pool = deal_pool(options.pool, options.seed)
    print("rounds a month, mistakes, loss: not explained against history, theory, either")
    for rounds, mistakes, loss in [
        *((rounds, 0, 0) for rounds in (100, 1000, 10_000)),
        *((10_000, 0.01, loss) for loss in (0, 0.02, 0.04)),
        (1000, 0.01, 0.04),
    ]:
        found = rates(pool, rounds, options.tables, mistakes=mistakes, loss=loss)
        print(f"{rounds}, {mistakes:.0%}, {loss:.0%}: " + ", ".join(f"{each:.1f}%" for each in found))


if __name__ == "__main__":
    main()
