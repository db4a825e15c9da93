"""Celery tasks. Each only calls a service, and is safe to run twice."""

from django.contrib.sessions.backends.db import SessionStore

from casino.audit.evidence import sealing
from casino.audit.protection import closed_shoes, odds
from casino.audit.reports import running, schedule, turns
from casino.audit.shutdown import is_stopping
from casino.audit.webhooks import sending
from casino.audit.webhooks.deliveries import forget_old_deliveries
from casino.celery import app
from casino.staff.throttles import forget_past_minutes
from tables.models import RuleSet


@app.task
def work_on_reports() -> None:
    turns.take_turn()


@app.task
def start_report(report_id: str) -> None:
    """Release 1 queued this and the next, and a broker may still hold them. They wait their turn too."""
    turns.take_turn()


@app.task
def work_on_part(part_id: int) -> None:
    turns.take_turn()


@app.task
def tend_reports() -> None:
    """Every few seconds: days just counted or signed off, and work that the broker or a killed worker lost."""
    schedule.schedule_recent()
    turns.take_turn()


@app.task
def sweep() -> None:
    """Every minute: what is due by the clock, and what the broker lost."""
    schedule.catch_up()
    running.forget_unwanted_parts()
    forget_past_minutes()
    forget_old_deliveries()
    SessionStore.clear_expired()
    turns.take_turn()


# It can run for days, and a broker would hand an unacknowledged task out again. Beat makes up for a lost one.
@app.task(acks_late=False)
def send_activity() -> None:
    sending.send_activity(stop=is_stopping)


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
