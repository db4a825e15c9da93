"""Live play, one event a request: flat out, on a whole floor, with a webhook following, and inferred."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import chain, count
from random import Random
from statistics import median
from typing import Any

from benchmarks import devices
from benchmarks.baselines import Tpcb
from benchmarks.figures import compare, percentiles, say
from benchmarks.house import CLIENTS, House, scratch_house
from benchmarks.load import WARM_UP_SECONDS, Request, at_a_rate, one_by_one
from benchmarks.processes import CpuMeter
from benchmarks.webhook import Follower, following

FLAT_OUT_TARGET = 0.35
# Shares of TPC-B's rate. The first is the target, and each other is tried only if the last was missed.
FLOOR_RATES = (0.22, 0.18, 0.14)
LONGEST_P99 = 100
TURNS = 3
# Connections for each table. A proxy's pool scatters a table's requests like this.
SCATTERED_OVER = 8


def keyed_tables(tables: int, seconds: int, *, webhook: bool) -> None:
    with scratch_house(tables) as house:
        tpcb = Tpcb(house.stack)
        house.open(house.codes)
        house.settle_down()
        floor = [_in_full_swing(house, code) for code in house.codes]
        house.send([[next(each) for each in floor]])
        with following(house) if webhook else nullcontext() as follower:
            work = f"live events, {CLIENTS} clients{', and a webhook' if webhook else ''}"
            baseline = _flat_out(house, work, floor[:CLIENTS], tpcb, seconds, FLAT_OUT_TARGET, follower)
            for share in FLOOR_RATES:
                met = _whole_floor(house, floor, share, baseline, 4 * seconds)
                if follower:
                    follower.say()
                if met:
                    break
        if not webhook:
            work = "live events that land on either web process"
            _flat_out(house, work, floor[:CLIENTS], tpcb, seconds, connections=SCATTERED_OVER)


def inferred_tables(seconds: int) -> None:
    with scratch_house(CLIENTS) as house:
        tpcb = Tpcb(house.stack)
        for code in house.codes:
            house.admin.http.patch(f"/tables/{code}", json={"decisions": "inferred"}).raise_for_status()
        house.open(house.codes)
        tables = [devices.inferred(code, _at_random(house, code)) for code in house.codes]
        _flat_out(house, f"inferred tables' events, {CLIENTS} clients", tables, tpcb, seconds)
        waits = one_by_one(house.stack.port, house.device.key, tables[0], seconds)
        for name, ending in (("a card", "/draws"), ("the settle that infers the round", "/events")):
            p50, p99 = percentiles([wait for path, wait in waits if path.endswith(ending)])
            say(f"  one table alone, {name}", f"p50 {p50:.1f} ms, p99 {p99:.1f} ms")
        [(closed, read)] = house.ask_database(
            """SELECT count(*), count(confidence) FILTER (WHERE status = 'settled')
            FROM tables_round WHERE status <> 'in_play'"""
        )
        say("  rounds that were inferred and settled", f"{read:,} of {closed:,}")


def _at_random(house: House, code: str) -> Iterator[dict[str, Any]]:
    rng = Random(code)
    return (rng.choice(house.rounds) for _ in count())


def _in_full_swing(house: House, code: str) -> Iterator[Request]:
    """Its first round is joined at some point, so that the tables do not all settle together."""
    rounds = _at_random(house, code)
    first = next(rounds)
    sent = Random(f"{code} joins").randrange(len(first["events"]))
    return chain(devices.joined(code, first, sent), devices.keyed(code, rounds))


def _flat_out(
    house: House,
    work: str,
    tables: Sequence[Iterator[Request]],
    tpcb: Tpcb,
    seconds: int,
    target: float | None = None,
    follower: Follower | None = None,
    connections: int = 1,
) -> float:
    """By turns with TPC-B, whose rate it gives."""
    house.send(tables, WARM_UP_SECONDS)
    if follower:
        follower.take_delays()
    turn, meter, baselines, turns = max(seconds // TURNS, 1), CpuMeter(house.stack), [], []
    for _ in range(TURNS):
        baselines.append(tpcb.rate(turn))
        with meter.running():
            turns.append(house.send(tables, turn, connections))
            if follower:
                follower.catch_up()  # or its work would slow the next baseline
    compare(work, median(each.rate for each in turns), "TPC-B", median(baselines), target)
    meter.say("event", sum(each.requests for each in turns))
    if follower:
        follower.say()
    return median(baselines)


def _whole_floor(
    house: House, floor: Sequence[Iterator[Request]], share: float, baseline: float, seconds: int
) -> bool:
    meter = CpuMeter(house.stack)
    with meter.running():
        paced = at_a_rate(house.stack.port, house.device.key, floor, share * baseline, seconds)
    p50, p99 = percentiles(paced.waits)
    met = p99 < LONGEST_P99 and not paced.failed
    say(
        f"{len(floor)} live tables at {share} x TPC-B, {share * baseline:,.0f} a second",
        f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, {paced.failed} errors",
        f"(target p99 under {LONGEST_P99} ms, no errors)",
        met,
    )
    meter.say("event", paced.requests)
    return met
