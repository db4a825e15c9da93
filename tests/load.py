"""A light load on a real `up`: devices that send each round again, under one key, until it is answered."""

import threading
from collections import Counter, defaultdict
from decimal import Decimal

import httpx

from tests.notation import WIN, round_of
from tests.remote import Remote, staff_of
from tests.stack import wait_until

DAY = "2020-02-02"
MAX_REQUESTS = 2000


class Floor:
    """Two open tables, and the rounds that the house answered to each idempotency key."""

    def __init__(self, stack):
        self.stack, self.tables, self.answered = stack, ["LOAD1", "LOAD2"], defaultdict(set)
        admin, self.pit, self.auditor = staff_of(stack, "load", "pit", "auditor")
        self.admin = admin
        admin.post("/rulesets", {"code": "load", "preset": "shoe"})
        for code in self.tables:
            admin.post("/tables", {"code": code, "ruleset": "load", "min_bet": "5", "max_bet": "500"})
            self.pit.post(f"/tables/{code}/shifts", {"chips": {"100": 10000}, "at": f"{DAY}T20:00:00Z"})
            self.pit.post(f"/tables/{code}/shoes", {})

    def ask_for_report(self):
        return self.auditor.post(
            "/reports", {"kind": "reconciliation", "from_day": DAY, "to_day": "2020-02-03"}
        )["id"]

    def finished(self, report):
        wait_until(lambda: self.auditor.get(f"/reports/{report}")["finished_at"])
        return self.auditor.get(f"/reports/{report}")

    def assert_books_hold_each_answered_round_once(self):
        with self.stack.connect() as database:
            stored = [id_ for (id_,) in database.execute("SELECT id::text FROM tables_round")]
        assert set(stored) == set().union(*self.answered.values())
        assert len(stored) == len(self.answered)
        result = self.finished(self.ask_for_report())["result"]
        assert (result["rounds"], result["discrepancies"]) == (len(stored), [])
        assert Decimal(result["win"]["paid"]) == -10 * len(stored)
        assert self.auditor.get("/ledger/trial-balance")["balanced"]


class Load:
    """`with Load(floor) as load:`. `outcomes` counts each status, with its Retry-After, and each lost answer."""

    def __init__(self, floor, pause=0.03):
        self.floor, self.pause, self.outcomes = floor, pause, Counter()
        self._stop, self._give_up = threading.Event(), threading.Event()
        self._devices = [threading.Thread(target=self._deal, args=[code]) for code in floor.tables]

    def __enter__(self):
        for device in self._devices:
            device.start()
        return self

    def __exit__(self, kind, *_):
        self._stop.set()
        for device in self._devices:
            device.join(0 if kind else 30)
        self._give_up.set()
        for device in self._devices:
            device.join()
        assert kind or self.outcomes.keys() <= {(201, None), (503, "1"), "lost"}, self.outcomes

    def goes_on(self):
        """Waits for more rounds to be recorded."""
        goal = len(self.floor.answered) + 6
        wait_until(lambda: len(self.floor.answered) >= goal)

    def _deal(self, code):
        first = len(self.floor.answered)
        with Remote(self.floor.stack.url, self.floor.pit.key).http as http:
            number = 0
            for _ in range(MAX_REQUESTS):
                if self._send(http, code, f"{code}-{first}-{number}"):
                    number += 1
                    if self._stop.is_set():
                        return
                if self._give_up.wait(self.pause):
                    break
        self.outcomes["gave up"] += 1

    def _send(self, http, code, key):
        """Twice, as if the first answer had been lost: a fault seldom falls between commit and answer."""
        for _ in range(2):
            try:
                answer = http.post(
                    f"/tables/{code}/rounds", json=round_of(WIN), headers={"Idempotency-Key": key}
                )
            except httpx.TransportError:
                self.outcomes["lost"] += 1
                return False
            self.outcomes[answer.status_code, answer.headers.get("Retry-After")] += 1
            if answer.status_code != 201:
                return False
            self.floor.answered[key].add(answer.json()["id"])
        return True
