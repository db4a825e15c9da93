"""How often rounds are read right from their cards, and how fast: `python -m benchmarks.inference`."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import NamedTuple

from benchmarks.inference_players import (
    Departure,
    Player,
    anything,
    close_calls,
    closest_calls,
    habits,
    splits,
)
from tables.blackjack.cards import CARDS
from tables.blackjack.events import Banker, Bet, Deal, EvenMoney, Insure, Rider
from tables.blackjack.paid import WagerKey
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS, Rules
from tables.blackjack.simulator import Dealer
from tables.inference.readings import MAX_CARDS, Evidence, Inference
from tables.inference.search import read
from tables.values.money import Stake
from tables.values.text import MAX_SEATS

SHOE = PRESETS["shoe"]
PLAYERS: list[tuple[Departure, float]] = [
    (closest_calls, 0.05),
    *((departure, share) for share in (0.05, 0.15) for departure in (close_calls, habits, anything)),
]
BANDS = (0, 0.5, 0.7, 0.9, 0.99, 1.01)


class Round(NamedTuple):
    """`play` has the bets and no event. The rest is what really happened."""

    play: Play
    cards: list[Deal]
    due: dict[WagerKey, int]
    wagered: dict[WagerKey, int]
    insured: set[int]


class Result(NamedTuple):
    round: Round
    inference: Inference
    seconds: float

    @property
    def right(self) -> bool:
        return self.inference.chosen.due == self.round.due


def dealer_for(rules: Rules, player: Player, rng: Random) -> Dealer:
    return Dealer(rules, rng, strategy=player, insure_rate=0.1, even_money_rate=0.3, follow_rate=0.5)


def deal(dealer: Dealer, seats: int, riders: int = 0) -> Round:
    """Seat 1 has the `riders`. A banker's stake is often too small to cover the table."""
    rng, rules = dealer.rng, dealer.rules
    behind = (Rider("back", Stake(10_00)),) * riders or None
    bets = [
        Bet(seat, Stake(rng.choice((10_00, 25_00, 50_00))), riders=behind if seat == 1 else None)
        for seat in range(1, seats + 1)
    ]
    banker = Banker("P-1", MAX_SEATS, Stake(100_00)) if rules.bank == "player" else None
    play = Play(rules, seats=MAX_SEATS, min_bet=0, max_bet=None, bets=bets, banker=banker)
    events = dealer.deal_round(bets, banker)
    wagers = play.after(events).view().wagers
    return Round(
        play,
        [event for event in events if isinstance(event, Deal)],
        {wager.key: wager.due or 0 for wager in wagers},
        {wager.key: wager.wagered for wager in wagers},
        {event.seat for event in events if isinstance(event, Insure | EvenMoney)},
    )


def rounds(dealer: Dealer, count: int, *, riders: int = 0) -> Iterator[Round]:
    for _ in range(count):
        if dealer.needs_shuffle:
            dealer.shuffle()
        yield deal(dealer, dealer.rng.randint(1, 7), dealer.rng.randint(0, riders))


def timed(round: Round, evidence: Evidence) -> Result:
    began = process_time()
    inference = read(round.play, evidence)
    assert inference, "what really happened is a reading"
    return Result(round, inference, process_time() - began)


def seats_right(results: Sequence[Result], *, with_insured: bool = True) -> float:
    return mean(
        each.inference.chosen.due[key] == due
        for each in results
        for key, due in each.round.due.items()
        if with_insured or key not in each.round.insured
    )


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in cells), "|")


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def accuracy(count: int, seed: int) -> dict[str, list[Result]]:
    heading(
        "players",
        "leave the chart",
        "seats right",
        "those not insured",
        "with `wagered`",
        "rounds at 0.99",
        "right of those",
    )
    by_kind: dict[str, list[Result]] = {}
    for departure, share in PLAYERS:
        name = departure.__name__.replace("_", " ")
        rng = Random(f"{seed} {name} {share}")
        player = Player(departure, share, rng)
        dealt = list(rounds(dealer_for(SHOE, player, rng), count))
        alone = [timed(each, Evidence(each.cards)) for each in dealt]
        staked = [timed(each, Evidence(each.cards, wagered=each.wagered)) for each in dealt]
        sure = [each.right for each in alone if each.inference.confidence >= 0.99]
        seats = seats_right(alone), seats_right(alone, with_insured=False), seats_right(staked)
        row(name, player.departures / player.decisions, *seats, len(sure) / count, sum(sure) / len(sure))
        kind = "anything" if departure is anything else "the others"
        by_kind.setdefault(f"{kind}, {share:.0%}", []).extend(alone)
        by_kind.setdefault("all, with `wagered`", []).extend(staked)
    return by_kind


