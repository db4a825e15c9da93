"""What the same machine does with other programs, and the engine alone."""

import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from casino import environment
from casino.local.postgres import programs
from tables.blackjack.cards import count
from tables.blackjack.events import Bet
from tables.blackjack.play import Play
from tables.blackjack.rules import PRESETS
from tables.blackjack.simulator import Dealer
from tables.values.money import Stake
from tests.stack import Stack

PEERS = Path(__file__).parent / "peers"
ENGINE_ROUNDS = 20_000


def output_of(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def peers_python(folder: Path) -> Path:
    python = folder / "bin" / "python"
    if not python.exists():
        output_of(sys.executable, "-m", "venv", folder)
        output_of(python, "-m", "pip", "install", "-r", PEERS / "requirements.txt")
    return python


class Tpcb:
    """pgbench's default script, in a second database of a house's own server."""

    def __init__(self, stack: Stack) -> None:
        self.sockets = environment.socket_folder(stack.home.resolve())
        with stack.connect() as database:
            database.execute("CREATE DATABASE peer")
            self._pgbench("-i", "-s", 16)
            database.execute("CHECKPOINT")

    def rate(self, seconds: int) -> float:
        found = re.search(r"tps = ([\d.]+)", self._pgbench("-c", 8, "-j", 2, "-T", seconds))
        assert found, "pgbench prints its rate"
        return float(found[1])

    def _pgbench(self, *arguments: object) -> str:
        return output_of(programs.find() / "pgbench", "-h", self.sockets, "-U", "pitbook", *arguments, "peer")


def hordak(python: Path, sockets: Path, seconds: int) -> float:
    return float(output_of(python, PEERS / "hordak_rate.py", sockets, seconds))


def engines(python: Path) -> tuple[float, float]:
    """Ours and blackjack21's, the best of three turns each. Ours is handed its cards, and gives dues and findings."""
    rules, bets = PRESETS["shoe"], [Bet(1, Stake(10_00))]
    dealer = Dealer(
        rules, Random(1), strategy=lambda _, cards, *__: "hit" if count(cards)[0] < 17 else "stand"
    )
    rounds = []
    for _ in range(ENGINE_ROUNDS):
        if dealer.needs_shuffle:
            dealer.shuffle()
        rounds.append(dealer.deal_round(bets))
    ours = theirs = 0.0
    for _ in range(3):
        start = time.process_time()
        for events in rounds:
            play = Play(rules, seats=7, min_bet=0, max_bet=None, bets=bets)
            for event in events:
                play.apply(event)
            play.view()
            play.findings()
        ours = max(ours, ENGINE_ROUNDS / (time.process_time() - start))
        theirs = max(theirs, float(output_of(python, PEERS / "blackjack21_rate.py", ENGINE_ROUNDS)))
    return ours, theirs
