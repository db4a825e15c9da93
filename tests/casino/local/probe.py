"""A task for tests to queue. A worker loads it when CELERY_CONFIG_MODULE names this module."""

from pathlib import Path

from celery import shared_task


@shared_task
def leave_mark(path):
    Path(path).touch()
