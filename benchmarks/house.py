"""A scratch house of many tables, behind a real `up`."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle
from pathlib import Path
from random import Random
from typing import Any

import httpx

from benchmarks.load import Request, flat_out
from tables.blackjack.events import Bet
from tables.blackjack.rules import resolve
from tables.blackjack.simulator import Dealer
from tables.values import codec
from tables.values.money import Stake
from tests.remote import Remote, staff_of
from tests.stack import Stack

# No shoe holds a batch of 200 rounds. The cards of each round are still counted against the pack.
RULES = {"continuous_shuffle": True}
BATCH = 200
SHIFT_ROUNDS = 2 * BATCH
FLOAT = {"chips": {"1000": 1000}, "dealer": "D-114"}


class House:
    def __init__(self, stack: Stack, tables: int) -> None:
        self.stack, self.codes = stack, [f"T{number:03}" for number in range(tables)]
        self.admin, self.pit, self.device = staff_of(stack, "bench", "pit", "device")
        password = self.admin.post("/accounts", {"name": "auditor", "role": "auditor"})["password"]
        self.auditor = Remote(stack.url, self.admin.post("/keys", {"account": "auditor"})["key"])
        self.pages = httpx.Client(base_url=stack.url, trust_env=False, timeout=60)
        self._password = password
        self.admin.post("/rulesets", {"code": "bench", "rules": RULES})
        for code in self.codes:
            self.admin.post("/tables", {"code": code, "ruleset": "bench"})
        rng = Random(7)
        dealer = Dealer(resolve("shoe", RULES), rng, error_rate=0.005)
        self.rounds: list[dict[str, Any]] = []
        for number in range(10 * BATCH):
            seats = sorted(rng.sample(range(1, 8), number % 7 + 1))
            bets = [
                Bet(seat, Stake(rng.choice((10, 25, 50)) * 100), f"P-{rng.randrange(5000)}") for seat in seats
            ]
            self.rounds.append({"bets": bets, "events": dealer.deal_round(bets)})
        self.batches = [
            codec.encode({"rounds": self.rounds[at : at + BATCH]}) for at in range(0, 10 * BATCH, BATCH)
        ]

    def send(self, clients: Sequence[Iterator[Request]], seconds: float = 3600) -> float:
        return flat_out(self.stack.port, self.device.key, clients, seconds)

    def open(self, codes: Sequence[str], at: str | None = None) -> list[dict[str, str]]:
        shifts = [self.pit.post(f"/tables/{code}/shifts", FLOAT | {"at": at}) for code in codes]
        for code in codes:
            self.pit.post(f"/tables/{code}/shoes")
        return shifts

    def deal(self, codes: Sequence[str], batches: int) -> float:
        """That many batches over those tables, from eight clients. Gives rounds a second."""
        work = [
            (f"/tables/{codes[at % len(codes)]}/rounds/batch", self.batches[at % 10]) for at in range(batches)
        ]
        return BATCH * self.send([iter(work[client::8]) for client in range(8)])

    def deal_a_day(self, day: str, rounds: int) -> tuple[str, float]:
        """A past day of closed shifts. Gives its gaming day, and rounds a second."""
        codes = self.codes[: max(rounds // SHIFT_ROUNDS, 2)]
        shifts, rate = self.open(codes, f"{day}T20:00:00Z"), self.deal(codes, rounds // BATCH)
        for shift in shifts:
            self.pit.post(f"/shifts/{shift['id']}/close", {"chips": FLOAT["chips"], "coverage": "partial"})
        return shifts[0]["gaming_day"], rate

    def whole_rounds(self, seconds: int) -> float:
        bodies = list(map(codec.encode, self.rounds))
        return self.send(
            [zip(cycle([f"/tables/{code}/rounds"]), cycle(bodies)) for code in self.codes[:8]], seconds
        )

    def live_table(self, place: int) -> Iterator[Request]:
        """An event a request. Its first round is joined at some point, as on a floor that is in full swing."""
        path, rng = f"/tables/{self.codes[place]}", Random(place)
        first = True
        while True:
            round_ = rng.choice(self.rounds)
            joined, first = rng.randrange(len(round_["events"])) * first, False
            yield (
                f"{path}/rounds",
                codec.encode({"bets": round_["bets"], "events": round_["events"][:joined]}),
            )
            for position, event in enumerate(round_["events"][joined:], joined):
                yield f"{path}/events", codec.encode({"events": [event], "position": position})

    def void_what_is_in_play(self) -> None:
        for round_ in self.pit.get("/rounds?status=in_play&limit=1000")["results"]:
            self.pit.post(
                f"/rounds/{round_['id']}/events", {"events": [{"type": "void", "reason": "The run is over."}]}
            )

    def reconcile(self, day: str) -> tuple[int, float, float]:
        """Rounds replayed, rounds a second, and the largest worker's peak memory in MB."""
        for worker in self._workers():
            (worker / "clear_refs").write_text("5")  # forgets the peak of earlier tasks
        start = time.perf_counter()
        path = (
            f"/reports/{self.auditor.post('/reports', {'kind': 'reconciliation', 'gaming_day': day})['id']}"
        )
        while not (report := self.auditor.get(path))["finished_at"]:
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        if report["status"] != "done" or report["result"]["discrepancies"]:
            raise SystemExit(
                f"The reconciliation of {day} is not clean: {report['error'] or 'it has discrepancies'}."
            )
        peaks = (re.findall(r"VmHWM:\s+(\d+)", (each / "status").read_text())[0] for each in self._workers())
        return (
            report["result"]["replayed"],
            report["result"]["replayed"] / seconds,
            max(map(int, peaks)) / 1024,
        )

    def _workers(self) -> list[Path]:
        def family(pid: int) -> Iterator[int]:
            children = " ".join(
                each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")
            ).split()
            return chain([pid], *(family(int(child)) for child in children))

        processes = (Path(f"/proc/{pid}") for pid in family(self.stack.process.pid))
        return [each for each in processes if b"worker" in (each / "cmdline").read_bytes()]

    def reads(self) -> dict[str, list[Callable[[], float]]]:
        """Each thing that a person waits for, as requests that give their milliseconds."""
        token = re.findall(r'csrfmiddlewaretoken" value="(\w+)', self.pages.get("/sign-in").text)[0]
        self.pages.post(
            "/sign-in", data={"name": "auditor", "password": self._password, "csrfmiddlewaretoken": token}
        )
        oldest = self.auditor.get("/rounds?order=oldest&limit=60")["results"]
        asked = {
            "a balance": (self.auditor.http, [f"/ledger/accounts/tray:{code}" for code in self.codes[:60]]),
            "a round's replay": (self.auditor.http, [f"/rounds/{each['id']}/replay" for each in oldest]),
            "a search page, by table": (self.pages, [f"/rounds?table={code}" for code in self.codes[:30]]),
            "a search page, by day": (self.pages, [f"/rounds?gaming_day={oldest[0]['gaming_day']}"] * 30),
            "a search page, by player": (
                self.pages,
                [f"/rounds?player={each['bets'][0].player}" for each in self.rounds[:30]],
            ),
            "the floor page": (self.pages, ["/floor"] * 30),
        }

        def milliseconds(client: httpx.Client, path: str) -> float:
            return 1000 * client.get(path).raise_for_status().elapsed.total_seconds()

        return {
            name: [partial(milliseconds, client, path) for path in paths]
            for name, (client, paths) in asked.items()
        }

    def settle_down(self) -> tuple[int, int]:
        """Let sealing and housekeeping catch up. Gives the rounds stored, and the database's bytes."""
        with self.stack.connect() as database:
            behind = """SELECT count(*) FROM tables_table t
                WHERE journal_length > coalesce((SELECT max(size) FROM audit_sealed WHERE table_id = t.id), 0)"""
            database.execute("VACUUM ANALYZE")
            unstudied = "SELECT count(*) FROM tables_shoe WHERE closed_at IS NOT NULL AND NOT studied"
            while any(database.execute(query).fetchall()[0][0] for query in (behind, unstudied)):
                time.sleep(1)
            database.execute("CHECKPOINT")
            [(rounds, size)] = database.execute(
                "SELECT count(*), pg_database_size('pitbook') FROM tables_round"
            )
        return rounds, size
