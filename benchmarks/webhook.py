"""A webhook for every type of event, and how far behind the floor it runs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from benchmarks.figures import percentiles, say
from benchmarks.house import House
from tests.receiver import Receiver
from tests.stack import wait_until

KEPT_UP_SECONDS = 10

_IS_BEHIND = """
SELECT EXISTS (
    SELECT FROM tables_table LEFT JOIN audit_gathered ON journal = id WHERE journal_length > coalesce(through, 0)
)
"""
_EVENTS = "SELECT count(*) FROM audit_activity, audit_webhook WHERE timestamp >= created_at"


class Follower:
    def __init__(self, house: House) -> None:
        self._house = house
        # By event, the seconds from when it was recorded until it first arrived.
        self._delays: dict[str, float] = {}
        self._told = 0

    def receive(self, event: dict[str, Any]) -> int:
        self._delays.setdefault(
            event["id"], time.time() - datetime.fromisoformat(event["timestamp"]).timestamp()
        )
        return 200

    def catch_up(self) -> None:
        """Wait until every event so far has arrived."""
        wait_until(lambda: not self._house.ask_database(_IS_BEHIND)[0][0])
        [(events,)] = self._house.ask_database(_EVENTS)
        wait_until(lambda: len(self._delays) >= events)

    def take_delays(self) -> list[float]:
        """Those since the last call."""
        self.catch_up()
        delays = list(self._delays.values())[self._told :]
        self._told += len(delays)
        return delays

    def say(self) -> None:
        if not (delays := self.take_delays()):
            say("  the webhook", "no round closed: run it for longer")
            return
        measured = f"median {percentiles(delays)[0] / 1000:.1f} s behind, at most {max(delays):.1f}"
        verdict = "kept up" if max(delays) <= KEPT_UP_SECONDS else "FELL BEHIND"
        say(
            f"  the webhook got all {len(delays):,} events",
            measured,
            f"{verdict} (within {KEPT_UP_SECONDS} s)",
        )


@contextmanager
def following(house: House) -> Iterator[Follower]:
    follower = Follower(house)
    types = house.admin.get("/schema")["components"]["schemas"]["EventType"]["enum"]
    with Receiver(follower.receive) as receiver:
        receiver.subscribe(house.admin, *types)
        yield follower
