"""Queue a Celery task, and keep two workers from doing the same job."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from casino.celery import app

log = logging.getLogger(__name__)


def enqueue(task: str, *args: object, expires: float | None = None) -> None:
    """Queue one of `casino.audit.tasks` once the transaction commits. If the broker is away, beat will."""

    def send() -> None:
        try:
            app.send_task(f"casino.audit.tasks.{task}", args, expires=expires)
        except Exception as error:  # each transport has errors of its own
            log.warning("Could not queue %s: %s", task, type(error).__name__)

    transaction.on_commit(send)


def job_named(*words: object) -> int:
    """The number of a job that has none of its own."""
    return int.from_bytes(hashlib.blake2b(repr(words).encode(), digest_size=8).digest(), signed=True)


@contextmanager
def one_at_a_time(job: int) -> Iterator[None]:
    """A transaction that begins once every other with this job has ended."""
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [job])
        yield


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
