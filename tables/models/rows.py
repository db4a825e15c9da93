"""Reading and writing a model's rows in hand-written SQL, with the columns taken from the model."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.base import ModelState

from ledger import sql

Model = TypeVar("Model", bound=models.Model)


@cache
def _fields(model: type[models.Model]) -> dict[str, "models.Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _json_places(model: type[models.Model]) -> list[int]:
    return [
        place
        for place, field in enumerate(model._meta.concrete_fields)
        if isinstance(field, models.JSONField)
    ]


def columns(model: type[models.Model], alias: str) -> str:
    """A select list that `take` reads back."""
    return ", ".join(f'{alias}."{name}"' for name in _fields(model))


def take(model: type[Model], row: Iterator[Any]) -> Model | None:
    """The instance in the next columns of a row, or None where an outer join found nothing."""
    names = _fields(model)
    values = list(islice(row, len(names)))
    if values[0] is None:
        return None
    for place in _json_places(model):
        if values[place] is not None:
            values[place] = msgspec.json.decode(values[place])
    return bare(model, dict(zip(names, values, strict=True)))


def bare(model: type[Model], values: Mapping[str, object]) -> Model:
    """A stored instance with these columns and no others. `Model.__init__` costs as much as the engine does."""
    instance = model.__new__(model)
    instance._state = ModelState()
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    vars(instance).update(values)
    return instance


def copy_of(instance: Model, **related: models.Model) -> Model:
    """With the rows that it points to, or these in their place, so that they need no look-up."""
    copy = bare(type(instance), {name: value for name, value in vars(instance).items() if name != "_state"})
    copy._state.fields_cache.update(instance._state.fields_cache, **related)
    return copy


def with_defaults(model: type[models.Model], values: Mapping[str, object]) -> dict[str, Any]:
    """A new row's columns: these, and the default of every other field."""
    row, fields = dict(values), _fields(model)
    if len(row) < len(fields):
        row.update({name: fields[name].get_default() for name in fields.keys() - row.keys()})
    return row


def insert(
    model: type[models.Model], parameter: str, *, or_update: bool = False, apart: str | None = None
) -> str:
    """A statement that stores the rows which `as_json` put in this parameter, or `with_column_apart`."""
    table = model._meta.db_table
    rows, values = f"json_populate_recordset(NULL::{table}, %({parameter})s::json)", "*"
    if apart:
        rows = f"ROWS FROM ({rows}, string_to_table(%({parameter}_apart)s, chr(10)))"
        values = ", ".join(
            "coalesce(string_to_table, '')" if name == apart else f'"{name}"' for name in _fields(model)
        )
        table += f""" ({", ".join(f'"{name}"' for name in _fields(model))})"""
    statement = f"INSERT INTO {table} SELECT {values} FROM {rows} WHERE {sql.CHECKED}"
    if not or_update:
        return statement
    key = [name for name, field in _fields(model).items() if field in model._meta.pk_fields]
    changes = ", ".join(f'"{name}" = excluded."{name}"' for name in _fields(model) if name not in key)
    return f"{statement} ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}"


def insert_numbered(model: type[models.Model], parameter: str) -> str:
    """The same for rows without their `id`, which the database gives in their order."""
    table, names = model._meta.db_table, ", ".join(f'"{name}"' for name in _fields(model) if name != "id")
    rows = f"json_populate_recordset(NULL::{table}, %({parameter})s::json)"
    return f"INSERT INTO {table} ({names}) SELECT {names} FROM {rows}"


def values_of(instances: Iterable[models.Model]) -> list[dict[str, Any]]:
    return [{name: instance.__dict__[name] for name in _fields(type(instance))} for instance in instances]


def as_json(rows: object) -> str:
    """Rows for `json_populate_recordset`: one parameter holds any number of them."""
    return _ENCODER.encode(rows).decode()


def with_column_apart(parameter: str, rows: list[dict[str, Any]], apart: str) -> dict[str, str]:
    """For a column that holds a line of JSON. Among the others it would be escaped, and then parsed twice."""
    lines = "\n".join([row.pop(apart) for row in rows])
    return {parameter: as_json(rows), f"{parameter}_apart": lines}


@lru_cache(maxsize=8192, typed=True)
def _plain(value: object) -> int | str:
    # In a column an amount is its cents, not the decimal string that the codec would write.
    return int(value) if isinstance(value, int) else str.__str__(value)


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)
