"""A histogram of how long requests take, added up over a web server's processes.

This is prometheus_client's multiprocess mode: each process counts in a file of its own, in the folder that
PROMETHEUS_MULTIPROC_DIR names (see metrics_folder.py). A process that dies leaves its counts there.
"""

import os
from collections.abc import Iterable
from functools import cache

from prometheus_client import Histogram, Metric, disable_created_metrics
from prometheus_client.multiprocess import MultiProcessCollector

from casino.operations.metrics_folder import VARIABLE

disable_created_metrics()  # type: ignore[no-untyped-call]

_histogram = Histogram(
    "pitbook_request_duration_seconds",
    "Time to the start of an answer, over all of this web server's processes.",
    labelnames=("surface", "status"),
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0),
    registry=None,
)


@cache
def series() -> dict[tuple[str, int], Histogram]:
    """By surface and the status's first digit. All start at 0, so that an alert sees the first 5xx as a rise."""
    return {
        (surface, digit): _histogram.labels(surface, f"{digit}xx")
        for surface in ("api", "console")
        for digit in (2, 3, 4, 5)
    }


def count(surface: str, status: int, seconds: float) -> None:
    series()[surface, status // 100].observe(seconds)


def collect() -> Iterable[Metric]:
    series()
    if VARIABLE in os.environ:
        return MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call, no-any-return]
    return _histogram.collect()  # under a server that is not ours, such as `runserver`
