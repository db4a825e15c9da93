"""Counts of answered requests, in memory that a web server's forked processes share.

Each process adds to a row of its own, so none waits for another and a killed one leaves its counts behind.
prometheus_client's way to do this needs files, which a full disk turns into a crash.
"""

import mmap
import os
import threading
from bisect import bisect_left

BOUNDS_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)
SURFACES = ("api", "console")
STATUS_CLASSES = ("1xx", "2xx", "3xx", "4xx", "5xx")

_BOUNDS_NANOSECONDS = tuple(round(bound * 1e9) for bound in BOUNDS_SECONDS)
# For each surface and class of status: a count for each bound, one for the slower, and the nanoseconds spent.
_SERIES = len(BOUNDS_SECONDS) + 2
_ROW = len(SURFACES) * len(STATUS_CLASSES) * _SERIES
_ROWS = 256  # four times the most processes, since one that is replaced takes a new row

_cells = memoryview(mmap.mmap(-1, _ROWS * _ROW * 8)).cast("Q")
_lock = threading.Lock()
_my_row = 0


def _leave_row_to_child() -> None:
    global _my_row
    _my_row = (_my_row + 1) % _ROWS


os.register_at_fork(after_in_parent=_leave_row_to_child)


def count(surface: int, status: int, nanoseconds: int) -> None:
    """`surface` is a place in SURFACES."""
    start = _my_row * _ROW + (surface * len(STATUS_CLASSES) + status // 100 - 1) * _SERIES
    with _lock:
        _cells[start + bisect_left(_BOUNDS_NANOSECONDS, nanoseconds)] += 1
        _cells[start + _SERIES - 1] += nanoseconds


def totals() -> dict[tuple[str, str], tuple[list[int], float]]:
    """By surface and class of status: the requests between one bound and the next, and their seconds."""
    sums = [sum(_cells[column::_ROW]) for column in range(_ROW)]
    labels = [(surface, status) for surface in SURFACES for status in STATUS_CLASSES]
    return {
        label: (sums[start : start + _SERIES - 1], sums[start + _SERIES - 1] / 1e9)
        for label, start in zip(labels, range(0, _ROW, _SERIES), strict=True)
    }
