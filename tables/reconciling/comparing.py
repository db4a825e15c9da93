"""Comparing the rows that the journal calls for with those that are stored: changed, missing and extra."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import le
from typing import Any

from django.db.models import Model

from tables.reconciling.faults import Fault
from tables.reconciling.stored import Row, stored

_PLACES = {"tables_record": "journal", "tables_finding": "findings"}
# A report can be read while these still hold a hidden card.
_NEVER_SHOWN = ("card", "burned", "seen", "view_json")
_LONGEST_SHOWN = 60


def compare(model: type[Model], expected: Iterable[Row], found: Iterable[Row]) -> Iterator[Fault]:
    """An expected row leaves out what the journal does not tell. If that is its key, it is matched by the rest.

    `found` are the rows that ought to be just those. An expected one that is not among them is looked up.
    """
    expected, found = list(expected), list(found)
    if len(expected) == len(found) and all(map(le, map(dict.items, expected), map(dict.items, found))):
        return  # They agree in the order given, as untouched rows mostly do.
    key = _key_of(model)
    left = {tuple(row[name] for name in key): row for row in found}
    keyless = []
    for row in expected:
        if key[0] not in row:
            keyless.append(row)
            continue
        kept = left.pop(tuple(row[name] for name in key), None) or _look_up(model, row)
        if kept != row:
            yield from difference(model, row, kept)
    # Of two rows that are alike, the later is the one too many.
    extra = [left[each] for each in sorted(left)]
    if keyless:
        keyless, extra = _without_matches(keyless, extra)
    for row in keyless:
        nearest = _nearest(row, extra)
        extra = [each for each in extra if each is not nearest]
        yield from difference(model, row, nearest)
    yield from (
        fault_of(model, row, "is stored, but no record of the journal calls for it.") for row in extra
    )


def difference(model: type[Model], expected: Row, kept: Row | None) -> Iterator[Fault]:
    if kept is None:
        yield fault_of(model, expected, "is in the journal, but its row is gone.")
    elif changed := _differing(expected, kept):
        told = (
            name
            if name in _NEVER_SHOWN
            else f"{name} is {_shown(kept[name])} and not {_shown(expected[name])}"
            for name in changed
        )
        yield fault_of(model, kept, f"differs from the journal: {'; '.join(told)}.")


def fault_of(model: type[Model], row: Row, what: str) -> Fault:
    meta = model._meta
    key = " ".join(str(row[name]) for name in _key_of(model) if name in row) or None
    # Without its key, a row is told by its first few columns.
    labels = [name for name in ("code", "number", "name") if name in row and name not in _key_of(model)]
    label = ", ".join(f"{name} {_shown(row[name])}" for name in (labels[:1] if key else list(row)[:4]))
    named = " ".join(filter(None, (str(meta.verbose_name), key, label and f"({label})")))
    place = "ledger" if meta.app_label == "ledger" else _PLACES.get(meta.db_table, "result")
    return Fault(place, f"The {named} {what}", meta.db_table, key)


@cache
def _key_of(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.pk_fields]


def _look_up(model: type[Model], row: Row) -> Row | None:
    rows = stored(model._default_manager.filter(**{name: row[name] for name in _key_of(model)}))
    return rows[0] if rows else None


def _without_matches(expected: Sequence[Row], kept: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """What is left of both once the rows that agree in every expected column are paired off."""
    wanted: dict[tuple[str, ...], dict[tuple[Any, ...], list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in expected:
        wanted[tuple(row)][tuple(row.values())].append(row)
    extra = []
    for row in kept:
        alike = (rows.get(tuple(row[name] for name in names)) for names, rows in wanted.items())
        if match := next(filter(None, alike), None):
            match.pop()
        else:
            extra.append(row)
    return [row for rows in wanted.values() for same in rows.values() for row in same], extra


def _nearest(expected: Row, kept: Sequence[Row]) -> Row | None:
    return min(kept, key=lambda row: len(_differing(expected, row)), default=None)


def _differing(expected: Row, kept: Row) -> list[str]:
    return [name for name, value in expected.items() if kept[name] != value]


def _shown(value: object) -> str:
    text = "empty" if value is None else f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}..."
