"""Read a CSV file or a workbook of hands into rounds. See docs/sheets.md."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import BinaryIO

from tables.sheets import simulator_log
from tables.sheets.grids import MAX_BYTES, MAX_ROWS, Grid
from tables.sheets.hands import BadRow, Layout, SheetRound, Unreadable
from tables.sheets.header import find_header
from tables.sheets.payouts import Payouts
from tables.sheets.round_rows import RoundRows
from tables.sheets.sorting import Sorter
from tables.sheets.spelling import Spelling
from tables.sheets.survey import Survey
from tables.sheets.text_file import text_grids
from tables.sheets.times import DateOrder
from tables.sheets.workbook import WORKBOOK_STARTS, workbook_grids

__all__ = ["MAX_BYTES", "MAX_ROWS", "Sheet", "read_sheet"]

# Of the whole wait, the part that passes before the first round comes out.
_FIRST_PASS = 0.2


@dataclass
class Sheet:
    """Gives, once, its rounds in the order of play and its bad rows."""

    layout: Layout
    _items: Iterator[SheetRound | BadRow]

    def __iter__(self) -> Iterator[SheetRound | BadRow]:
        return self._items


def read_sheet(
    file: BinaryIO,
    *,
    dates: DateOrder | None = None,
    payouts: Payouts = "net",
    max_rows: int = MAX_ROWS,
    progress: Callable[[float], object] | None = None,
) -> Sheet:
    """Raises `Unreadable` here, or later only if the disk fails. The rounds' payouts are net, whatever the
    sheet's are. `progress` is told now and then what share of the work is done, from 0 to 1."""
    tell = progress or (lambda share: None)
    with _failure_explained(), ExitStack() as stack:
        sorter = stack.enter_context(closing(Sorter()))
        with _opened(file) as grids:
            survey = Survey(find_header(grids, payouts), max_rows, lambda share: tell(_FIRST_PASS * share))
            sorter.add(survey.lines())
        spelling = survey.spelling(dates, payouts)
        stack.pop_all()
    return Sheet(survey.layout(), _rounds(sorter, survey, spelling, tell))


def _rounds(
    sorter: Sorter, survey: Survey, spelling: Spelling, tell: Callable[[float], object]
) -> Iterator[SheetRound | BadRow]:
    done = 0
    with _failure_explained(), closing(sorter):
        for count, lines in enumerate(sorter.rounds()):
            for item in RoundRows(lines, spelling).result():
                if isinstance(item, BadRow) and survey.header.simulator:
                    item = item._replace(column=simulator_log.NAMES.get(item.column or ""))
                yield item
            done += len(lines)
            if count % 256 == 0:
                tell(_FIRST_PASS + (1 - _FIRST_PASS) * done / survey.rows)
    tell(1)


@contextmanager
def _failure_explained() -> Iterator[None]:
    try:
        yield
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
