"""Alert the person at the device when something goes wrong. No message may name a card: it could be the hole card."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tables.values.text import printable

RING_EVERY_SECONDS = 30


class Alarm:
    def __init__(self) -> None:
        self.faults = 0

    def say(self, text: str, *, bell: bool = False) -> None:
        shown = printable(text[:1000])
        line = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S} {shown}" + "\a" * bell + "\n"
        with suppress(OSError):  # a closed terminal is no reason to stop taking cards
            os.write(2, line.encode())

    def ring(self, text: str) -> None:
        """Something waits for a person, and nothing is lost."""
        self.say(f"ALARM: {text}", bell=True)

    def fault(self, text: str) -> None:
        """The record needs mending, so the run cannot end well."""
        self.faults += 1
        self.ring(text)

    def gap(self, line: int, why: str, kept_in: Path) -> None:
        self.fault(f"Line {line} {why}. It is kept in {kept_in}. Call the pit.")
