"""Recording play in one statement: the write is worked out from memory, and stored if that memory still holds.

It is the same code that runs under the table's lock, with the database out of its reach. So whatever needs a look-up,
and every refusal, is left to the locked way, and no kind of write has to say which way it can take.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NoReturn, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

from ledger import sql
from tables.actors import Actor
from tables.draw_queue import DrawQueue
from tables.errors import Refused
from tables.journal.locked_table import LockedTable, check_reach
from tables.rounds import cache

T = TypeVar("T")


class _NeedsDatabase(BaseException):
    """Not an `Exception`, which Django would take for a failed statement."""


class _Attempt:
    def __init__(self) -> None:
        self.writes: sql.Writes | None = None

    @contextmanager
    def resume(
        self, code: str, by: Actor, betting: Collection[str | None]
    ) -> Iterator[tuple[LockedTable, DrawQueue]]:
        """In the place of `lock_table`."""
        check_reach(code, by)
        known = None if self.writes else cache.take_table(code)
        if known is None:
            raise _NeedsDatabase
        locked, draws = known
        # The cards of a player who is kept on a minimum can change without a write at the table.
        if betting and locked.shift and locked.shift.kept:
            raise _NeedsDatabase
        locked.resume(by, betting)
        draws.begin()
        yield locked, draws
        self.writes = locked.finish()


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)
current = _attempt.get


def work_out(write: Callable[[], T]) -> tuple[T, sql.Writes] | None:
    """What a write of play would give, and the statement that makes it so.

    Nothing is stored, and the result must be shown to nobody, unless `run` of that statement says so.
    """
    attempt, database = _Attempt(), connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()  # or the statements that set a new one up would be stopped too
    token = _attempt.set(attempt)
    try:
        with database.execute_wrapper(_stop):
            result = write()
    except (_NeedsDatabase, Refused):
        return None
    finally:
        _attempt.reset(token)
    return (result, attempt.writes) if attempt.writes else None


def _stop(*statement: object) -> NoReturn:
    raise _NeedsDatabase
