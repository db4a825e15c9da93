"""Every speed target beside its baseline, in one run on scratch databases: `python -m benchmarks.floor`."""

import argparse
import resource
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, gettempdir

from benchmarks import baselines
from benchmarks.house import BATCH, House
from benchmarks.load import at_a_rate
from casino import environment
from tests.stack import Stack

EVENTS_A_SECOND = 500
MOST_GROWTH = 1.3
SHORT_DAY, LONG_DAY = "2020-01-06", "2020-01-07"


def say(work: str, measured: str, against: str = "", met: bool | None = None) -> None:
    print(
        f"{work:<44}{measured:<38}{against:<44}{'' if met is None else 'met' if met else 'MISSED'}".rstrip(),
        flush=True,
    )


def compare(work: str, rate: float, name: str, baseline: float, target: float) -> None:
    say(
        work,
        f"{rate:,.0f} a second",
        f"{rate / baseline:.2f} x {name}'s {baseline:,.0f} (target {target})",
        rate / baseline >= target,
    )


def rates(house: House, python: Path, rounds: int, seconds: int) -> None:
    """Each baseline runs next to what it is compared with, since a shared machine's speed drifts."""
    sockets = environment.socket_folder(house.stack.home.resolve())
    with house.stack.connect() as database:
        database.execute("CREATE DATABASE peer")
    baselines.pgbench(sockets, "-i", "-s", 16)
    tpcb = partial(baselines.tpcb, sockets, seconds)

    short_day, _ = house.deal_a_day(SHORT_DAY, rounds // 4)
    house.settle_down()
    baseline = tpcb()
    long_day, rate = house.deal_a_day(LONG_DAY, rounds - rounds // 4)
    compare(f"rounds in batches of {BATCH}", rate, "TPC-B", baseline, 1)
    house.open(house.codes)
    house.settle_down()
    baseline = tpcb()
    for replayed, rate, megabytes in map(house.reconcile, (short_day, long_day)):
        compare(f"reconciling {replayed:,} rounds, in {megabytes:.0f} MB", rate, "TPC-B", baseline, 2)
    house.whole_rounds(1)
    turn = max(seconds // 5, 1)
    turns = [
        (baselines.tpcb(sockets, turn), house.whole_rounds(turn), baselines.hordak(python, sockets, turn))
        for _ in range(5)
    ]
    baseline, whole, hordak = map(median, zip(*turns, strict=True))
    compare("whole rounds, 8 clients", whole, "TPC-B", baseline, 0.2)
    compare("", whole, "hordak", hordak, 1.5)
    house.settle_down()


def live_floor(house: House, seconds: int) -> None:
    """At the target rate, and then at lower ones until the cards do not wait."""
    tables = [house.live_table(place) for place in range(len(house.codes))]
    house.send([iter([next(each) for each in tables])])
    clients = [(next(table) for table in cycle(tables[client::16])) for client in range(16)]
    most = house.send(clients, 10)
    say(
        f"{len(tables)} live tables, flat out",
        f"{most:,.0f} a second",
        f"{most / EVENTS_A_SECOND:.2f} x the target",
    )
    for rate in range(EVENTS_A_SECOND, 100, -100):
        waits, failed = at_a_rate(house.stack.port, house.device.key, tables, rate, seconds)
        p50, p99 = (1000 * waits[int(len(waits) * share)] for share in (0.5, 0.99))
        met, measured = p99 < 100 and not failed, f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, {failed} errors"
        say(f"  at {rate} events a second", measured, "target p99 100 ms", met)
        if met:
            break
    house.void_what_is_in_play()


def growth(small: House, large: House, rounds: int, seconds: int) -> None:
    """The two houses take turns, so that both meet the same drift."""
    day, _ = large.deal_a_day(SHORT_DAY, rounds // 40)
    large.open(large.codes)
    large.deal(large.codes, (rounds - rounds // 40) // BATCH)
    (many, size), (few, _) = large.settle_down(), small.settle_down()
    say(f"{many:,} stored rounds against {few:,}", f"{size / many:,.0f} bytes a round")

    def work_of(house: House) -> dict[str, list[Callable[[], float]]]:
        return house.reads() | {
            "reconciling a round": [lambda: 1000 / house.reconcile(day)[1]] * 3,
            "recording a whole round": [lambda: 1000 / house.whole_rounds(1)] * seconds,
        }

    for (name, ours), theirs in zip(work_of(small).items(), work_of(large).values(), strict=True):
        turns = [(first(), second()) for first, second in zip(ours, theirs, strict=True)]
        before, after = map(median, zip(*turns, strict=True))
        against = f"{after / before:.2f} x (target {MOST_GROWTH})"
        say(f"  {name}", f"{after:.2f} ms against {before:.2f}", against, after / before <= MOST_GROWTH)


@contextmanager
def scratch_house(tables: int) -> Iterator[House]:
    with TemporaryDirectory(prefix="pitbook-benchmark-") as home, Stack(home).start() as stack:
        yield House(stack, tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=1_000_000, help="to store; they are set against a tenth of it"
    )
    parser.add_argument("--tables", type=int, default=870)
    parser.add_argument(
        "--seconds", type=int, default=15, help="for each rate; the live floor gets five times that"
    )
    parser.add_argument(
        "--peers", type=Path, default=Path(gettempdir(), "pitbook-peers"), help="their environment"
    )
    options = parser.parse_args()
    seconds, python = options.seconds, baselines.peers_python(options.peers)
    # Each live table keeps a connection.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    ours, theirs = baselines.engines(python)
    compare("the engine alone, one seat", ours, "blackjack21", theirs, 1)
    with scratch_house(options.tables) as small:
        rates(small, python, options.rounds // 10, seconds)
        live_floor(small, 5 * seconds)
        with scratch_house(options.tables) as large:
            growth(small, large, options.rounds, seconds)


if __name__ == "__main__":
    main()
