"""Reading stored rows as dicts, by the names of their columns. They travel as JSON, which is the fastest to read."""

from collections.abc import Iterable
from datetime import date, datetime, time
from functools import cache
from typing import Any, TypedDict
from uuid import UUID

import msgspec
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Model, QuerySet

from ledger import sql

Row = dict[str, Any]

_TYPES = {"UUIDField": UUID, "DateTimeField": datetime, "DateField": date, "TimeField": time}
_AS_JSON = "SELECT coalesce(json_agg(each), '[]')::text FROM ({}) each"


def stored(rows: QuerySet[Any]) -> list[Row]:
    try:
        query, params = rows.query.sql_with_params()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(_AS_JSON.format(query), params)
        model: type[Model] = rows.model
        return _decoder(model).decode(cursor.fetchone()[0])


def stored_with(model: type[Model], column: str, ids: Iterable[UUID]) -> list[Row]:
    """Those with one of these ids in the column. For hundreds of ids the ORM would cost more than the query."""
    query = f"SELECT * FROM {model._meta.db_table} WHERE {column} = ANY(%(ids)s::uuid[])"
    [(found,)] = sql.execute(_AS_JSON.format(query), {"ids": sql.as_array(ids)})
    return _decoder(model).decode(found)


@cache
def _decoder(model: type[Model]) -> msgspec.json.Decoder[list[Row]]:
    columns: dict[str, Any] = {}
    for field in model._meta.concrete_fields:
        kind = _TYPES.get(getattr(field, "target_field", field).get_internal_type())
        columns[field.attname] = kind | None if kind else Any
    return msgspec.json.Decoder(list[TypedDict("Columns", columns)])  # type: ignore[misc, operator]
