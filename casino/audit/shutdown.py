"""Lets a long task see that its worker has been told to stop. Celery tells only the worker's main process."""

import mmap
import os
from typing import Any

from celery.signals import worker_shutting_down

# Both are set as the worker starts. The processes that it forks share this byte of memory.
_told = mmap.mmap(-1, 1)
_worker = os.getpid()


@worker_shutting_down.connect
def _tell(**_: Any) -> None:
    _told[0] = True


def is_stopping() -> bool:
    """Whether the worker has been told to stop, or its main process has been killed."""
    return bool(_told[0]) or _worker not in (os.getpid(), os.getppid())
