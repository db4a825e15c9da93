"""Every speed target beside its baseline, in one run on scratch databases: `python -m benchmarks.floor`."""

import argparse
import resource
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import gettempdir

from benchmarks import baselines, growth, live, rates, stored
from benchmarks.figures import compare


def engine(peers: Path) -> None:
    ours, theirs = baselines.engines(baselines.peers_python(peers))
    compare("the engine alone, one seat", ours, "blackjack21", theirs, 1)


# Each part has scratch houses of its own, so that its figures do not depend on what ran before.
PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "engine": lambda asked: engine(asked.peers),
    "live": lambda asked: live.keyed_tables(asked.tables, asked.seconds, webhook=False),
    "webhook": lambda asked: live.keyed_tables(asked.tables, asked.seconds, webhook=True),
    "inferred": lambda asked: live.inferred_tables(asked.seconds),
    "stored": lambda asked: stored.live_day(asked.live_rounds, asked.seconds),
    "whole": lambda asked: rates.whole_rounds(asked.peers, asked.seconds),
    "batches": lambda asked: rates.batches(asked.tables, asked.rounds // 10, asked.seconds),
    "growth": lambda asked: growth.ten_times_the_rounds(asked.tables, asked.rounds, asked.seconds),
}


def _size(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0.")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART", help="the parts to run")
    add("--rounds", type=_size, default=250_000, help="in growth's large house; batches deals a tenth of it")
    add("--live-rounds", type=_size, default=3000, help="that stored sends a card at a time")
    add("--tables", type=_size, default=870, help="on the floor")
    add("--seconds", type=_size, default=15, help="for each rate; the live floor gets four times that")
    add("--peers", type=Path, default=Path(gettempdir(), "pitbook-peers"), help="their environment")
    asked = parser.parse_args()
    # Each live table keeps a connection.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in asked.only:
        start = time.monotonic()
        PARTS[name](asked)
        print(f"({name} took {time.monotonic() - start:.0f} seconds)\n", flush=True)


if __name__ == "__main__":
    main()
