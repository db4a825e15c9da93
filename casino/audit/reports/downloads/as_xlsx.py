"""Write a report as an xlsx workbook: a sheet for each section, and one about the report."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import IO, Any

import xlsxwriter

from casino.audit.reports.cell_text import FIGURES, cell_text, figure
from casino.audit.reports.documents import Cell, ColumnKind, Document, Section
from casino.audit.reports.downloads.cover import ACCENT, MUTED, TINT, Cover, finality_colour, finality_of
from tables.sheets.saving import MONEY_FORMAT, WORKBOOK_OPTIONS

# A sheet holds 1,048,576 rows. A longer section goes on in another.
ROWS_A_SHEET = 1_000_000
HEADING_ROW = 3
# In characters, and in points.
MAX_WIDTH, SLACK = 70, 4
LINE, MAX_HEIGHT = 15, 390
STYLES: dict[str, dict[str, Any]] = {
    "row": {},
    "title": {"bold": True, "font_size": 14, "font_color": ACCENT},
    "muted": {"font_color": MUTED},
    "heading": {"bold": True, "font_color": "#FFFFFF", "bg_color": ACCENT, "text_wrap": True},
    "total": {"bold": True, "top": 1, "bottom": 6, "bg_color": TINT},
}


def draw_xlsx(file: IO[bytes], document: Document, cover: Cover) -> None:
    with xlsxwriter.Workbook(file, WORKBOOK_OPTIONS) as workbook:
        book = _Book(workbook, document, cover)
        for section in document.sections:
            for start in range(0, len(section.rows) or 1, ROWS_A_SHEET):
                end = start + ROWS_A_SHEET
                total = section.total if end >= len(section.rows) else None
                book.add_section(replace(section, rows=section.rows[start:end], total=total))
        book.add_about()


class _Book:
    def __init__(self, workbook: Any, document: Document, cover: Cover) -> None:
        self.workbook, self.document, self.cover = workbook, document, cover
        self.formats: dict[tuple[object, ...], Any] = {}
        self.names = {"history"}  # Excel keeps this one for itself.
        workbook.set_properties({"title": document.title, "company": cover.house})

    def add_section(self, section: Section) -> None:
        sheet, last = self._sheet(section.title), len(section.columns) - 1
        widths = [self._width(section, index) for index in range(last + 1)]
        for index, width in enumerate(widths):
            sheet.set_column(index, index, width)
        self._head(sheet, section, sum(widths))
        # The line under the headings is for the filter's buttons, which would cover them.
        sheet.set_row(HEADING_ROW, LINE + _height([column.heading for column in section.columns], widths))
        for index, column in enumerate(section.columns):
            style = self._format("heading", **_place(column.kind, index))
            sheet.write_string(HEADING_ROW, index, column.heading, style)
        sheet.repeat_rows(HEADING_ROW)
        sheet.freeze_panes(HEADING_ROW + 1, 1)
        if not section.rows:
            sheet.write_string(HEADING_ROW + 1, 0, section.empty, self._format("muted"))
            return
        end = HEADING_ROW + len(section.rows)
        sheet.autofilter(HEADING_ROW, 0, end, last)
        for line, row in enumerate(section.rows, HEADING_ROW + 1):
            if (height := _height(row, widths)) > LINE:
                sheet.set_row(line, height)
            self._write_row(sheet, line, section, row, "row")
        if section.total:
            # The gap keeps the total out of a sort or a filter.
            sheet.set_row(end + 1, 5)
            sheet.write_blank(end + 1, 0, None, self._format("row"))
            self._write_row(sheet, end + 2, section, section.total, "total")

    def add_about(self) -> None:
        sheet = self._sheet("About")
        sheet.set_column(0, 0, 18)
        sheet.set_column(1, 1, 100)
        sheet.write_string(0, 0, "About this report", self._format("title"))
        notes = [("Note", note) for note in self.document.notes]
        for line, (name, value) in enumerate([*self.cover.facts(self.document), *notes], 2):
            sheet.set_row(line, _height([value], [100]))
            sheet.write_string(line, 0, name, self._format("muted"))
            self._write(sheet, line, 1, value, "long_text", "row")

    def _sheet(self, title: str) -> Any:
        stem = " ".join(re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title).split()) or "Sheet"
        name, number = stem[:31].strip(), 1
        while name.lower() in self.names:
            number += 1
            name = f"{stem[:25].strip()} ({number})"
        self.names.add(name.lower())
        sheet = self.workbook.add_worksheet(name)
        sheet.set_landscape()
        sheet.set_paper(1 if self.cover.on_letter else 9)
        sheet.set_margins(0.5, 0.5, 0.5, 0.7)
        sheet.fit_to_pages(1, 0)
        sheet.set_footer(f"&L&8Report {self.cover.report}&C&8&A&R&8Page &P of &N")
        return sheet

    def _head(self, sheet: Any, section: Section, width: int) -> None:
        cover, finality = self.cover, finality_of(self.document)
        sheet.write_string(0, 0, f"{self.document.title}: {section.title}", self._format("title"))
        table = cover.table and f"Table {cover.table}"
        parts = [
            finality and finality.upper(),
            cover.house,
            cover.period,
            table,
            cover.currency,
            cover.zone.key,
        ]
        style = self._format("row", font_color=finality_colour(finality) if finality else MUTED)
        sheet.write_string(1, 0, " · ".join(filter(None, parts)), style)
        if len(section.note) > width and len(section.columns) > 1:
            sheet.set_row(2, _height([section.note], [width]))
            sheet.merge_range(2, 0, 2, len(section.columns) - 1, "", None)
            sheet.write_string(2, 0, section.note, self._format("muted", text_wrap=True))
        elif section.note:
            sheet.write_string(2, 0, section.note, self._format("muted"))

    def _width(self, section: Section, index: int) -> int:
        column = section.columns[index]
        cells = {row[index] for row in [*section.rows, *([section.total] if section.total else [])]}
        longest = max((len(cell_text(cell, column.kind, self.cover.zone)) for cell in cells), default=0)
        return min(MAX_WIDTH, max(longest, min(len(column.heading), 16), 4) + SLACK)

    def _write_row(self, sheet: Any, line: int, section: Section, row: Sequence[Cell], style: str) -> None:
        for index, (cell, column) in enumerate(zip(row, section.columns, strict=True)):
            self._write(sheet, line, index, cell, column.kind, style)

    def _write(self, sheet: Any, line: int, index: int, cell: Cell, kind: ColumnKind, style: str) -> None:
        place = _place(kind, index)
        if cell is None or cell == "":
            sheet.write_blank(line, index, None, self._format(style))
        elif isinstance(cell, str):
            wrap = kind == "long_text" or len(cell) > MAX_WIDTH - SLACK or "\n" in cell
            sheet.write_string(line, index, cell, self._format(style, text_wrap=wrap, **place))
        elif isinstance(cell, datetime):
            local = cell.astimezone(self.cover.zone).replace(tzinfo=None, microsecond=0)
            sheet.write_datetime(
                line, index, local, self._format(style, num_format="yyyy-mm-dd hh:mm:ss", **place)
            )
        elif isinstance(cell, date):
            sheet.write_datetime(line, index, cell, self._format(style, num_format="yyyy-mm-dd", **place))
        else:
            number = Decimal(cell).scaleb(-2) if kind == "percent" else figure(cell, kind)
            sheet.write_number(
                line, index, number, self._format(style, num_format=_digits(cell, kind), **place)
            )

    def _format(self, style: str, **more: object) -> Any:
        key = (style, *more.items())
        if key not in self.formats:
            self.formats[key] = self.workbook.add_format({"valign": "top", **STYLES[style], **more})
        return self.formats[key]


def _place(kind: ColumnKind, index: int) -> dict[str, object]:
    return {"align": "right"} if kind in FIGURES else {"align": "left", "indent": 1 if index else 0}


def _height(row: Sequence[Cell], widths: Sequence[int]) -> int:
    """Not every spreadsheet makes a row taller for its wrapped text."""
    lines = [
        sum(len(textwrap.wrap(part, width - SLACK)) or 1 for part in cell.split("\n"))
        for cell, width in zip(row, widths, strict=True)
        if isinstance(cell, str) and (len(cell) > width - SLACK or "\n" in cell)
    ]
    return min(MAX_HEIGHT, LINE * max(lines, default=1))


def _digits(cell: int | Decimal, kind: ColumnKind) -> str:
    if kind == "money":
        return MONEY_FORMAT
    places = len(f"{cell:f}".partition(".")[2]) if isinstance(cell, Decimal) else 0
    fraction = "." + "0" * places if places else ""
    return {"percent": f"#,##0{fraction}%", "number": f"#,##0{fraction}"}.get(kind, f"0{fraction}")
