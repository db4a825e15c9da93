"""Find a sheet's header row, among titles, worksheets and the ways that a text file may be parted."""

from itertools import islice
from typing import NamedTuple

from tables.sheets import simulator_log
from tables.sheets.columns import Columns, columns_of
from tables.sheets.grids import Grid, Row, quoted
from tables.sheets.hands import Unreadable
from tables.sheets.payouts import Payouts

HEADER_WITHIN = 100
FORMATS = "xlsx, xls or ods, or CSV or TSV in UTF-8, UTF-16 or Windows-1252"
_SAMPLE = 20
_NEEDS = "the columns bet, cards and dealer_cards, and round if it has seat"


class Header(NamedTuple):
    grid: Grid
    row: int
    cells: list[str]
    columns: Columns
    simulator: bool

    def unused(self) -> list[str]:
        """The headings of the columns that are not read."""
        used = self.columns.indexes
        return [cell for index, cell in enumerate(self.cells) if cell and index not in used]


def find_header(grids: list[Grid], payouts: Payouts) -> Header:
    headers: list[Header] = []
    nearest: Header | None = None
    broken, blank = None, True
    for grid in grids:
        top: list[Row] = []
        try:
            top.extend(islice(grid.rows(), HEADER_WITHIN + _SAMPLE))
        except Unreadable as error:
            if grid.worksheet is not None:
                raise
            broken = broken or error  # perhaps only by this separator
        blank &= not top
        for index, row in enumerate(top[:HEADER_WITHIN]):
            below = top[index + 1 : index + 1 + _SAMPLE]
            header = _as_header(grid, row, below, payouts)
            if header.columns.missing and not header.simulator:
                if len(header.columns.names) > (len(nearest.columns.names) if nearest else 1):
                    nearest = header
                continue
            if header.columns.doubt:
                raise Unreadable(f"Row {header.row}: {header.columns.doubt}")
            if grid.worksheet is None:
                return header
            headers.insert(0 if below else len(headers), header)
            if below and headers[1:] and headers[1].grid.has_rows_below(headers[1].row):
                raise Unreadable(
                    f"The worksheets {quoted(headers[1].grid.worksheet or '')} and {quoted(grid.worksheet)} "
                    "both hold hands. Put the hands on one worksheet, or hide the others."
                )
            break
    if headers:
        return headers[0]
    if nearest:
        raise Unreadable(_lacking(nearest))
    raise broken or Unreadable(
        f"{'The file is empty' if blank else f'None of the first {HEADER_WITHIN} rows is a header'}. "
        f"A sheet of hands is {FORMATS}, with {_NEEDS}."
    )


def _as_header(grid: Grid, row: Row, below: list[Row], payouts: Payouts) -> Header:
    cells = row.filled_down()
    if places := simulator_log.places(cells):
        return Header(grid, row.number, cells, Columns(places), simulator=True)
    return Header(grid, row.number, cells, columns_of(row, below, payouts), simulator=False)


def _lacking(header: Header) -> str:
    unused = ", ".join(map(quoted, header.unused()[:30]))
    return (
        f"Row {header.row} looks like the header, but has no column {' or '.join(header.columns.missing)}. "
        f"A sheet of hands needs {_NEEDS}." + (f" These columns were not used: {unused}." if unused else "")
    )
