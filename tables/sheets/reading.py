"""Read a CSV file or a workbook of hands into rounds. See docs/sheets.md."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import BinaryIO

from tables.sheets import simulator_log
from tables.sheets.grids import MAX_BYTES, MAX_ROWS
from tables.sheets.hands import BadRow, Layout, SheetRound
from tables.sheets.header import find_header
from tables.sheets.opening import failure_explained, opened
from tables.sheets.payouts import Payouts
from tables.sheets.round_rows import RoundRows
from tables.sheets.sorting import Sorter
from tables.sheets.spelling import Spelling
from tables.sheets.survey import Survey
from tables.sheets.times import DateOrder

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
    with failure_explained(), ExitStack() as stack:
        sorter = stack.enter_context(closing(Sorter()))
        with opened(file) as grids:
            survey = Survey(find_header(grids, payouts), max_rows, lambda share: tell(_FIRST_PASS * share))
            sorter.add(survey.lines())
        spelling = survey.spelling(dates, payouts)
        stack.pop_all()
    return Sheet(survey.layout(), _rounds(sorter, survey, spelling, tell))


def _rounds(
    sorter: Sorter, survey: Survey, spelling: Spelling, tell: Callable[[float], object]
) -> Iterator[SheetRound | BadRow]:
    done = 0
    with failure_explained(), closing(sorter):
        for count, lines in enumerate(sorter.rounds()):
            for item in RoundRows(lines, spelling).result():
                if isinstance(item, BadRow) and survey.header.simulator:
                    item = item._replace(column=simulator_log.NAMES.get(item.column or ""))
                yield item
            done += len(lines)
            if count % 256 == 0:
                tell(_FIRST_PASS + (1 - _FIRST_PASS) * done / survey.rows)
    tell(1)
