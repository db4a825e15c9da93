"""Queue a Celery task, and keep two workers from doing the same job."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from casino.celery import app

log = logging.getLogger(__name__)


def enqueue(task: str, *args: object) -> None:
    """Queue one of `casino.audit.tasks` once the transaction commits. If the broker is away, the sweep will."""

    def send() -> None:
        try:
            app.send_task(f"casino.audit.tasks.{task}", args)
        except Exception as error:  # each transport has errors of its own
            log.warning("Could not queue %s: %s", task, type(error).__name__)

    transaction.on_commit(send)


@contextmanager
def only_worker(job: int) -> Iterator[bool]:
    """Whether no other worker has this job. The lock is the connection's, so a killed worker lets go of it."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [job])
        [mine] = cursor.fetchone()
    try:
        yield mine
    finally:
        if mine and connection.is_usable():
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [job])
