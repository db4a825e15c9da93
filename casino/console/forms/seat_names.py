"""Forms with fields for each seat name them by its number, as in `3-bet` and `3-rider1-bet`."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from django import forms

T = TypeVar("T")


def under(start: int | str, named: Mapping[str, T]) -> dict[str, T]:
    return {f"{start}-{name}": value for name, value in named.items()}


def within(start: int | str, named: Mapping[str, T]) -> dict[str, T]:
    """The opposite of `under`."""
    prefix = f"{start}-"
    return {name.removeprefix(prefix): value for name, value in named.items() if name.startswith(prefix)}


def label_at_seat(name: str, label: str) -> str:
    """A field's label for a message, where nothing else says whose it is."""
    *whose, last = name.split("-")
    if len(whose) == 2 and last != "bet":
        label = f"rider {whose[1].removeprefix('rider')}, {label}"
    return f"Seat {whose[0]}, {label.lower()}" if whose else label


def any_used(fields: Iterable[forms.BoundField]) -> bool:
    return any(field.value() or field.errors for field in fields)
