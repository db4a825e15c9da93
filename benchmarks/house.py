"""A scratch house of many tables, behind a real `up`."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Request, Sent, flat_out
from benchmarks.processes import forget_peak_memory, part_of, peak_megabytes
from tables.blackjack.events import Bet
from tables.blackjack.rules import resolve
from tables.blackjack.simulator import Dealer
from tables.values import codec
from tables.values.money import Stake
from tests.remote import Remote, staff_of
from tests.stack import Stack, wait_until

# No shoe holds a batch of 200 rounds. The cards of each round are still counted against the pack.
RULES = {"continuous_shuffle": True}
BATCH = 200
SHIFT_ROUNDS = 2 * BATCH
CLIENTS = 8
FLOAT = {"chips": {"1000": 1000}, "dealer": "D-114"}
SHORT_DAY, LONG_DAY = "2020-01-06", "2020-01-07"

# Left to its schedule, the house would take a minute and a half to seal.
_HURRY = """
from casino.audit.evidence.sealing import seal_all
from casino.audit.queue import enqueue
enqueue("study_shoes")
enqueue("send_activity")
seal_all()
"""
_CAUGHT_UP = """
SELECT NOT EXISTS (
    SELECT FROM tables_table t WHERE journal_length > least(
        (SELECT coalesce(max(size), 0) FROM audit_sealed WHERE table_id = t.id),
        (SELECT coalesce(max(through), 0) FROM audit_gathered WHERE journal = t.id),
        (SELECT coalesce(max(through), 0) FROM audit_rated WHERE table_id = t.id)
    )
) AND NOT EXISTS (SELECT FROM tables_shoe WHERE closed_at IS NOT NULL AND NOT studied)
"""


class House:
    def __init__(self, stack: Stack, tables: int, players: int) -> None:
        self.stack, self.codes = stack, [f"T{number:03}" for number in range(tables)]
        self.admin, self.pit, self.device = staff_of(stack, "bench", "pit", "device")
        self.password = self.admin.post("/accounts", {"name": "auditor", "role": "auditor"})["password"]
        self.auditor = Remote(stack.url, self.admin.post("/keys", {"account": "auditor"})["key"])
        self.admin.post("/rulesets", {"code": "bench", "rules": RULES})
        for code in self.codes:
            self.admin.post("/tables", {"code": code, "ruleset": "bench"})
        rng = Random(7)
        dealer = Dealer(resolve("shoe", RULES), rng, error_rate=0.005)
        self.rounds: list[dict[str, Any]] = []
        for number in range(10 * BATCH):
            seats = sorted(rng.sample(range(1, 8), number % 7 + 1))
            bets = [
                Bet(seat, Stake(rng.choice((10, 25, 50)) * 100), f"P-{rng.randrange(players)}")
                for seat in seats
            ]
            self.rounds.append({"bets": bets, "events": dealer.deal_round(bets)})
        self.batches = [
            codec.encode({"rounds": self.rounds[at : at + BATCH]}) for at in range(0, 10 * BATCH, BATCH)
        ]

    def send(self, clients: Sequence[Iterable[Request]], seconds: float = 3600, connections: int = 1) -> Sent:
        return flat_out(self.stack.port, self.device.key, clients, seconds, connections)

    def ask_database(self, query: str) -> list[tuple[Any, ...]]:
        with self.stack.connect() as database:
            return list(database.execute(query))

    def open(self, codes: Sequence[str], day: str | None = None) -> list[dict[str, str]]:
        at = day and f"{day}T20:00:00Z"
        shifts = [self.pit.post(f"/tables/{code}/shifts", FLOAT | {"at": at}) for code in codes]
        for code in codes:
            self.pit.post(f"/tables/{code}/shoes")
        return shifts

    def close(self, shifts: Sequence[dict[str, str]]) -> str:
        """Gives their gaming day."""
        for shift in shifts:
            self.pit.post(f"/shifts/{shift['id']}/close", {"chips": FLOAT["chips"], "coverage": "partial"})
        return shifts[0]["gaming_day"]

    def deal(self, codes: Sequence[str], rounds: int) -> Sent:
        """In batches, over those tables."""
        work = [
            (f"/tables/{codes[at % len(codes)]}/rounds/batch", self.batches[at % 10])
            for at in range(max(rounds // BATCH, 1))
        ]
        return self.send([work[client::CLIENTS] for client in range(CLIENTS)])

    def tables_for(self, rounds: int) -> list[str]:
        """As many as it takes to deal those rounds in a shift."""
        return self.codes[: max(rounds // SHIFT_ROUNDS, 2)]

    def deal_a_day(self, day: str, rounds: int) -> str:
        """A past day of closed shifts. Gives its gaming day."""
        shifts = self.open(self.tables_for(rounds), day)
        self.deal(self.tables_for(rounds), rounds)
        return self.close(shifts)

    def whole_rounds(self, seconds: int) -> Sent:
        bodies = list(map(codec.encode, self.rounds))
        return self.send(
            [zip(cycle([f"/tables/{code}/rounds"]), cycle(bodies)) for code in self.codes[:CLIENTS]], seconds
        )

    def reconcile(self, day: str) -> tuple[int, float, float]:
        """Rounds replayed, rounds a second, and the largest worker's peak memory in MB."""
        forget_peak_memory(part_of(self.stack, "worker"))
        start = time.perf_counter()
        path = (
            f"/reports/{self.auditor.post('/reports', {'kind': 'reconciliation', 'gaming_day': day})['id']}"
        )
        while not (report := self.auditor.get(path))["finished_at"]:
            time.sleep(0.1)
        seconds = time.perf_counter() - start
        if report["status"] != "done" or report["result"]["discrepancies"]:
            raise SystemExit(
                f"The reconciliation of {day} is not clean: {report['error'] or 'it has discrepancies'}."
            )
        replayed = report["result"]["replayed"]
        return replayed, replayed / seconds, peak_megabytes(part_of(self.stack, "worker"))

    def settle_down(self) -> None:
        """Let sealing, the feed, the ratings and housekeeping catch up. No round may be in play."""
        with self.stack.connect() as database:
            database.execute("VACUUM ANALYZE")
            if self.stack.spawn("shell", "--no-imports", "--command", _HURRY).wait():
                raise SystemExit("The journals could not be sealed.")
            wait_until(lambda: database.execute(_CAUGHT_UP).fetchall()[0][0], seconds=1800)
            database.execute("CHECKPOINT")


@contextmanager
def scratch_house(tables: int, players: int = 5000) -> Iterator[House]:
    with TemporaryDirectory(prefix="pitbook-benchmark-") as home, Stack(home).start() as stack:
        yield House(stack, tables, players)
