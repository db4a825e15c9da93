"""Rounds through `feed` while it and the server are killed. FEED_ROUNDS sets how many."""

import os
import signal
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tables.blackjack.events import Bet, Deal
from tables.blackjack.simulator import Dealer
from tables.values import codec
from tables.values.money import Stake
from tests.stack import Stack, wait_until

ROUNDS = int(os.environ.get("FEED_ROUNDS", "60"))

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds processes in /proc"),
]


@pytest.fixture(scope="module")
def server(with_database):
    with (
        tempfile.TemporaryDirectory(prefix="pitbook-feed-") as home,
        Stack(with_database(home)).start() as running,
    ):
        yield running


def web_processes(server):
    """The web server that this `up` started, and its workers."""
    parents, web = {}, set()
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parents[int(folder.name)] = int((folder / "stat").read_text().rpartition(")")[2].split()[1])
            if b"casino.local.processes\0web" in (folder / "cmdline").read_bytes():
                web.add(int(folder.name))
    main = [pid for pid in web if parents[pid] == server.process.pid]
    return main + [pid for pid, parent in parents.items() if parent in main]


def simulate(rules, rng):
    """The device's lines, and each round's cards."""
    dealer, lines, rounds = Dealer(rules, rng), ['{"type": "shoe"}'], []
    for _ in range(ROUNDS):
        if dealer.needs_shuffle:
            dealer.shuffle()
            lines.append('{"type": "shoe"}')
        events = dealer.deal_round([Bet(1, Stake.parse("10"))])
        lines.append('{"bets": [{"seat": 1, "amount": "10"}]}')
        lines += [each.card if isinstance(each, Deal) else codec.encode(each).decode() for each in events]
        rounds.append([each.card for each in events if isinstance(each, Deal)])
    return lines, rounds


def test_each_card_is_recorded_once_and_in_order_whatever_is_killed(server, table, tmp_path):
    rng = Random(6)
    lines, rounds = simulate(table.rules(), rng)
    kills = ["feed"] * max(4, ROUNDS // 25) + ["server"] * max(2, ROUNDS // 160)
    rng.shuffle(kills)
    moments = dict(zip(rng.sample(range(1, len(lines)), len(kills)), kills, strict=True))

    with (tmp_path / "errors").open("w") as errors:

        def start():
            process = table.start("--ack", stderr=errors)
            return process, int(process.stdout.readline().removeprefix("ready"))

        def sent():
            marks = table.spool.read_text().split('"done","number":')
            return int(marks[-1].partition(",")[0] or 0) if "," in marks[-1] else 0

        feed, taken = start()
        while taken < len(lines):
            if victim := moments.pop(taken, None):
                # Killed in the thick of sending, a few lines behind the device.
                wait_until(lambda: sent() >= taken - 8)  # noqa: B023
            print(lines[taken], file=feed.stdin, flush=True)
            if victim:
                time.sleep(rng.choice((0, rng.uniform(0, 0.001), rng.uniform(0, 0.04))))
            if victim == "feed":
                feed.kill()
                feed.communicate()
                feed, taken = start()
                continue
            if victim == "server":
                for pid in wait_until(lambda: web_processes(server)):
                    with suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)
            taken = int(feed.stdout.readline().removeprefix("spooled"))
        feed.communicate(timeout=300)

    assert feed.returncode == 0, (tmp_path / "errors").read_text()
    assert not moments
    assert server.stderr.count("ended with status -9") == kills.count("server")
    wait_until(server.is_healthy)
    recorded = sorted(table.listed("rounds"), key=lambda round_: round_["number"])
    assert [(each["status"], each["findings"]) for each in recorded] == [("settled", [])] * ROUNDS
    dealt = [(card, each["id"]) for cards, each in zip(rounds, recorded, strict=True) for card in cards]
    assert table.draws("sequence", "card", "round") == [(n, *each) for n, each in enumerate(dealt, 1)]
    print(f"{ROUNDS} rounds, {len(dealt)} cards; kills:", {each: kills.count(each) for each in set(kills)})
