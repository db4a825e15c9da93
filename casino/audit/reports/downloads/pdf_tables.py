"""A report's section as a table in a PDF."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.utils import simpleSplit
from reportlab.platypus import CondPageBreak, Flowable, Paragraph, Spacer, Table
from reportlab.platypus.tables import CellStyle

from casino.audit.reports.documents import Section
from casino.audit.reports.downloads.cover import ACCENT, INK, MUTED, RULE, TINT
from casino.audit.reports.downloads.pdf_columns import PAD, Band, bands_of
from casino.audit.reports.downloads.pdf_pages import Bookmark, RepeatOnNewPages
from casino.audit.reports.downloads.pdf_text import (
    BOLD,
    LEADING,
    LETTERS,
    REGULAR,
    paragraph,
    shortened,
    width,
)

# ReportLab measures all that is left of a table at each page break, so a long one is stacked from short ones.
ROWS_A_TABLE = 10
# In points: the most room that is left empty to keep rows whole and together.
MOST_LEFT_EMPTY = 150
ROW_PAD = 2.4

_WHOLE = (0, 0), (-1, -1)
_HEADING = [("BACKGROUND", *_WHOLE, TINT), ("LINEBELOW", *_WHOLE, 0.8, ACCENT)]
_ROW = [("LINEBELOW", *_WHOLE, 0.4, RULE)]
_TOTAL = [("BACKGROUND", *_WHOLE, TINT), ("LINEABOVE", *_WHOLE, 0.8, INK)]


def section_story(section: Section, room: float, zone: ZoneInfo) -> Iterator[Flowable]:
    """`room` is the width between the margins."""
    if not section.rows:
        yield CondPageBreak(60)
        yield from _title(section, section.title)
        yield paragraph(section.empty, 9)
        return
    bands = bands_of(section, room, zone)
    for number, band in enumerate(bands, 1):
        title = section.title + (f", part {number} of {len(bands)}" if len(bands) > 1 else "")
        table = _BandTable(band, with_total=bool(section.total))
        yield CondPageBreak(48 + table.opening_height())
        yield from _title(section, title) if number == 1 else [_subtitle(title)]
        yield from table.story(_subtitle(f"{shortened(title, BOLD, 9.5, room - 60)} (continued)"))


def _title(section: Section, title: str) -> Iterator[Flowable]:
    yield paragraph(title, 12, BOLD, ACCENT, spaceBefore=14)
    yield Bookmark(section.title)
    if section.note:
        yield paragraph(section.note, 8.5, colour=MUTED)
    yield Spacer(0, 4)


def _subtitle(title: str) -> Paragraph:
    return paragraph(title, 9.5, BOLD, ACCENT, spaceBefore=12, spaceAfter=3)


class _Rows(Table):
    """A row is cut in two only if moving it to the next page would leave much of this one empty."""

    def split(self, availWidth: float, availHeight: float) -> list[Flowable]:
        self.splitInRow = availHeight >= MOST_LEFT_EMPTY
        return super().split(availWidth, availHeight)


class _BandTable:
    def __init__(self, band: Band, *, with_total: bool) -> None:
        self.band = band
        # Names and codes come again and again down a column.
        self.cell = cache(_cell)
        self.styles = {font: self._styles(font, "TOP") for font in (REGULAR, BOLD)}
        self.rows = list(zip(*(each.cells for each in band.columns), strict=True))
        self.total = self._table([self.rows.pop()], self.styles[BOLD], _TOTAL) if with_total else None
        headings = [each.heading for each in band.columns]
        self.heading = self._table([headings], self._styles(BOLD, "BOTTOM"), _HEADING)

    def opening_height(self) -> float:
        """The heading is never alone at the foot of a page."""
        first = self._height(self._body(self.rows[:3])) + self._height(self.total)
        return self._height(self.heading) + min(first, MOST_LEFT_EMPTY)

    def story(self, continued: Paragraph) -> Iterator[Flowable]:
        yield self.heading
        yield RepeatOnNewPages(continued, self.heading)
        for start in range(0, len(self.rows) - 1, ROWS_A_TABLE):
            yield self._body(self.rows[start : min(start + ROWS_A_TABLE, len(self.rows) - 1)])
        last = self._body(self.rows[-1:])
        # The total is never alone on its page.
        yield CondPageBreak(min(self._height(last) + self._height(self.total), MOST_LEFT_EMPTY))
        yield last
        if self.total:
            yield self.total
        yield RepeatOnNewPages()

    def _body(self, rows: Sequence[Sequence[str]]) -> Table:
        return self._table(rows, self.styles[REGULAR], _ROW)

    def _table(self, rows: Sequence[Sequence[str]], styles: list[CellStyle], lines: Any) -> Table:
        cells = [list(map(self.cell, row, styles, self.band.widths)) for row in rows]
        # The rows share their columns' styles. ReportLab would make one for every cell.
        return _Rows(cells, self.band.widths, style=lines, cellStyles=[styles] * len(rows), hAlign="LEFT")

    def _height(self, table: Table | None) -> float:
        return table.wrap(sum(self.band.widths), 0)[1] if table else 0

    def _styles(self, font: str, upright: Any) -> list[CellStyle]:
        size, styles = self.band.size, []
        for column, indent in zip(self.band.columns, self.band.indents(), strict=True):
            style = CellStyle(column.heading)
            style.fontname, style.fontsize, style.leading, style.color = font, size, size * LEADING, INK
            style.alignment, style.valign = "RIGHT" if column.right else "LEFT", upright
            style.leftPadding, style.rightPadding = PAD * size + indent, PAD * size
            # ReportLab sets letters low in their line.
            style.topPadding, style.bottomPadding = ROW_PAD - 0.9, ROW_PAD + 0.9
            styles.append(style)
        return styles


def _cell(text: str, style: CellStyle, across: float) -> str | Paragraph:
    """A plain string is several times faster to draw, but it has one font and cannot break inside a word."""
    font, size, room = style.fontname, style.fontsize, across - style.leftPadding - style.rightPadding
    if LETTERS.issuperset(text):
        if width(text, font, size) <= room:
            return text
        if all(width(word, font, size) <= room for word in text.split()):
            return "\n".join(simpleSplit(text, font, size, room))
    alignment = TA_RIGHT if style.alignment == "RIGHT" else TA_LEFT
    return paragraph(text, size, font, alignment=alignment)
