"""How soon planted cheats are found, and how often honest play is flagged: `python -m benchmarks.protection`."""

import argparse
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from datetime import UTC, datetime
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from uuid import UUID

from msgspec.structs import replace

from tables.blackjack.events import Bet, Settle
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS
from tables.blackjack.simulator import Dealer
from tables.blackjack.strategy import basic_strategy
from tables.odds.advice import advisor_for
from tables.odds.game import solve
from tables.protection.cheats import CrookedDealer
from tables.protection.leads import SHOES_COMPARED, look_at
from tables.protection.running_scores import Dealt, Lead, Watch
from tables.protection.shoes import cards_in_order
from tables.values.money import Stake

RULES = PRESETS["shoe"]
UNIT = 10_00
PLANTS: dict[str, dict[str, object]] = {
    "card_counting": {"counter": 1},
    "hole_card_play": {"hole_carder": 1},
    "one_way_mispays": {"friend": 1},
    "short_shoe": {"missing": 0.1},
    "false_shuffle": {},
    "factory_order": {},
}
_AT = datetime(2026, 1, 1, tzinfo=UTC)


def table(seed: int, shoes: int, plant: str | None = None) -> Iterator[tuple[int, list[Lead]]]:
    """After each shoe, the rounds so far and its leads.

    Seat 1 bets flat, 2 at random, 3 doubles after a loss and 4 after a win. One decision in twenty is at random,
    and one round in fifty has a dealer's error.
    """
    rng = Random(seed)
    dealer = CrookedDealer(
        RULES,
        rng,
        error_rate=0.02,
        strategy=lambda *seen: rng.choice(seen[3]) if rng.random() < 0.05 else basic_strategy(*seen),
    )
    vars(dealer).update(PLANTS.get(plant or "", {}))
    watches: dict[tuple[str, ...], Watch] = defaultdict(Watch)
    earlier: deque[tuple[UUID, list[str]]] = deque(maxlen=SHOES_COMPARED)
    units, played = {1: 1, 2: 1, 3: 1, 4: 1}, 0
    for number in range(shoes):
        dealer.next_shoe = plant if number == 1 and plant in ("false_shuffle", "factory_order") else None
        dealer.shuffle()
        rounds = []
        while not dealer.needs_shuffle:
            bets = dealer.counted(
                [Bet(seat, Stake(UNIT * size), f"P{seat}") for seat, size in units.items()], UNIT
            )
            play = Play(RULES, seats=7, min_bet=0, max_bet=None, bets=bets)
            for event in dealer.deal_round(bets):
                play.apply(event)
            rounds.append(
                Dealt(
                    UUID(int=(played := played + 1)),
                    _AT,
                    f"D{number % 2}" if plant is None else "D",
                    play.view(),
                    play.drawn,
                )
            )
            dues = [seat.due or 0 for seat in rounds[-1].view.seats]
            units |= {
                2: rng.choice((1, 2, 5)),
                3: min(2 * units[3], 16) if dues[2] < 0 else 1,
                4: min(2 * units[4], 8) if dues[3] > 0 else 1,
            }
        yield played, list(look_at(RULES, "T", UUID(int=number), rounds, earlier, watches.__getitem__))
        earlier.append((UUID(int=number), cards_in_order(rounds)[0]))


def rounds_to_find(plant: str, seed: int, shoes: int = 80) -> int | None:
    found = (
        played
        for played, leads in table(seed, shoes, plant)
        for lead in leads
        if lead.code == plant and lead.player in (None, "P1")
    )
    return next(found, None)


def false_leads(tables: int, shoes: int) -> Counter[str]:
    flagged = {
        (seed, lead.code, lead.player, lead.dealer)
        for seed in range(tables)
        for _, leads in table(1000 + seed, shoes)
        for lead in leads
    }
    return Counter(code for _, code, _, _ in flagged)


def simulated_edge(preset: str, rounds: int) -> tuple[float, float]:
    """The house edge in per cent and its standard error, playing the computed strategy through the engine."""
    rules = replace(PRESETS[preset], continuous_shuffle=True)
    dealer, bets = (
        _QuickShuffler(rules, Random(5), strategy=advisor_for(rules).best_play),
        [Bet(1, Stake(5_00))],
    )
    settles = (dealer.deal_round(bets)[-1] for _ in range(rounds))
    results = [each.paid[1] / 5_00 for each in settles if isinstance(each, Settle) and each.paid]
    return -100 * mean(results), 100 * stdev(results) / sqrt(rounds)


class _QuickShuffler(Dealer):
    def _clear_table(self) -> None:
        """Putting each used card back at a random place is a full shuffle, at a twentieth of the cost."""
        for card in self._on_table:
            self.shoe.insert(self.rng.randint(0, len(self.shoe)), card)
        self._on_table = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--edge", choices=PRESETS, help="instead, check this preset's house edge by simulation"
    )
    parser.add_argument("--rounds", type=int, default=1_000_000, help="for --edge")
    options = parser.parse_args()
    if options.edge:
        edge, error = simulated_edge(options.edge, options.rounds)
        print(
            f"computed {100 * solve(PRESETS[options.edge]).house_edge:.3f}%, simulated {edge:.2f}% +/- {error:.2f}"
        )
        return
    for plant in PLANTS:
        found = sorted(rounds for seed in range(20) if (rounds := rounds_to_find(plant, seed)))
        print(
            f"{plant}: found {len(found)} of 20, after a median of {median(found):.0f} rounds and at most {found[-1]}",
            flush=True,
        )
    tables, shoes = 75, 40
    flagged = dict(false_leads(tables, shoes))
    print(f"honest: {4 * tables} players, {2 * tables} dealers, {tables * shoes} shoes; flagged: {flagged}")


if __name__ == "__main__":
    main()
