"""A report laid out as titled tables, from which its CSV, xlsx, PDF and console page are all drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

# `money` cells are cents, `number` ones int or Decimal, and `percent` ones a Decimal such as 14.2.
# None is a figure that is not known yet or does not apply.
Cell = str | int | Decimal | date | datetime | None
ColumnKind = Literal["text", "long_text", "number", "money", "percent", "date", "time"]


@dataclass(frozen=True)
class Column:
    heading: str
    kind: ColumnKind = "text"


@dataclass(frozen=True)
class Section:
    """One table. `empty` is said in its place when it has no rows, and `note` under its title."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] | None = None
    note: str = ""
    empty: str = "None."


@dataclass(frozen=True)
class Document:
    """`finality` says how final the figures are: preliminary, counted or signed off.

    `flat` is for a report that another program reads in: its CSV is this one table and nothing else, in ASCII.
    """

    title: str
    sections: Sequence[Section]
    finality: str | None = None
    notes: Sequence[str] = ()
    flat: Section | None = None
