"""The rows of text that a CSV file or a worksheet is read into, and the limits on their size."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tables.values.text import printable

MAX_BYTES = 512 * 2**20
MAX_ROWS = 2_000_000
MAX_ROW_LENGTH = 100_000
MAX_CELL_LENGTH = 10_000


class Row(NamedTuple):
    """`merged` has the column and text of each cell that is merged with one in an earlier row."""

    number: int
    cells: list[str]
    merged: Sequence[tuple[int, str]] = ()

    def filled(self) -> list[str]:
        """The cells, with the text of the merged ones written in."""
        if not self.merged:
            return self.cells
        cells = self.cells.copy()
        for column, text in self.merged:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = cells[column] or text
        return cells


class Grid(NamedTuple):
    """One worksheet, or a text file parted by one separator. `rows` starts again at each call, numbers
    rows as a spreadsheet does, and leaves out the blank ones. `done` is the share read so far."""

    rows: Callable[[], Iterator[Row]]
    done: Callable[[], float]
    worksheet: str | None = None
    from_1904: bool = False  # whether its serial numbers count days from 1904


def quoted(text: str) -> str:
    """A cell's text, short and harmless enough for a message."""
    shown = printable(text[:40])
    return f'"{shown}{"..." if len(text) > 40 else ""}"'
