"""The first rows under a header, which show what a column holds where its heading leaves a doubt."""

from collections.abc import Callable
from typing import TypeVar

from tables.sheets.amounts import read_net
from tables.sheets.card_notation import MAX_CARDS
from tables.sheets.grids import MAX_CELL_LENGTH, Row
from tables.sheets.notation import NOTHING
from tables.values.money import Cents

T = TypeVar("T")


class Sample:
    """`spans` has the columns of each merged heading, by the first of them."""

    def __init__(self, header: Row, below: list[Row]) -> None:
        self.below = below
        self.spans = {
            first: range(first, min(last, first + MAX_CARDS) + 1) for first, last, _ in header.merged
        }

    def cells(self, index: int) -> list[str]:
        span = self.spans.get(index, range(index, index + 1))
        texts = (" ".join(filter(None, row.cells[span.start : span.stop])) for row in self.below)
        return [text[:MAX_CELL_LENGTH] for text in texts if text.lower() not in NOTHING]

    def mostly(self, read: Callable[[str], object], index: int) -> bool:
        cells = self.cells(index)
        return len(readable(read, cells)) * 2 > len(cells)


def readable(read: Callable[[str], T], cells: list[str]) -> list[T]:
    """What those of the cells say that can be read so."""
    found = []
    for cell in cells:
        try:
            found.append(read(cell))
        except ValueError:
            continue
    return found


def as_amount(text: str) -> Cents:
    return read_net(text, ".")
