"""Find the header of a list, such as a house's staff, and tell which of its columns is which."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tables.sheets.grids import Grid, Row, quoted
from tables.sheets.hands import Unreadable
from tables.sheets.header import FORMATS, HEADER_WITHIN
from tables.sheets.headings import key_of

# Headings further right are named as not used.
_COLUMNS_WITHIN = 256
_NUMBERED = re.compile(r"\d+$")
# What a worksheet of each list is called, in a workbook that holds several.
_WORKSHEETS = {
    "tables": re.compile("table"),
    "staff": re.compile("staff|employee|account|user"),
    "patrons": re.compile("patron|player|guest|customer|member"),
}


@dataclass(frozen=True)
class ListOf:
    """`headings` has each column with the other words for it. Of two for one column, the earlier word is taken.

    Each of `needs` is a required column, with those that may stand in for it. A column of `several` may come
    again with a number, as in "Card 2". Where a column of `replaces` is there, those under it are not used.
    """

    things: str
    headings: Mapping[str, tuple[str, ...]]
    needs: tuple[tuple[str, ...], ...]
    max_rows: int
    several: tuple[str, ...] = ()
    replaces: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def ranked(self) -> dict[str, tuple[str, int]]:
        return {
            key_of(word): (column, rank)
            for column, words in self.headings.items()
            for rank, word in reversed(list(enumerate((column, *words))))
        }

    @property
    def needs_in_words(self) -> str:
        names = " and ".join(each[0] for each in self.needs)
        return f"A sheet of {self.things} needs the column{'s' * (len(self.needs) > 1)} {names}."


class ListHeader(NamedTuple):
    """`places` has the indexes of each column that is read, and `missing` the required ones that it lacks."""

    grid: Grid
    row: int
    cells: list[str]
    places: dict[str, list[int]]
    missing: list[str]

    @property
    def worth(self) -> tuple[bool, int]:
        return not self.missing, len(self.places)


def with_numbers(*words: str) -> tuple[str, ...]:
    """Each word with the endings that a heading may give it, as in "card no" and "card ID"."""
    return tuple(f"{word} {ending}" for word in words for ending in ("number", "no", "num", "nr", "id"))


def find_list_header(grids: list[Grid], kind: ListOf) -> ListHeader:
    found: list[ListHeader] = []
    broken, blank = None, True
    for grid in grids:
        top: list[Row] = []
        try:
            top.extend(islice(grid.rows(), HEADER_WITHIN))
        except Unreadable as error:
            broken = broken or error  # perhaps only by this separator
        if top:
            blank = False
            found.append(_likeliest([_as_header(grid, row, kind) for row in top]))
    best = max(_of_one_worksheet(found, kind), key=lambda each: each.worth, default=None)
    if best is None or (best.missing and not best.places):
        what = "The file is empty" if blank else f"None of the first {HEADER_WITHIN} rows is a header"
        raise broken or Unreadable(f"{what}. {kind.needs_in_words} It may be {FORMATS}.")
    if best.missing:
        raise Unreadable(
            f"Row {best.row} looks like the header, but has no column {' or '.join(best.missing)}. "
            + kind.needs_in_words
        )
    for column, indexes in best.places.items():
        if len(indexes) > 1 and column not in kind.several:
            raise Unreadable(
                f"Row {best.row}: columns {indexes[0] + 1} and {indexes[1] + 1} are both headed as {column}. "
                "Rename or delete one."
            )
    return best


def _likeliest(rows: list[ListHeader]) -> ListHeader:
    """The row that names the most columns, since a title may name one too. But a fuller header further down
    must not make titles of the entries above it."""
    best = max(rows, key=lambda each: each.worth)
    earlier = (each for each in rows if each.row < best.row - 1 and not each.missing and len(each.places) > 1)
    return next(earlier, best)


def _as_header(grid: Grid, row: Row, kind: ListOf) -> ListHeader:
    cells = row.filled_down()
    by_rank: dict[str, dict[int, list[int]]] = {}
    for index, key in enumerate(map(key_of, cells[:_COLUMNS_WITHIN])):
        column, rank = kind.ranked.get(key) or kind.ranked.get(_NUMBERED.sub("", key)) or ("", 0)
        if key in kind.ranked or column in kind.several:
            # "Card" and "Card 2" go together, whichever word each has.
            rank = rank if key in kind.ranked else -1
            by_rank.setdefault(column, {}).setdefault(rank, []).append(index)
    places = {}
    for column, ranks in by_rank.items():
        numbered = ranks.pop(-1, [])
        places[column] = sorted(numbered + (ranks[min(ranks)] if ranks else []))
    for column in places.keys() & kind.replaces.keys():
        places = {name: at for name, at in places.items() if name not in kind.replaces[column]}
    missing = [each[0] for each in kind.needs if not places.keys() & each]
    return ListHeader(grid, row.number, cells, places, missing)


def _of_one_worksheet(headers: list[ListHeader], kind: ListOf) -> list[ListHeader]:
    """The staff's worksheet has names, as the patrons' has, so a worksheet's own name counts too."""
    full = [
        each
        for each in headers
        if each.grid.worksheet and not each.missing and each.grid.has_rows_below(each.row)
    ]
    fitting = [each for each in full if not _is_of_others(each.grid.worksheet or "", kind)] or full
    if len(fitting) > 1:
        one, other = (quoted(each.grid.worksheet or "") for each in fitting[:2])
        raise Unreadable(
            f"The worksheets {one} and {other} could both hold {kind.things}. "
            f"Put the {kind.things} on one worksheet, and hide the others."
        )
    return fitting or headers


def _is_of_others(worksheet: str, kind: ListOf) -> bool:
    named = {things for things, word in _WORKSHEETS.items() if word.search(worksheet.lower())}
    return bool(named) and kind.things not in named
