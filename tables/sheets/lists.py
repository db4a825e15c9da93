"""Read a sheet that lists things, one to a row: a house's tables, staff or patrons. See docs/moving-in.md."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import BinaryIO, TypeVar

from tables.sheets.amounts import decimal_marks
from tables.sheets.cells import check_cell
from tables.sheets.grids import Row, is_error, quoted
from tables.sheets.hands import BadRow, Unreadable
from tables.sheets.headings import key_of
from tables.sheets.list_header import ListHeader, ListOf, find_list_header
from tables.sheets.notation import NOTHING
from tables.sheets.opening import failure_explained, opened
from tables.values.text import printable

T = TypeVar("T")

_TOTAL = r"(?:grand |sub-?)?totals?\b[^a-z]*"
_SURE_TOTAL = re.compile(
    rf"{_TOTAL}(?:(?:tables|patrons|staff|rows|records|count|\w+:)[^a-z]*)?|(?:sum|count):", re.IGNORECASE
)
# What stands alone in a row under a list or between its parts, and is nobody's name.
_SURE_REMARK = re.compile(
    r"[#*=_-]|[(\[].*[)\]]$|.*:|page \d|\d+ [a-z]+$|end of |.*\d[/.-]\d\d?[/.-]\d|(?:\S+ ){5}.*\w{4}[.!]$"
    r"|(?:printed|exported|generated|prepared|updated|created|checked|confidential)\b|(?:notes?|source|report)$",
    re.IGNORECASE,
)
# These could be names too.
_LIKE_A_TOTAL = re.compile(rf"{_TOTAL}\w+[^a-z]*", re.IGNORECASE)
_LIKE_A_REMARK = re.compile(r"[(\[]|(?:\S+ ){6}|(?:notes?|source|report)\b", re.IGNORECASE)
_UNIT = re.compile(r"[(\[].*[)\]]|[$€£%#-]|USD|EUR|GBP")


@dataclass
class Line:
    """A row, with its cells that are not empty by column, and what is wrong with it."""

    number: int
    cells: dict[str, str]
    bad: list[BadRow] = field(default_factory=list)

    def read(self, column: str, read: Callable[[str], T], *, empty: Iterable[str] = NOTHING) -> T | None:
        """None if the cell is bad or empty, or has one of the words of `empty`."""
        text = self.cells.get(column, "")
        if not text or text.lower() in empty:
            return None
        try:
            check_cell(text)
            if is_error(text):
                raise ValueError(f"{quoted(text)} is a spreadsheet's error. Correct the cell's formula.")
            return read(text)
        except ValueError as error:
            self.refuse(column, str(error))
            return None

    def refuse(self, column: str | None, message: str) -> None:
        """A cell keeps its first fault, since the later ones mostly follow from it."""
        if all(each.column != column for each in self.bad):
            self.bad.append(BadRow(self.number, column, message))


@dataclass
class ListSheet:
    """`ignored` has the heading of each column that is not used, by its number from 1. `skipped` has the rows
    under the header that were taken for a remark, a total or the header again."""

    lines: list[Line]
    ignored: dict[int, str]
    skipped: list[int]
    from_1904: bool

    def decimal_mark(self, *columns: str) -> str | None:
        texts = {line.cells.get(column, "") for line in self.lines for column in columns}
        marks = {mark for text in texts for mark in decimal_marks(text)}
        return marks.pop() if len(marks) == 1 else None


def read_list(file: BinaryIO, kind: ListOf) -> ListSheet:
    """Raises `Unreadable` for a fault of the whole file."""
    with failure_explained(), opened(file, codes=True) as grids:
        header = find_list_header(grids, kind)
        sheet = ListSheet([], {}, [], header.grid.from_1904)
        filled: set[int] = set()
        for row in header.grid.rows():
            if row.number <= header.row:
                continue
            if _is_no_entry(row, header):
                sheet.skipped.append(row.number)
            else:
                sheet.lines.append(_line(row, header))
                filled.update(index for index, text in enumerate(row.cells) if text)
            if max(len(sheet.lines), len(sheet.skipped)) > kind.max_rows:
                raise Unreadable(
                    f"The sheet has more than {kind.max_rows:,} rows. Split it, and import each part."
                )
    if not sheet.lines:
        raise Unreadable(f"The sheet has a header but no rows. Write the {kind.things} under it.")
    headed = {index: printable(cell[:100]) for index, cell in enumerate(header.cells) if cell}
    used = {index for indexes in header.places.values() for index in indexes}
    for index in sorted((headed.keys() | filled) - used):
        sheet.ignored[index + 1] = headed.get(index, f"column {index + 1} (no heading)")
    return sheet


def _line(row: Row, header: ListHeader) -> Line:
    width = len(header.cells)
    texts = row.filled(width) if row.merged else row.cells
    cells = {
        column: "\n".join(texts[index] for index in indexes if index < len(texts) and texts[index])
        for column, indexes in header.places.items()
    }
    line = Line(row.number, {column: text for column, text in cells.items() if text})
    if header.grid.worksheet is None and any(row.cells[width:]):
        line.refuse(
            None,
            f"This row has {len(row.cells)} cells and the header {width}. "
            "Put quotation marks around a cell that holds the separator.",
        )
    elif _is_like(row, _LIKE_A_REMARK, _LIKE_A_TOTAL):
        line.refuse(
            None,
            "This row may be an entry, or a remark or total. Delete it, or if it is an entry, "
            "write a word in another of its cells.",
        )
    return line


def _is_no_entry(row: Row, header: ListHeader) -> bool:
    written = [text for text in row.cells if text]
    banner = len(written) == 1 and any(
        text == written[0] and first + 1 < last for first, last, text in row.merged
    )
    if banner or _is_like(row, _SURE_REMARK, _SURE_TOTAL) or all(map(_UNIT.fullmatch, written)):
        return True
    firsts = (indexes[0] for indexes in header.places.values())
    return all(at < len(row.cells) and _same_heading(row.cells[at], header.cells[at]) for at in firsts)


def _is_like(row: Row, remark: re.Pattern[str], total: re.Pattern[str]) -> bool:
    first, *rest = (text for text in row.cells if text)
    if not rest and row.cells[0] and remark.match(first[:300]):
        return True
    return bool(total.fullmatch(first[:100])) and not any(text[0].isalpha() for text in rest)


def _same_heading(text: str, heading: str) -> bool:
    return text[0:1].lower() == heading[0].lower() and key_of(text) == key_of(heading)
