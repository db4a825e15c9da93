"""Read the device into the spool. What is wrong with its bytes rings at once, even while the server is away."""

import os
import select
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NoReturn

from casino.feed.alarm import RING_EVERY_SECONDS
from casino.feed.formats import FORMATS
from casino.feed.messages import NOISE, Gap, Notice, is_stray
from casino.feed.port import BadPort, Port
from casino.feed.spool import Line, Spool

STDIN, STDOUT = 0, 1
# How long the device may be silent in the middle of a message.
SILENCE_SECONDS = 3
# Noise is gathered for this long, so that a burst of it rings once.
NOISE_SECONDS = 1
REOPEN_EVERY_SECONDS = 0.25


class Reader:
    def __init__(self, spool: Spool, *, acknowledge: bool) -> None:
        self.spool, self.alarm, self.acknowledges = spool, spool.alarm, acknowledge
        self.format = FORMATS[spool.format]
        self._noise_ends: float | None = None

    def begin(self) -> None:
        """Call before sending starts, while all that the last run left is still waiting."""
        self._acknowledge("ready", [self.spool.count])
        self._announce(self.spool.waiting)

    def read_standard_input(self) -> None:
        """Returns at the end of input."""
        try:
            self._read(STDIN, patient=True)
        except OSError as error:
            self.alarm.fault(f"Cannot read from the device: {error.strerror}. Check it, and start again.")
        else:
            self._took(self.spool.add("\n"))  # the last line needs no ending
            self._give_up()
        self.spool.end()

    def read_port(self, port: Port) -> NoReturn:
        self._give_up()  # the rest of a message that the last run began will never come
        while True:
            self.alarm.say(f"Reading {port.device} at {port.baud} baud, as {self.spool.format}.")
            # An unplugged port either fails or reads as ended, by its driver.
            with suppress(OSError):
                self._read(port.fileno(), patient=False)
            # While it is held open, the same adapter would come back under another name.
            with suppress(OSError):
                port.close()
            self._took(self.spool.give_up(f"is a gap: {port.device} was unplugged, so cards may be missing"))
            self._reopen(port)

    def _read(self, source: int, *, patient: bool) -> None:
        """Until the source ends. A `patient` one is a program, whose buffer may hold half a line back for long."""
        spool = self.spool
        while True:
            if not self._is_overdue(source):
                select.select([source], [], [])
            # A sender that counts acknowledgements must not have one of its lines counted as two.
            elif spool.resends or (patient and self.format.is_begun(spool.partial)):
                if not is_stray(spool.partial):
                    self.alarm.ring(f"Line {spool.count + 1} has no end yet. Check the device and --format.")
                self._noise_ends = None
                select.select([source], [], [])
            else:
                self._give_up()
                continue
            with suppress(BlockingIOError):
                lines = spool.take(source)
                if lines is None:
                    return
                self._took(lines)

    def _is_overdue(self, source: int) -> bool:
        """Wait for the next byte of the partial line, if there is one, and say whether its time ran out first."""
        partial, now = self.spool.partial, time.monotonic()
        if not partial or self.format.is_begun(partial):
            self._noise_ends = None
            return bool(partial) and not select.select([source], [], [], SILENCE_SECONDS)[0]
        self._noise_ends = self._noise_ends or now + NOISE_SECONDS
        return now >= self._noise_ends or not select.select([source], [], [], self._noise_ends - now)[0]

    def _give_up(self) -> None:
        partial = self.spool.partial
        why = "was never finished" if self.format.is_begun(partial) else NOISE.why
        self._took(self.spool.give_up(None if is_stray(partial) else why))

    def _reopen(self, port: Port) -> None:
        rang_at = time.monotonic()
        while True:
            time.sleep(REOPEN_EVERY_SECONDS)
            try:
                return port.open()
            except BadPort as error:
                if time.monotonic() - rang_at > RING_EVERY_SECONDS:
                    self.alarm.ring(f"No cards are being read. {error}")
                    rang_at = time.monotonic()

    def _took(self, lines: Sequence[Line]) -> None:
        if lines:
            self._noise_ends = None
        self._acknowledge("spooled", (line.number for line in lines))
        self._announce(lines)

    def _announce(self, lines: Iterable[Line]) -> None:
        for line in lines:
            match line.meaning():
                case Gap(why):
                    self.alarm.gap(line.number, why, self.spool.aside)
                case Notice(text, bell):
                    (self.alarm.ring if bell else self.alarm.say)(text)

    def _acknowledge(self, word: str, numbers: Iterable[int]) -> None:
        if self.acknowledges:
            with suppress(OSError):  # a device that has gone learns the count from the next `ready`
                for number in numbers:
                    os.write(STDOUT, f"{word} {number}\n".encode())
