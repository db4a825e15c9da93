"""The Celery application. Tasks keep their results in the database, and are safe to run twice."""

import os
from typing import Any

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")

BROKER_TIMEOUT_SECONDS = 2
# Beside PITBOOK_TASK_WORKERS: one for each lane of reports that has its own slot, one that sends to the webhooks,
# and one for all other tasks.
SPARE_PROCESSES = 4


def _broker() -> dict[str, Any]:
    options = {
        # Longer than any task, or a second worker would be handed one that is still running.
        "visibility_timeout": 30 * 60,
        # A request that queues a task must not wait for a broker that is away. Beat makes up for it.
        "max_retries": 0,
    }
    url = settings.BROKER_URL
    if url and not url.startswith("pgmq://"):
        timeouts = ("socket_connect_timeout", "socket_timeout") if "amqp" not in url.split(":")[0] else ()
        return {
            "broker_url": url,
            "broker_transport_options": options | dict.fromkeys(timeouts, BROKER_TIMEOUT_SECONDS),
        }
    return {
        "broker_url": url or "pgmq://database",
        "broker_transport": None if url else "casino.broker:Transport",
        "broker_transport_options": {
            **options,
            "init_extension": False,
            "wait_time_seconds": 0,
            "polling_interval": 0.1,
            "pool_timeout": BROKER_TIMEOUT_SECONDS,
        },
    }


app = Celery("pitbook")
app.add_defaults(lambda: _broker() | {"worker_concurrency": settings.TASK_WORKERS + SPARE_PROCESSES})
app.conf.update(
    broker_connection_timeout=BROKER_TIMEOUT_SECONDS,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_publish_retry=False,
    task_ignore_result=True,
    task_acks_late=True,
    task_reject_on_worker_lost=True,
    worker_pool="casino.pool:TaskPool",
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_hijack_root_logger=False,
    # In memory: a schedule file would add nothing to "every minute", and a crash can corrupt one.
    beat_scheduler="celery.beat:Scheduler",
    # What waited for two periods is dropped: the next one does the same work.
    beat_schedule={
        name: {"task": f"casino.audit.tasks.{name}", "schedule": seconds, "options": {"expires": 2 * seconds}}
        for name, seconds in (
            ("sweep", 60.0),
            ("tend_reports", 3.0),
            ("seal_all", 60.0),
            ("seal_closed", 3.0),
            ("study_shoes", 20.0),
            ("send_activity", 6.0),
        )
    },
    # Its own queue and worker, so that sealing never waits behind a report.
    task_routes={"casino.audit.tasks.seal_*": {"queue": "sealing"}},
)
app.autodiscover_tasks()
