"""Prepared statements for the few queries that run for every card or round. Everything else uses the ORM."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

# psycopg's own reader is in C, and Django's is not. The connection's zone is UTC, so both give the same.
_MOMENT = psycopg.adapters.types["timestamptz"].oid
_READ_MOMENT: Any = psycopg.adapters.get_loader(_MOMENT, psycopg.pq.Format.TEXT)


def execute(statement: str, params: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Run one statement in Django's transaction, and give its rows."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    cursor = _cursor_for(database, statement)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    wrap(cursor).execute(statement, params)  # type: ignore[arg-type]
    rows: list[tuple[Any, ...]] = cursor.fetchall() if cursor.rownumber is not None else []
    return rows


def as_array(ids: Iterable[UUID]) -> str:
    """Ids for `= ANY(...)`. The planner cannot count rows in JSON, and would scan the table to join them."""
    return "{" + ",".join([each.hex for each in ids]) + "}"


def _cursor_for(database: BaseDatabaseWrapper, statement: str) -> Any:
    """One for each statement, since a cursor keeps the adapters it has worked out.

    Django's own cursors paste values into the text, so the server would plan it again each time.
    """
    cursors = vars(database).setdefault("prepared_cursors", {})
    cursor = cursors.get(statement)
    if cursor is None or cursor.connection is not database.connection:
        cursor = cursors[statement] = psycopg.Cursor(database.connection)
        cursor.adapters.register_loader(_MOMENT, _READ_MOMENT)
    return cursor


class Writes:
    """Data-modifying WITH clauses, gathered into one statement: a round trip costs more than most of them."""

    def __init__(self) -> None:
        self._clauses: list[str] = []
        self._params: dict[str, object] = {}

    def add(self, clauses: str, **params: object) -> None:
        self._clauses.append(clauses)
        self._params |= params

    def run(self) -> None:
        if self._clauses:
            execute(_joined(tuple(self._clauses)), self._params)


@cache
def _joined(clauses: tuple[str, ...]) -> str:
    return f"WITH {', '.join(clauses)} SELECT"
