"""Read the device's lines in one thread and send them in another, so that an outage never holds up the device."""

import os
import select
import signal
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue

from casino.feed.sending import drain
from casino.feed.server import Server
from casino.feed.spool import Spool

STDIN, STDOUT = 0, 1


def run(spool: Spool, server: Server, *, acknowledge: bool) -> int:
    """Gives the exit status."""
    endings: SimpleQueue[int | Exception] = SimpleQueue()

    def start(work: Callable[[], None]) -> None:
        def watched() -> None:
            try:
                work()
            except Exception as error:
                endings.put(error)

        threading.Thread(target=watched, daemon=True).start()

    def send() -> None:
        drain(spool, server)
        endings.put(1 if spool.alarm.faults else 0)

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: endings.put(128 + number))
    if acknowledge:
        _acknowledge("ready", [spool.count])
    start(lambda: _read(spool, acknowledge))
    start(send)
    ending = endings.get()
    # Kept until the process ends: what was read is on the disk, and no more is read.
    if not spool.changed.acquire(timeout=5):
        spool.alarm.ring("Stopped while the spool could not be written. A line may be lost.")
    if isinstance(ending, Exception):
        raise ending
    if spool.waiting:
        spool.alarm.say(f"Lines left in {spool.path}: {len(spool.waiting)}. Start again to send them.")
    return ending


def _read(spool: Spool, acknowledge: bool) -> None:
    while True:
        try:
            select.select([STDIN], [], [])
            lines = spool.take(STDIN)
        except BlockingIOError:
            continue
        except OSError as error:
            spool.alarm.fault(f"Cannot read from the device: {error.strerror}. Check it, and start again.")
            break
        if lines is None:
            break
        if acknowledge:
            _acknowledge("spooled", (line.number for line in lines))
    spool.end()


def _acknowledge(word: str, numbers: Iterable[int]) -> None:
    with suppress(OSError):  # a device that has gone learns the count from the next `ready`
        for number in numbers:
            os.write(STDOUT, f"{word} {number}\n".encode())
