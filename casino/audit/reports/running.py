"""Run a report: split it into parts, work on each, and put them together.

Identical reports share a run if they were all asked for before it began, so none is answered from data that was
read before it was asked for. A worker may be killed at any point, so every step is safe to repeat.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from casino.audit.models import Report, ReportPart
from casino.audit.queue import enqueue, job_named, one_at_a_time, only_worker
from casino.audit.reports.kinds import KINDS
from tables.values import codec

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 5
# A call for another process to join in is dropped after this long, so that such calls never pile up.
JOIN_WITHIN_SECONDS = 2


def start(report_id: UUID) -> bool:
    """Plan a run for a queued report and all like it. False if it has started, or another worker is on it."""
    queued = Report.objects.filter(status=Report.Status.QUEUED, finished_at=None)
    first = queued.filter(id=report_id).first()
    if first is None:
        return False
    with only_worker(job_named("start", first.question)) as mine:
        # Listed before the plan reads anything.
        ids = [each.id for each in queued.filter(kind=first.kind) if each.question == first.question]
        if not mine or first.id not in ids:
            return False
        sharing = queued.filter(id__in=ids)
        with _failing(sharing), transaction.atomic():
            keys = KINDS[first.kind].steps.plan(first)
            ReportPart.objects.bulk_create(ReportPart(report=first, key=key) for key in keys)
            sharing.update(status=Report.Status.RUNNING, run=first.id, parts_total=len(keys))
            _assemble_if_whole(first.id)
    return True


def call_another_process() -> None:
    enqueue("work_on_reports", expires=JOIN_WITHIN_SECONDS)


def work_on(part_id: int, call_another: Callable[[], None] = call_another_process) -> bool:
    """False if the part is done, is another worker's, or is wanted by nobody."""
    waiting = ReportPart.objects.filter(id=part_id, result=None)
    with only_worker(part_id) as mine:
        part = waiting.first() if mine else None
        if part is None:
            return False
        sharing = _sharing(part.report_id)
        report = sharing.first()
        if report is None:
            return False
        if part.attempts >= MAX_ATTEMPTS:
            _fail(sharing, f"Its worker stopped {MAX_ATTEMPTS} times while on the same part.")
            return True
        waiting.update(attempts=F("attempts") + 1)
        call_another()
        with _failing(sharing):
            result = codec.encode(KINDS[report.kind].steps.work(report, part.key)).decode()
            with one_at_a_time(job_named("run", part.report_id)):
                if waiting.update(result=result):
                    sharing.update(parts_done=F("parts_done") + 1, stirred_at=timezone.now())
                    _assemble_if_whole(part.report_id)
    return True


def forget_unwanted_parts() -> None:
    """Those of runs that failed, or that everyone has cancelled."""
    wanted = Report.objects.filter(finished_at=None, run__isnull=False)
    ReportPart.objects.exclude(report__in=wanted.values("run")).delete()


def _sharing(run: UUID) -> QuerySet[Report]:
    """The reports that still wait for a run."""
    return Report.objects.filter(run=run, finished_at=None).order_by("id")


def _assemble_if_whole(run: UUID) -> None:
    report = _sharing(run).first()
    if report is None or report.parts_done < report.parts_total:
        return
    parts = ReportPart.objects.filter(report=run)
    results = [result or "" for result in parts.order_by("id").values_list("result", flat=True)]
    result = codec.encode(KINDS[report.kind].steps.assemble(report, results)).decode()
    _sharing(run).update(status=Report.Status.DONE, result=result, finished_at=timezone.now())
    parts.delete()


@contextmanager
def _failing(reports: QuerySet[Report]) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # The database is away. The work is taken up again when it is back.
    except Exception as error:
        log.exception("Report %s failed", ", ".join(str(each.id) for each in reports.all()))
        _fail(reports, f"{type(error).__name__} while working it out. The server's log has more.")


def _fail(reports: QuerySet[Report], why: str) -> None:
    reports.update(status=Report.Status.FAILED, error=why, finished_at=timezone.now())
