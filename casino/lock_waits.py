"""How long a request waits for a lock in the database, and how it waits without keeping a thread.

Pitbook's web server lets a request wait for an instant. If that is not enough, it rolls the request back and runs
it again from the start, until `LONGEST_SECONDS` have passed. So a request must be safe to run twice: what it does
outside its one transaction goes through `remembered`. Commands and workers wait for as long as it takes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.http import HttpRequest
from psycopg.errors import LockNotAvailable

T = TypeVar("T")

LONGEST_SECONDS = 3

# What the web server adds to a request's environ: whether it would run the request again, and what earlier runs did.
MAY_RUN_AGAIN = "pitbook.may_run_again"
REMEMBERED = "pitbook.remembered"


class RunAgain(BaseException):
    """Not an `Exception`, so that it reaches the web server without being answered, counted or logged."""


def limit(database: BaseDatabaseWrapper, seconds: float) -> None:
    """Set how long a connection waits for a lock. Call it before the database connects. The first limit stands."""
    vars(database).setdefault("lock_timeout", seconds)


@receiver(connection_created)
def _set_limit(connection: BaseDatabaseWrapper, **_: Any) -> None:
    # Not an option of the connection, which a pooler such as PgBouncer would refuse.
    if seconds := vars(connection).get("lock_timeout"):
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = %s", [f"{seconds}s"])


@contextmanager
def patiently() -> Iterator[None]:
    """A transaction that waits for its locks as a command does, for what a request must not leave undone."""
    with transaction.atomic(), connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout TO DEFAULT")
        yield


def is_timeout(error: BaseException | None) -> bool:
    return error is not None and isinstance(error.__cause__, LockNotAvailable)


def run_again_after(error: BaseException | None, request: HttpRequest) -> None:
    """Raise `RunAgain` if the error is a lock's timeout, and the request has not yet waited long enough."""
    if is_timeout(error) and request.META.get(MAY_RUN_AGAIN):
        raise RunAgain


def remembered(request: HttpRequest, name: str, work: Callable[[], T]) -> T:
    """Do the work once, however often the request is run."""
    done: dict[str, T] = request.META.setdefault(REMEMBERED, {})
    if name not in done:
        done[name] = work()
    return done[name]
