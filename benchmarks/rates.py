"""Rounds that come whole: one a request, in batches, and their reconciliation."""

from pathlib import Path
from statistics import median

from benchmarks import baselines
from benchmarks.baselines import Tpcb
from benchmarks.figures import compare
from benchmarks.house import BATCH, CLIENTS, LONG_DAY, SHORT_DAY, scratch_house
from benchmarks.processes import CpuMeter

RECONCILING_TARGET = 2


def whole_rounds(peers: Path, seconds: int) -> None:
    python = baselines.peers_python(peers)
    with scratch_house(CLIENTS) as house:
        tpcb, meter, turn = Tpcb(house.stack), CpuMeter(house.stack), max(seconds // 5, 1)
        house.open(house.codes)
        house.whole_rounds(1)
        turns, rounds = [], 0
        for _ in range(5):
            baseline = tpcb.rate(turn)
            with meter.running():
                sent = house.whole_rounds(turn)
            turns.append((baseline, sent.rate, baselines.hordak(python, tpcb.sockets, turn)))
            rounds += sent.requests
        baseline, whole, hordak = map(median, zip(*turns, strict=True))
        compare(f"whole rounds, {CLIENTS} clients", whole, "TPC-B", baseline, 0.2)
        compare("", whole, "hordak", hordak, 1.5)
        meter.say("round", rounds)


def batches(tables: int, rounds: int, seconds: int) -> None:
    """A short day and a long one are reconciled, to show whether the memory grows with a day."""
    with scratch_house(tables) as house:
        tpcb, meter, long = Tpcb(house.stack), CpuMeter(house.stack), rounds - rounds // 4
        short_day = house.deal_a_day(SHORT_DAY, rounds // 4)
        shifts = house.open(house.tables_for(long), LONG_DAY)
        house.settle_down()
        baseline = tpcb.rate(seconds)
        with meter.running():
            sent = house.deal(house.tables_for(long), long)
        compare(f"rounds in batches of {BATCH}", BATCH * sent.rate, "TPC-B", baseline, 1)
        meter.say("round", BATCH * sent.requests)
        long_day = house.close(shifts)
        house.open(house.codes)
        house.settle_down()
        baseline = tpcb.rate(seconds)
        for replayed, rate, megabytes in map(house.reconcile, (short_day, long_day)):
            work = f"reconciling {replayed:,} rounds, in {megabytes:.0f} MB"
            compare(work, rate, "TPC-B", baseline, RECONCILING_TARGET)
