"""Rows of text, whatever kind of file they came from, and the limits on them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tables.blackjack.text import printable

MAX_BYTES = 512 * 2**20
MAX_ROWS = 2_000_000
MAX_ROW_LENGTH = 100_000
MAX_CELL_LENGTH = 10_000

Row = tuple[int, list[str]]


class Grid(NamedTuple):
    """One worksheet, or a text file parted by one separator. `rows` starts again at each call, numbers
    rows as a spreadsheet does, and leaves out the blank ones. `done` is the share read so far, and
    `merged_up(row, column)` says whether a cell is merged with the one above it."""

    rows: Callable[[], Iterator[Row]]
    done: Callable[[], float]
    worksheet: str | None = None
    merged_up: Callable[[int, int], bool] = lambda row, column: False


def quoted(text: str) -> str:
    """A cell's text, short and harmless enough for a message."""
    shown = printable(text[:40])
    return f'"{shown}{"..." if len(text) > 40 else ""}"'
