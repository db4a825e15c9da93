"""A section as a table on pages. A figure is never wrapped or cut.

ReportLab's own tables cannot split columns over pages, and its paragraphs read text as markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from zoneinfo import ZoneInfo

from casino.audit.reports.cell_text import FIGURES, cell_text, total_text
from casino.audit.reports.documents import Section
from casino.audit.reports.downloads.cover import ACCENT, INK, MUTED, RULE, TINT
from casino.audit.reports.downloads.lettering import BOLD, REGULAR, printable, shortened, width, wrap
from casino.audit.reports.downloads.pages import FOOT, LEADING, MARGIN, TOP, Pages

SIZES = (8.5, 8, 7.5, 7)
# In multiples of the type's size.
PAD, LEAST_TEXT, LEAST_LONG_TEXT = 0.5, 10, 20
ROW_PAD = 2.2


@dataclass
class _Column:
    """`least` and `best` are widths in multiples of the type's size."""

    heading: str
    cells: list[str]
    right: bool
    least: float
    best: float


def draw_section(pages: Pages, section: Section, zone: ZoneInfo) -> None:
    if not section.rows:
        pages.keep_together(60)
        _title(pages, section)
        pages.paragraph(section.empty, 9)
        return
    columns = [_measured(section, index, zone) for index in range(len(section.columns))]
    bands = _bands(columns, pages.room / SIZES[-1])
    if len(bands) > 1:
        # Rows are numbered, since the first columns need not tell them apart.
        numbers = [str(number) for number in range(1, len(section.rows) + 1)] + [""] * bool(section.total)
        least = max(2.0, width(str(len(section.rows)), BOLD, 1)) + 2 * PAD
        bands = _bands([_Column("Row", numbers, True, least, least), *columns], pages.room / SIZES[1], keys=3)
    for number, band in enumerate(bands, 1):
        part = f", part {number} of {len(bands)}" if len(bands) > 1 else ""
        table = _Table(pages, band, section.title + part, SIZES[1:] if part else SIZES)
        pages.keep_together(48 + table.opening_height)
        if number == 1:
            _title(pages, section, part)
        else:
            pages.y += 12
            pages.paragraph(table.title, 9.5, BOLD, ACCENT)
            pages.y += 3
        table.draw(with_total=bool(section.total))


def _title(pages: Pages, section: Section, part: str = "") -> None:
    pages.y += 14 if pages.y > TOP else 0
    pages.page.bookmarks.append(section.title)
    pages.paragraph(section.title + part, 12, BOLD, ACCENT)
    if section.note:
        pages.paragraph(section.note, 8.5, colour=MUTED)
    pages.y += 4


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


def _bands(columns: list[_Column], room: float, keys: int = 0) -> list[list[_Column]]:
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


class _Table:
    def __init__(self, pages: Pages, columns: list[_Column], title: str, sizes: Sequence[float]) -> None:
        self.pages, self.columns, self.title = pages, columns, title
        least = sum(each.least for each in columns)
        self.size = next((size for size in sizes if least * size <= pages.room), sizes[-1])
        self.widths = [each * self.size for each in _widths(columns, pages.room / self.size)]
        self.indents = [0.0] * len(columns)
        self._part_text_from_figures()
        self.across, self.leading = sum(self.widths), self.size * LEADING
        self.heading = self._wrapped([each.heading for each in columns], BOLD)
        self.rows = list(zip(*(each.cells for each in columns), strict=True))
        # What fits on a page under the title and the heading.
        self.tallest = pages.height - TOP - FOOT - 20 - self._height(self.heading)
        first = sum(self._height(self._wrapped(row, REGULAR)) for row in self.rows[:3])
        self.opening_height = self._height(self.heading) + min(first, 120)

    def draw(self, *, with_total: bool) -> None:
        pages, rows = self.pages, self.rows[:-1] if with_total else self.rows
        total = self._wrapped(self.rows[-1], BOLD) if with_total else None
        self._draw_heading()
        for number, row in enumerate(rows, 1):
            # A total is never alone on its page.
            self._draw_row(
                self._wrapped(row, REGULAR), self._height(total) if total and number == len(rows) else 0
            )
        if total:
            if self._height(total) > pages.left_over:
                self._go_on()
            pages.page.fill(MARGIN, pages.y, self.across, self._height(total), TINT)
            pages.page.fill(MARGIN, pages.y - 0.4, self.across, 0.8, INK)
            self._write(total, BOLD)

    def _part_text_from_figures(self) -> None:
        """Text that follows a figure would read as part of it, so it takes its spare room on the left."""
        for index, (before, column) in enumerate(pairwise(self.columns), 1):
            if before.right and not column.right:
                spare = self.widths[index] - column.best * self.size
                self.indents[index] = max(0, min(spare, 2 * self.size))

    def _draw_row(self, cells: list[list[str]], followed_by: float) -> None:
        pages, height = self.pages, self._height(cells)
        if pages.left_over < height + followed_by <= self.tallest:
            self._go_on()
        while self._height(cells) > pages.left_over:
            fit = max(0, int((pages.left_over - 2 * ROW_PAD) // self.leading))
            self._write([lines[:fit] for lines in cells], REGULAR)
            cells = [lines[fit:] for lines in cells]
            self._go_on()
        self._write(cells, REGULAR)
        pages.page.fill(MARGIN, pages.y - 0.2, self.across, 0.4, RULE)

    def _go_on(self) -> None:
        self.pages.turn()
        title = shortened(self.title, BOLD, 9.5, self.pages.room - 60)
        self.pages.paragraph(f"{title} (continued)", 9.5, BOLD, ACCENT)
        self.pages.y += 3
        self._draw_heading()

    def _draw_heading(self) -> None:
        pages, depth = self.pages, max(map(len, self.heading))
        pages.page.fill(MARGIN, pages.y, self.across, self._height(self.heading), TINT)
        self._write([[""] * (depth - len(lines)) + lines for lines in self.heading], BOLD)
        pages.page.fill(MARGIN, pages.y - 0.4, self.across, 0.8, ACCENT)

    def _wrapped(self, row: Sequence[str], font: str) -> list[list[str]]:
        inside = 2 * PAD * self.size
        return [
            wrap(text, font, self.size, room - inside) for text, room in zip(row, self.widths, strict=True)
        ]

    def _height(self, cells: list[list[str]]) -> float:
        return max(map(len, cells)) * self.leading + 2 * ROW_PAD

    def _write(self, cells: list[list[str]], font: str) -> None:
        pages, pad, left = self.pages, PAD * self.size, float(MARGIN)
        for column, room, indent, lines in zip(self.columns, self.widths, self.indents, cells, strict=True):
            x = left + room - pad if column.right else left + pad + indent
            for number, line in enumerate(lines):
                top = pages.y + ROW_PAD + number * self.leading
                pages.page.write(x, top, line, self.size, font, right=column.right)
            left += room
        pages.y += self._height(cells)
