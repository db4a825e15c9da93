"""Celery tasks. Each only calls a service, and is safe to run twice."""

from uuid import UUID

from django.contrib.sessions.backends.db import SessionStore

from casino.audit.evidence import sealing
from casino.audit.protection import closed_shoes, odds
from casino.audit.reports import running
from casino.celery import app
from casino.staff.throttles import forget_past_minutes
from tables.models import RuleSet


@app.task
def start_report(report_id: str) -> None:
    running.start(UUID(report_id))


@app.task
def work_on_part(part_id: int) -> None:
    running.work_on(part_id)


@app.task
def sweep() -> None:
    """Every minute: what is due by the clock, and what the broker lost."""
    running.schedule_ended_days()
    running.requeue_stalled()
    forget_past_minutes()
    SessionStore.clear_expired()


@app.task
def seal_all() -> None:
    sealing.seal_all(spread=True)


@app.task
def seal_closed() -> None:
    sealing.seal_closed()


@app.task
def work_out_odds(ruleset_id: int) -> None:
    odds.work_out(RuleSet.objects.get(id=ruleset_id))


@app.task
def study_shoes() -> None:
    closed_shoes.study_closed_shoes()
