"""Prepared statements for the few queries that run for every card or round. Everything else uses the ORM."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

# The condition that a statement's checks have passed. See `Writes.only_if`.
CHECKED = "true /* checked */"

# psycopg's own reader is in C, and Django's is not. The connection's zone is UTC, so both give the same.
_MOMENT = psycopg.adapters.types["timestamptz"].oid
_READ_MOMENT: Any = psycopg.adapters.get_loader(_MOMENT, psycopg.pq.Format.TEXT)


def execute(statement: str, params: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Run one statement in Django's transaction, and give its rows."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    cursor, (text, names) = _cursor_for(database, statement), _numbered(statement)
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    wrap(cursor).execute(text, [params[name] for name in names])  # type: ignore[misc]
    rows: list[tuple[Any, ...]] = cursor.fetchall() if cursor.rownumber is not None else []
    return rows


def as_array(ids: Iterable[UUID]) -> str:
    """Ids for `= ANY(...)`. The planner cannot count rows in JSON, and would scan the table to join them."""
    return "{" + ",".join([each.hex for each in ids]) + "}"


@cache
def _numbered(statement: str) -> tuple[str, list[str]]:
    """With `$1` for each `%(name)s`, and the names. psycopg would work this out anew each time for a long one."""
    names = list(dict.fromkeys(re.findall(r"%\((\w+)\)s", statement)))
    return statement % {name: f"${number}" for number, name in enumerate(names, 1)}, names


def _cursor_for(database: BaseDatabaseWrapper, statement: str) -> Any:
    """One for each statement, since a cursor keeps the adapters it has worked out.

    Django's own cursors paste values into the text, so the server would plan it again each time.
    """
    cursors = vars(database).setdefault("prepared_cursors", {})
    cursor = cursors.get(statement)
    if cursor is None or cursor.connection is not database.connection:
        cursor = cursors[statement] = psycopg.RawCursor(database.connection)
        cursor.adapters.register_loader(_MOMENT, _READ_MOMENT)
    return cursor


class Writes:
    """Data-modifying WITH clauses, gathered into one statement: a round trip costs more than most of them."""

    def __init__(self) -> None:
        self._checks: list[str] = []
        self._clauses: list[str] = []
        self._params: dict[str, object] = {}

    def add(self, clauses: str, **params: object) -> None:
        self._clauses.append(clauses)
        self._params |= params

    def only_if(self, check: str, **params: object) -> None:
        """Write nothing unless this query gives a row. It runs only if the checks before it did."""
        self._checks.append(check)
        self._params |= params

    def run(self) -> bool:
        """False if a check failed."""
        if not (self._checks or self._clauses):
            return True
        return bool(execute(_joined(tuple(self._checks), tuple(self._clauses)), self._params))


@cache
def _joined(checks: tuple[str, ...], clauses: tuple[str, ...]) -> str:
    if checks and not all(CHECKED in each for each in (*checks, *clauses)):
        raise ValueError("A statement with checks needs CHECKED in each of its parts.")
    parts, passed = [], "true"
    for number, check in enumerate(checks):
        parts.append(f"check_{number} AS ({check.replace(CHECKED, passed)})")
        passed = f"EXISTS (TABLE check_{number})"
    parts += (each.replace(CHECKED, passed) for each in clauses)
    return f"WITH {', '.join(parts)} SELECT WHERE {passed}"
