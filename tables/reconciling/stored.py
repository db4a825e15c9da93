"""Reading stored rows as dicts, by the names of their columns. They travel in binary, which costs both ends least."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import repeat
from typing import Any
from uuid import UUID

import psycopg
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Model, QuerySet

from ledger import sql
from tables.models.rows import columns

Row = dict[str, Any]


def stored(rows: QuerySet[Any]) -> list[Row]:
    return _as_dicts(rows.model, selected(rows))


def stored_with(model: type[Model], column: str, ids: Iterable[UUID]) -> list[Row]:
    """Those with one of these ids in the column. The ORM would cost more than the query."""
    if not (ids := list(ids)):
        return []
    # Shown hundreds of ids, the planner weighs each one, and may then read the whole table.
    wanted = "%(ids)s::uuid[]" if len(ids) == 1 else "ARRAY(SELECT unnest(%(ids)s::uuid[]))"
    query = f"SELECT {columns(model, 'each')} FROM {model._meta.db_table} each WHERE {column} = ANY({wanted})"
    return _as_dicts(model, fetch(query, {"ids": sql.as_array(ids)}))


def selected(rows: QuerySet[Any]) -> list[tuple[Any, ...]]:
    try:
        query, params = rows.query.sql_with_params()
    except EmptyResultSet:
        return []
    # With the values in its text, as Django sends it: which index serves can depend on them.
    return fetch(connection.ops.compose_sql(query, params))  # type: ignore[attr-defined]


def fetch(statement: str, params: Mapping[str, object] | None = None) -> list[tuple[Any, ...]]:
    connection.ensure_connection()
    with psycopg.Cursor(connection.connection) as cursor:
        cursor.format = psycopg.pq.Format.BINARY
        wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
        wrap(cursor).execute(statement, params)  # type: ignore[arg-type]
        return cursor.fetchall()


def _as_dicts(model: type[Model], rows: list[tuple[Any, ...]]) -> list[Row]:
    return list(map(dict, map(zip, repeat(_names(model)), rows)))


@cache
def _names(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]
