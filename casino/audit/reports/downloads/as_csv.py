"""Write a report as CSV. Every line begins with its section and with what kind of line it is, unless it is flat."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import IO
from zoneinfo import ZoneInfo

from casino.audit.reports.cell_text import figure
from casino.audit.reports.documents import Cell, ColumnKind, Document, Section
from casino.audit.reports.downloads.cover import Cover
from tables.sheets import saving


def draw_csv(file: IO[bytes], document: Document, cover: Cover) -> None:
    if flat := document.flat:
        rows = [_cells(flat, row, cover.zone) for row in flat.rows]
        # A plain reader would take a byte order mark for a part of the first heading.
        saving.save_csv(file, [[column.heading for column in flat.columns], *rows], marked=False)
        return
    # Lines of one length, since many readers take the number of columns from the first.
    width = 2 + max([2, *(len(section.columns) for section in document.sections)])
    saving.save_csv(file, (line + [None] * (width - len(line)) for line in _lines(document, cover)))


def _lines(document: Document, cover: Cover) -> Iterator[list[saving.Cell]]:
    for name, value in cover.facts(document):
        yield ["About", "fact", name, _plain(value, "text", cover.zone)]
    for note in document.notes:
        yield ["About", "note", note]
    for section in document.sections:
        yield []
        if section.note:
            yield [section.title, "note", section.note]
        yield [section.title, "heading", *(column.heading for column in section.columns)]
        for row in section.rows:
            yield [section.title, "row", *_cells(section, row, cover.zone)]
        if not section.rows:
            yield [section.title, "note", section.empty]
        elif section.total:
            yield [section.title, "total", *_cells(section, section.total, cover.zone)]


def _cells(section: Section, row: Sequence[Cell], zone: ZoneInfo) -> list[saving.Cell]:
    return [_plain(cell, column.kind, zone) for cell, column in zip(row, section.columns, strict=True)]


def _plain(cell: Cell, kind: ColumnKind, zone: ZoneInfo) -> saving.Cell:
    if cell is None or isinstance(cell, str):
        return cell
    if isinstance(cell, datetime):
        return cell.astimezone(zone).isoformat(timespec="seconds")
    return cell.isoformat() if isinstance(cell, date) else figure(cell, kind)
