"""Fit a table's columns across a PDF page: their widths, the size of type, and parts if it is too wide.

A figure is never wrapped or cut.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zoneinfo import ZoneInfo

from casino.audit.reports.cell_text import FIGURES, cell_text, total_text
from casino.audit.reports.documents import Section
from casino.audit.reports.downloads.pdf_text import BOLD, REGULAR, printable, width

SIZES = (8.5, 8, 7.5, 7)
# In multiples of the type's size.
PAD, LEAST_TEXT, LEAST_LONG_TEXT = 0.5, 10, 20


@dataclass
class _Column:
    """`least` and `best` are widths in multiples of the type's size."""

    heading: str
    cells: list[str]
    right: bool
    least: float
    best: float


class Band:
    """Columns that fit across one page, in the largest of `sizes` that allows it. `widths` are in points."""

    def __init__(self, columns: list[_Column], room: float, sizes: Sequence[float]) -> None:
        self.columns = columns
        least = sum(each.least for each in columns)
        self.size = next((size for size in sizes if least * size <= room), sizes[-1])
        # A hair wider, or rounding would wrap the very text that a column was measured by.
        self.widths = [each * self.size + 0.001 for each in _widths(columns, room / self.size)]

    def indents(self) -> Iterator[float]:
        """Text that follows a figure would read as part of it, so it takes its spare room on the left."""
        yield 0
        for (before, column), across in zip(pairwise(self.columns), self.widths[1:], strict=True):
            spare = across - column.best * self.size - 0.001
            yield max(0, min(spare, 2 * self.size)) if before.right and not column.right else 0


def bands_of(section: Section, room: float, zone: ZoneInfo) -> list[Band]:
    columns = [_measured(section, index, zone) for index in range(len(section.columns))]
    if len(_grouped(columns, room / SIZES[-1])) == 1:
        return [Band(columns, room, SIZES)]
    # Rows are numbered, since the first columns need not tell them apart.
    numbers = [str(number) for number in range(1, len(section.rows) + 1)] + [""] * bool(section.total)
    least = max(2.0, width(str(len(section.rows)), BOLD, 1)) + 2 * PAD
    groups = _grouped([_Column("Row", numbers, True, least, least), *columns], room / SIZES[1], keys=3)
    return [Band(group, room, SIZES[1:]) for group in groups]


def _measured(section: Section, index: int, zone: ZoneInfo) -> _Column:
    kind, heading = section.columns[index].kind, printable(section.columns[index].heading)
    cells = [printable(cell_text(row[index], kind, zone)) for row in section.rows]
    widths = [width(line, REGULAR, 1) for cell in set(cells) for line in cell.split("\n")]
    if section.total:
        cells.append(printable(total_text(section.total[index], kind, zone)))
        widths.append(width(cells[-1].replace("\n", " "), BOLD, 1))
    widest = max(widths)
    least = min(widest, {"text": LEAST_TEXT, "long_text": LEAST_LONG_TEXT}.get(kind, widest))
    words = [width(word, BOLD, 1) for word in heading.split()]
    least = max([least, sum(words) / 2.5, *words])
    best = max(least, widest, width(" ".join(heading.split()), BOLD, 1))
    return _Column(heading, cells, kind in FIGURES, least + 2 * PAD, best + 2 * PAD)


def _grouped(columns: list[_Column], room: float, keys: int = 0) -> list[list[_Column]]:
    """Columns in groups that each fit across a page. The first `keys` are repeated in every group."""
    repeated = columns[:1] + [each for each in columns[1:keys] if not each.right] if keys else []
    rest = [each for each in columns if all(each is not key for key in repeated)]
    room -= sum(each.least for each in repeated)
    needed = sum(each.least for each in rest)
    share = needed / -(-needed // room)
    bands: list[list[_Column]] = [[]]
    used = 0.0
    for column in rest:
        if bands[-1] and (used + column.least > room or used >= share):
            bands.append([])
            used = 0
        bands[-1].append(column)
        used += column.least
    return [repeated + band for band in bands]


def _widths(columns: Sequence[_Column], room: float) -> list[float]:
    """Spare room goes first to the columns that need little of it to stop wrapping."""
    widths = [each.least for each in columns]
    spare = room - sum(widths)
    wanting = sorted(range(len(columns)), key=lambda index: columns[index].best - columns[index].least)
    for done, index in enumerate(wanting):
        given = min(columns[index].best - columns[index].least, spare / (len(columns) - done))
        widths[index] += given
        spare -= given
    # A narrow table is not stretched across the page: the eye would lose its row.
    return [each + min(spare / len(columns), 6) for each in widths]
