"""Celery's pool of processes, made to outlive any one of them.

With the queue in the database, the processes share a pipe for tasks and one for results, each under a semaphore.
An idle process holds the first while it waits, so if it were killed, no task would ever run again. A file's lock
takes the semaphore's place here, since the system lets go of that when its holder dies.
"""

import fcntl
import tempfile
from typing import Any

from celery.concurrency import prefork


class _FileLock:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the pool)

    def acquire(self) -> None:
        # Not flock, which the forked processes would all hold together.
        fcntl.lockf(self._file, fcntl.LOCK_EX)

    def release(self, *_: object) -> None:
        fcntl.lockf(self._file, fcntl.LOCK_UN)

    __enter__, __exit__ = acquire, release


class _SharedPipes(prefork.TaskPool.BlockingPool):  # type: ignore[misc, valid-type]
    def _setup_queues(self: Any) -> None:
        super()._setup_queues()
        self._inqueue._rlock, self._outqueue._wlock = _FileLock(), _FileLock()


class TaskPool(prefork.TaskPool):
    BlockingPool = _SharedPipes
