"""A day that came a card at a time: the bytes that it takes, and how fast it is reconciled."""

from collections import Counter
from itertools import cycle, islice
from statistics import median

from benchmarks import devices
from benchmarks.baselines import Tpcb
from benchmarks.figures import compare, say
from benchmarks.house import CLIENTS, SHORT_DAY, House, scratch_house
from benchmarks.rates import RECONCILING_TARGET

MOST_BYTES = 16_000
# A table that grows by less for each round is not named.
FEWEST_BYTES_NAMED = 50

_SIZES = """
SELECT relname, pg_table_size(oid), pg_indexes_size(oid) FROM pg_class WHERE relkind = 'r' AND NOT relisshared
"""


def live_day(rounds: int, seconds: int) -> None:
    with scratch_house(CLIENTS) as house:
        tpcb = Tpcb(house.stack)
        shifts = house.open(house.codes, SHORT_DAY)
        house.settle_down()
        whole, rows, indexes = _sizes(house)
        dealt = list(islice(cycle(house.rounds), rounds))
        sent = house.send([devices.keyed(code, dealt[at::CLIENTS]) for at, code in enumerate(house.codes)])
        day = house.close(shifts)
        house.settle_down()
        whole_now, rows_now, indexes_now = _sizes(house)
        say(
            "a day that came a card at a time",
            f"{rounds:,} rounds, {sent.requests / rounds:.1f} requests each",
        )
        _say_bytes(rounds, whole_now - whole, rows_now - rows, indexes_now - indexes)
        turns = [(tpcb.rate(max(seconds // 5, 1)), house.reconcile(day)[1]) for _ in range(3)]
        baseline, rate = map(median, zip(*turns, strict=True))
        compare("  reconciling it", rate, "TPC-B", baseline, RECONCILING_TARGET)


def _sizes(house: House) -> tuple[int, Counter[str], Counter[str]]:
    """The bytes of the whole database, and those of each table's rows and of its indexes."""
    [(whole,)] = house.ask_database("SELECT pg_database_size(current_database())")
    tables = house.ask_database(_SIZES)
    return (
        whole,
        Counter({name: rows for name, rows, _ in tables}),
        Counter({name: indexes for name, _, indexes in tables}),
    )


def _say_bytes(rounds: int, whole: int, rows: Counter[str], indexes: Counter[str]) -> None:
    each = whole / rounds
    say("  stored for a round", f"{each:,.0f} bytes", f"(target {MOST_BYTES:,})", each <= MOST_BYTES)
    for name, size in (rows + indexes).most_common():
        if size / rounds >= FEWEST_BYTES_NAMED:
            say(f"    {name}", f"{size / rounds:,.0f}", f"{indexes[name] / rounds:,.0f} of it in indexes")
            whole -= size
    say("    all else", f"{whole / rounds:,.0f}")
