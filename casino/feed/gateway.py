"""Read the device's lines in one thread and send them in another, so that an outage never holds up the device."""

import signal
import threading
from collections.abc import Callable
from queue import SimpleQueue

from casino.feed.port import Port
from casino.feed.reading import Reader
from casino.feed.sending import drain
from casino.feed.server import Server
from casino.feed.spool import Spool


def run(spool: Spool, server: Server, port: Port | None, *, acknowledge: bool) -> int:
    """Gives the exit status. Without a port it reads standard input."""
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
    reader = Reader(spool, acknowledge=acknowledge)
    reader.begin()
    start(lambda: reader.read_port(port) if port else reader.read_standard_input())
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
