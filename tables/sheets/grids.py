"""The rows of text that a CSV file or a worksheet is read into, and the limits on their size."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tables.values.text import printable

MAX_BYTES = 512 * 2**20
MAX_ROWS = 2_000_000
MAX_ROW_LENGTH = 100_000
MAX_CELL_LENGTH = 10_000

# What a workbook's reader puts in place of a formula that has no result.
UNCALCULATED = "#UNCALCULATED!"
_ERROR = re.compile(rf"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|CALC!)|Err:\d{{3}}|{UNCALCULATED}")


class Row(NamedTuple):
    """`merged` has the first column, the last column and the text of each merged range that the row is in."""

    number: int
    cells: list[str]
    merged: Sequence[tuple[int, int, str]] = ()

    def filled_down(self) -> list[str]:
        """The cells, with the text of each merged range in its first column."""
        if not self.merged:
            return self.cells
        cells = self.cells.copy()
        for first, _, text in self.merged:
            cells += [""] * (first + 1 - len(cells))
            cells[first] = cells[first] or text
        return cells

    def filled(self, width: int) -> list[str]:
        """The first `width` cells, with the text of each merged range in all its columns."""
        cells = (self.filled_down() + [""] * width)[:width]
        for first, last, text in self.merged:
            covered = cells[first + 1 : last + 1]
            # A spreadsheet can keep the values that a merge covers, and those are not overwritten.
            if not any(covered):
                cells[first + 1 : last + 1] = [text] * len(covered)
        return cells


class Grid(NamedTuple):
    """One worksheet, or a text file parted by one separator. `rows` starts again at each call, numbers
    rows as a spreadsheet does, and leaves out the blank ones. `done` is the share read so far."""

    rows: Callable[[], Iterator[Row]]
    done: Callable[[], float]
    worksheet: str | None = None
    from_1904: bool = False  # whether its serial numbers count days from 1904

    def has_rows_below(self, number: int) -> bool:
        return any(row.number > number for row in self.rows())


def is_error(text: str) -> bool:
    """Whether a cell holds a spreadsheet's error, such as #REF!, or a formula without a result."""
    return bool(_ERROR.fullmatch(text))


def quoted(text: str) -> str:
    """A cell's text, short and harmless enough for a message."""
    shown = printable(text[:40])
    return f'"{shown}{"..." if len(text) > 40 else ""}"'
