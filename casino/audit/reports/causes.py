"""What a cell of a report leads to on screen. A download has only the cell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

from casino.audit.reports.documents import Cell


@dataclass(frozen=True)
class PageOf:
    """A page of the console, by its name. `key` is what its address holds, such as an account's code."""

    name: str
    key: object = None
    filters: Mapping[str, object] = field(default_factory=dict)
    # Whether the page is also narrowed to the report's days and table.
    within_report: bool = False


@dataclass(frozen=True)
class SectionOf:
    """Another table of the same report, by its title."""

    title: str


# An id leads to whatever has it: a shift, a round, a finding, a slip, a marker, an exchange or a ledger entry.
Cause = UUID | PageOf | SectionOf


@dataclass(frozen=True)
class Link:
    cell: Cell
    cause: Cause | None


class Row(list[Cell]):
    """A row of a section, in which some cells are given as a `Link`. `causes` has them by their place."""

    def __init__(self, *cells: Cell | Link) -> None:
        super().__init__(each.cell if isinstance(each, Link) else each for each in cells)
        self.causes = {
            place: each.cause for place, each in enumerate(cells) if isinstance(each, Link) and each.cause
        }


def search(name: str, key: object = None, **filters: object) -> PageOf:
    """A page that lists things, narrowed to the report's days and table, and by these filters."""
    return PageOf(name, key, filters, within_report=True)


def day_link(day: date | None) -> Link:
    return Link(day, PageOf("day", day) if day else None)


def rounds_of(shift: UUID) -> PageOf:
    return PageOf("rounds", filters={"shift": shift})
