"""Run a report: split it into parts, work on each in a Celery task, and put them together.

The broker may lose a task or deliver it twice, so every step is safe to repeat and the sweep finds the lost.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils import timezone

from casino.audit.models import Report, ReportPart
from casino.audit.queue import enqueue, only_worker
from casino.audit.reports.kinds import KINDS, reconciliation
from tables.actors import SYSTEM
from tables.journal.locked_house import the_house
from tables.models import Shift
from tables.values import codec

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 5
STALLED_AFTER = timedelta(seconds=50)
# How far back the schedule makes up for days on which Pitbook was not running.
CATCH_UP = timedelta(days=31)


def schedule_ended_days() -> None:
    """Reconcile, once, each gaming day that has ended and had a shift."""
    now = timezone.now()
    today = the_house().gaming_day(now)
    done = Report.objects.filter(scheduled=True, from_day__gte=today - CATCH_UP).values("from_day")
    ended = Shift.objects.filter(gaming_day__gte=today - CATCH_UP, gaming_day__lt=today).exclude(
        gaming_day__in=done
    )
    for day in ended.order_by("gaming_day").values_list("gaming_day", flat=True).distinct():
        report, new = Report.objects.get_or_create(
            kind=reconciliation.KIND.name,
            from_day=day,
            scheduled=True,
            defaults={"to_day": day, "requested_by": SYSTEM.name, "requested_at": now, "stirred_at": now},
        )
        if new:
            enqueue("start_report", str(report.id))


def requeue_stalled() -> None:
    now = timezone.now()
    # While any report moves, the others are only waiting their turn.
    if Report.objects.filter(status=Report.Status.RUNNING, stirred_at__gte=now - STALLED_AFTER).exists():
        return
    for report in Report.objects.filter(finished_at=None, stirred_at__lt=now - STALLED_AFTER):
        enqueue("start_report", str(report.id))


def start(report_id: UUID) -> None:
    """Plan the parts if that has not been done, and queue those that have no result."""
    with _unfinished(report_id) as report:
        if report is None:
            return
        if report.status == Report.Status.QUEUED:
            keys = KINDS[report.kind].steps.plan(report)
            ReportPart.objects.bulk_create(ReportPart(report=report, key=key) for key in keys)
            report.status, report.parts_total = Report.Status.RUNNING, len(keys)
        for part_id in report.parts.filter(result=None).order_by("id").values_list("id", flat=True):
            enqueue("work_on_part", part_id)
        _move_on(report)


def work_on(part_id: int) -> None:
    waiting = ReportPart.objects.filter(id=part_id, result=None)
    with only_worker(part_id) as mine:
        if not mine or not waiting.update(attempts=F("attempts") + 1):
            return
        part = waiting.select_related("report").first()
        if part is None:
            return
        if part.attempts > MAX_ATTEMPTS:
            _fail(part.report_id, f"Its worker stopped {MAX_ATTEMPTS} times while on part {part.key}.")
            return
        with _failing(part.report_id):
            result = codec.encode(KINDS[part.report.kind].steps.work(part.report, part.key)).decode()
            with _unfinished(part.report_id) as report:
                if report and waiting.update(result=result):
                    report.parts_done += 1
                    _move_on(report)


def _move_on(report: Report) -> None:
    """Note the progress, and put the report together if this was its last part."""
    report.stirred_at = timezone.now()
    if report.parts_done == report.parts_total:
        results = [result or "" for result in report.parts.order_by("id").values_list("result", flat=True)]
        report.result = codec.encode(KINDS[report.kind].steps.assemble(report, results)).decode()
        report.status, report.finished_at = Report.Status.DONE, timezone.now()
        report.parts.all().delete()
    report.save()


@contextmanager
def _unfinished(report_id: UUID) -> Iterator[Report | None]:
    with _failing(report_id), transaction.atomic():
        yield Report.objects.select_for_update(no_key=True).filter(id=report_id, finished_at=None).first()


@contextmanager
def _failing(report_id: UUID) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # The database is away. The sweep queues the work again when it is back.
    except Exception as error:
        log.exception("Report %s failed", report_id)
        _fail(report_id, f"{type(error).__name__} while working it out. The server's log has more.")


def _fail(report_id: UUID, why: str) -> None:
    unfinished = Report.objects.filter(id=report_id, finished_at=None)
    unfinished.update(status=Report.Status.FAILED, error=why, finished_at=timezone.now())
    ReportPart.objects.filter(report_id=report_id).delete()
