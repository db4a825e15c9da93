"""How soon planted cheats are found, and how often honest play is flagged: `python -m benchmarks.protection`."""

import argparse
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random
from statistics import median
from uuid import UUID

from tables.blackjack.events import Bet
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS
from tables.blackjack.strategy import basic_strategy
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


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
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
