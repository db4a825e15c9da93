"""The threads that run Django for the event loop. Each keeps a database connection."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import connections

from casino import lock_waits

T = TypeVar("T")


class Threads:
    """`run_in_executor` does the same through a second future, which makes a card 5% dearer."""

    def __init__(self, count: int, *, lock_wait: float) -> None:
        self._jobs: SimpleQueue[tuple[asyncio.Future[Any], Callable[[], Any]]] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._serve, args=[lock_wait], daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((outcome, work))
        return outcome

    def _serve(self, lock_wait: float) -> None:
        lock_waits.limit(connections["default"], lock_wait)
        while True:
            _do(*self._jobs.get())


def _do(outcome: asyncio.Future[T], work: Callable[[], T]) -> None:
    in_loop = outcome.get_loop().call_soon_threadsafe
    try:
        result = work()
    except BaseException as error:
        in_loop(outcome.set_exception, error)
    else:
        in_loop(outcome.set_result, result)
