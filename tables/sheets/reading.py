"""Read a CSV file or a workbook of hands into rounds. See docs/sheets.md."""

import os
import re
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from typing import BinaryIO

from tables.sheets import simulator_log, times
from tables.sheets.amounts import decimal_marks
from tables.sheets.columns import SIDE_BETS, Header, find_header
from tables.sheets.grids import MAX_BYTES, MAX_ROWS, Grid, quoted
from tables.sheets.hands import BadRow, SheetRound, Unreadable
from tables.sheets.round_rows import MISSHAPEN, RoundRows, Spelling
from tables.sheets.sorting import Line, Sorter
from tables.sheets.text_file import text_grids
from tables.sheets.times import DateOrder
from tables.sheets.workbook import WORKBOOK_STARTS, workbook_grids

__all__ = ["MAX_BYTES", "MAX_ROWS", "read_sheet"]

_AMOUNTS = ("bet", "paid", "insurance", "doubles", "fee", "ruling", "banker_stake", "banker_fee", *SIDE_BETS)
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0|([1-9]\d{0,2}(?:,\d{3})+)")
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum:?", re.IGNORECASE)
# Of the whole wait, the part that passes before the first round comes out.
_FIRST_PASS = 0.2


def read_sheet(
    file: BinaryIO,
    *,
    dates: DateOrder | None = None,
    max_rows: int = MAX_ROWS,
    progress: Callable[[float], object] | None = None,
) -> Iterator[SheetRound | BadRow]:
    """The sheet's rounds in the order of play, and its bad rows. `Unreadable` comes before any of them,
    unless the disk fails. `progress` is told now and then what share of the work is done, from 0 to 1."""
    tell = progress or (lambda share: None)
    try:
        with closing(Sorter()) as sorter:
            with _opened(file) as grids:
                survey = _Survey(find_header(grids), max_rows, tell)
                sorter.add(survey.lines())
            mark = survey.marks.pop() if len(survey.marks) == 1 else None
            spelling = Spelling(dates or survey.date_order(), mark, survey.header.grid.from_1904)
            done = 0
            for count, lines in enumerate(sorter.rounds()):
                for item in RoundRows(lines, spelling).result():
                    if isinstance(item, BadRow) and survey.header.simulator:
                        item = item._replace(column=simulator_log.NAMES.get(item.column or ""))
                    yield item
                done += len(lines)
                if count % 256 == 0:
                    tell(_FIRST_PASS + (1 - _FIRST_PASS) * done / survey.rows)
        tell(1)
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror or error}.") from None
    except sqlite3.OperationalError as error:
        raise Unreadable(f"The rows cannot be sorted ({error}). Make room in the temporary folder.") from None


def _opened(file: BinaryIO) -> AbstractContextManager[list[Grid]]:
    size = file.seek(0, os.SEEK_END)
    if size > MAX_BYTES:
        raise Unreadable(f"The file is larger than {MAX_BYTES // 2**20} MiB. Split it.")
    file.seek(0)
    return workbook_grids(file) if file.read(4) in WORKBOOK_STARTS else text_grids(file, size)


class _Survey:
    """The first pass: it names each row's cells, and notes how the sheet writes dates and amounts."""

    def __init__(self, header: Header, max_rows: int, tell: Callable[[float], object]) -> None:
        self.header, self.max_rows, self.tell = header, max_rows, tell
        self.rows = 0
        self.marks: set[str] = set()
        self.order: DateOrder | None = None
        self.unclear_date: tuple[int, str] | None = None

    def date_order(self) -> DateOrder | None:
        if self.order is None and self.unclear_date:
            row, text = self.unclear_date
            raise Unreadable(
                f"Row {row}, time: in {quoted(text)} day and month cannot be told apart, and no other row "
                "settles it. Give --dates dmy or --dates mdy (`dates` in the API), or write it like 2026-11-14."
            )
        return self.order

    def lines(self) -> Iterator[Line]:
        header, grid = self.header, self.header.grid
        width = len(header.cells)
        amounts = [column for column in _AMOUNTS if column in header.places]
        for found in grid.rows():
            row, texts = found.number, found.filled()
            if row <= header.row or texts == header.cells:
                continue
            # Judged by its own cells, since a merged shoe may run past a remark or a total.
            cells = self._named(found.cells)
            if self._is_no_hand(cells, found.cells):
                continue
            if found.merged:
                cells = self._named(texts)
            self.rows += 1
            if self.rows > self.max_rows:
                raise Unreadable(f"The sheet has more than {self.max_rows:,} rows. Split it.")
            if self.rows % 1024 == 0:
                self.tell(_FIRST_PASS * grid.done())
            if header.simulator:
                simulator_log.translate(cells, self.rows)
            if grid.worksheet is None and any(texts[width:]):
                cells[MISSHAPEN] = (
                    f"This row has {len(texts)} cells and the header {width}. "
                    "Put quotation marks around a cell that holds the separator."
                )
            self._note(row, cells, amounts)
            yield row, cells

    def _named(self, texts: list[str]) -> dict[str, str]:
        places, have = self.header.places.items(), len(texts)
        return {column: texts[index] for column, index in places if index < have and texts[index]}

    def _is_no_hand(self, cells: dict[str, str], texts: list[str]) -> bool:
        """Whether the row is a remark, a total or the units under the header."""
        if any(map(str.isdigit, cells.get("seat", ""))) and "cards" in cells:
            return False
        written = [text for text in texts if text]
        if len(written) == 1 and texts[0]:
            # A lone number is half a row, and a lone cell with many numbers a row with another separator.
            return not texts[0].isdigit() and len(re.findall(r"\d[^\s,;|]*(?:[\s,;|]|$)", texts[0][:300])) < 4
        if not cells or (_TOTAL.fullmatch(written[0]) and "cards" not in cells):
            return True
        return self.rows == 0 and not any(map(str.isdigit, "".join(cells.values())))

    def _note(self, row: int, cells: dict[str, str], amounts: list[str]) -> None:
        for column in ("round", "shoe"):
            if column in cells:
                cells[column] = _plain_number(cells[column])
        for column in amounts:
            if (text := cells.get(column)) and not text.isdigit():
                self.marks.update(decimal_marks(text))
        if "date" in cells:
            cells["time"] = times.joined(cells.pop("date"), cells.get("time", ""))
        if self.order is None and "time" in cells:
            shown = times.order_shown(cells["time"])
            if shown == "either":
                self.unclear_date = self.unclear_date or (row, cells["time"])
            else:
                self.order = shown


def _plain_number(name: str) -> str:
    """A spreadsheet's 12.0 or 1,200 as 12 or 1200, so that one round has one name."""
    if name.isdigit():
        return name if name.isascii() else unicodedata.normalize("NFKC", name)
    found = _WHOLE_NUMBER.fullmatch(name)
    return (found[1] or found[2].replace(",", "")) if found else name
