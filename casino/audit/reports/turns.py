"""Choose what a worker does next. The order is kept in the database: the broker only wakes a worker up.

A process works on a report only while it holds one of its worker's slots. There are fewer slots than processes,
so a process is always left for the other tasks.
"""

import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings

from casino.audit.models import Report, ReportPart
from casino.audit.queue import enqueue, job_named, only_worker
from casino.audit.reports import running
from casino.audit.reports.lanes import Lane, lane_of

# A worker that is told to stop waits for its tasks, so none goes on for long.
TURN_SECONDS = 2
# These have a slot of their own, beside those that all lanes share.
LANES_WITH_A_SLOT = (Lane.SHORT, Lane.DAY)
# More than could be in other workers' hands at once.
_PARTS_TRIED = 500


def take_turn() -> None:
    until = time.monotonic() + TURN_SECONDS
    # Once a turn, and not for each part: even a process that finds every slot taken has to connect first.
    call_another = cache(running.call_another_process)
    while take_step(call_another):
        if time.monotonic() > until:
            enqueue("work_on_reports")
            return


def take_step(call_another: Callable[[], None] = running.call_another_process) -> bool:
    """Plan a report or work on one part. False if there is nothing that this process may do."""
    full: set[Lane] = set()
    for report in _in_order():
        lane = lane_of(report)
        if lane in full:
            continue
        with _slot(lane) as held:
            if not held:
                full.add(lane)
            elif _advance(report, call_another):
                return True
    return False


def _in_order() -> list[Report]:
    """One report for each run that is under way or may begin. The fewest days first, and then by turns."""
    unfinished = list(Report.objects.filter(finished_at=None).order_by("id"))
    runs = {each.run: each for each in unfinished if each.run}
    # Those that come too late for a run wait until it ends, and then share the next.
    under_way = {each.question for each in runs.values()}
    queued = {each.question: each for each in reversed(unfinished) if each.question not in under_way}
    return sorted(
        [*runs.values(), *queued.values()],
        key=lambda each: (each.to_day - each.from_day, lane_of(each) != Lane.SHORT, each.stirred_at),
    )


def _advance(report: Report, call_another: Callable[[], None]) -> bool:
    if report.run is None:
        return running.start(report.id)
    waiting = ReportPart.objects.filter(report=report.run, result=None).order_by("id")
    return any(
        running.work_on(id_, call_another) for id_ in waiting.values_list("id", flat=True)[:_PARTS_TRIED]
    )


@contextmanager
def _slot(lane: Lane) -> Iterator[bool]:
    """Whether this process got a slot. The processes of one worker have the same parent."""
    own = [lane.name] if lane in LANES_WITH_A_SLOT else []
    for slot in [*own, *range(settings.TASK_WORKERS)]:
        with only_worker(job_named("slot", socket.gethostname(), os.getppid(), slot)) as mine:
            if mine:
                yield True
                return
    yield False