def calibration(by_kind: dict[str, list[Result]]) -> None:
    kinds = sorted(by_kind, reverse=True)
    heading("confidence: stated, observed (rounds)", *kinds)
    for low, high in pairwise(BANDS):
        bands = (
            [each for each in by_kind[kind] if low <= each.inference.confidence < high] for kind in kinds
        )
        row(f"{low} to {min(high, 1)}", *map(stated_and_observed, bands))
    row("total due within `uncertain`", *(mean(map(within_uncertain, by_kind[kind])) for kind in kinds))


def stated_and_observed(band: Sequence[Result]) -> str:
    if not band:
        return ""
    stated, observed = mean(each.inference.confidence for each in band), mean(each.right for each in band)
    return f"{stated:.1%}, {observed:.1%} ({len(band):,})"


def within_uncertain(result: Result) -> float:
    off = sum(result.inference.chosen.due.values()) - sum(result.round.due.values())
    return float(abs(off) <= result.inference.uncertain)


def payouts(count: int, seed: int) -> None:
    heading(
        "preset",
        "honest rounds with a mispay",
        "a dollar too many found",
        "a wrong result found",
        "cut short",
    )
    for name, rules in PRESETS.items():
        rng = Random(f"{seed} {name}")
        dealt = list(rounds(dealer_for(rules, Player(anything, 0.6, rng), rng), count, riders=2))
        honest = [timed(each, Evidence(each.cards, paid=each.due)) for each in dealt]
        odd = [is_found(each, each.due | {1: each.due[1] + 1_00}) for each in dealt]
        usual = rounds(dealer_for(rules, Player(anything, 0.05, rng), rng), count)
        misread = [is_found(each, wrong_result(each, rng)) for each in usual]
        accused, cut = (
            sum(not each.right for each in honest),
            sum(each.inference.cut_short for each in honest),
        )
        row(f"`{name}`", accused, sum(odd) / count, sum(misread) / count, cut)


def wrong_result(round: Round, rng: Random) -> dict[WagerKey, int]:
    """One seat is settled as a win, a push or a loss of its bet, and was due something else."""
    seat = rng.choice(round.play.view().seats)
    return round.due | {
        seat.key: rng.choice([each for each in (seat.bet, 0, -seat.bet) if each != round.due[seat.key]])
    }


def is_found(round: Round, paid: dict[WagerKey, int]) -> bool:
    return timed(round, Evidence(round.cards, paid=paid)).inference.chosen.due != paid


def times(ordinary: Sequence[Result], seed: int) -> None:
    heading("rounds", "median", "slowest", "cut short")
    seconds = [each.seconds for each in ordinary]
    print_times(f"1 to 7 seats (99 in 100 within {quantiles(seconds, n=100)[-1] * 1000:.0f} ms)", ordinary)
    rng = Random(seed)
    for what, seats, riders, ranks in (
        ("20 seats", 20, 0, ""),
        ("7 seats, one with 4 riders", 7, 4, ""),
        ("7 seats of aces to fives, splitting every pair", 7, 0, "A2345"),
        ("7 seats of twos and threes, splitting every pair", 7, 0, "23"),
        ("20 seats of twos to sevens, splitting every pair", 20, 0, "234567"),
    ):
        dealer = dealer_for(SHOE, Player(splits, 1, rng) if ranks else Player(habits, 0.05, rng), rng)
        results: list[Result] = []
        while len(results) < 20:
            dealer.shuffle()
            if ranks:
                dealer.shoe = [CARDS[rng.choice(ranks)] for _ in range(1000)]
            if len((dealt := deal(dealer, seats, riders)).cards) <= MAX_CARDS:
                results.append(timed(dealt, Evidence(dealt.cards)))
        print_times(what, results)


def print_times(what: str, results: Sequence[Result]) -> None:
    seconds, cut = [each.seconds for each in results], sum(each.inference.cut_short for each in results)
    row(
        what,
        f"{median(seconds) * 1000:,.0f} ms",
        f"{max(seconds) * 1000:,.0f} ms",
        f"{cut} of {len(results):,}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=3000, help="for each kind of player; a tenth for each preset"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    by_kind = accuracy(options.rounds, options.seed)
    calibration(by_kind)
    payouts(options.rounds // 10, options.seed)
    times(by_kind["the others, 5%"], options.seed)


if __name__ == "__main__":
    main()
