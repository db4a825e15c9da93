"""The child process that reads a workbook with calamine and writes each worksheet's rows to a file.

It prints a list of `Worksheet` as JSON, or prints why the workbook is refused and exits with `REFUSED`.
"""

import errno
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, time, timedelta
from decimal import Context, Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from tables.sheets.grids import MAX_BYTES, MAX_ROW_LENGTH, Row, quoted
from tables.sheets.hands import Unreadable
from tables.sheets.numbered import ROUNDED_FROM
from tables.sheets.workbook_checks import HAS_PASSWORD, Merge, checked

MAX_CELLS = 20_000_000
MAX_WORKSHEETS = 100
MAX_MEMORY = 2 * 2**30
MAX_CPU_SECONDS = 120
REFUSED = 3
# After the path, for a workbook whose numbers may be cards or badges.
CODES = "--codes"

_MAKE_SMALLER = "Delete any cells far below or to the right of the rows, or save the rows as CSV."
TOO_LARGE = (
    f"The workbook spans over {MAX_CELLS:,} cells, or takes over {MAX_MEMORY // 2**30} GiB of memory "
    f"or {MAX_CPU_SECONDS} seconds to read. {_MAKE_SMALLER}"
)
_SHOWN = Context(prec=15)  # a spreadsheet shows 15 digits; the rest is binary noise
_HALF_SECOND = timedelta(milliseconds=500)


class Worksheet(NamedTuple):
    """The file at `path` has a line of JSON for each `Row` that is not blank."""

    name: str
    path: str
    height: int
    from_1904: bool


def main() -> None:
    for limit, most in (
        (resource.RLIMIT_AS, MAX_MEMORY),
        (resource.RLIMIT_CPU, MAX_CPU_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError):  # the limit is lower already, or the system has no such limit
            resource.setrlimit(limit, (most, most))
    try:
        worksheets = convert(Path(sys.argv[1]), codes=CODES in sys.argv)
    except Unreadable as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(REFUSED)
    sys.stdout.buffer.write(msgspec.json.encode(worksheets))


@contextmanager
def _failure_explained() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except PasswordError:
        raise Unreadable(HAS_PASSWORD) from None
    except BaseException as error:  # a panic in calamine is no Exception
        if isinstance(error, MemoryError) or "Cell limit exceeded" in str(error):
            raise Unreadable(TOO_LARGE) from None
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise Unreadable("The workbook cannot be unpacked. Make room in the temporary folder.") from None
        raise Unreadable(
            "The file is damaged, or is not an xlsx, xls or ods workbook. Save it again as xlsx or CSV."
        ) from None


@_failure_explained()
def convert(path: Path, *, codes: bool = False) -> list[Worksheet]:
    source = checked(path, codes=codes)
    book = CalamineWorkbook.from_path(source.path)
    names = [
        each.name
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    ]
    if len(names) > MAX_WORKSHEETS:
        raise Unreadable(
            f"The workbook has over {MAX_WORKSHEETS} worksheets. Save the one to read on its own."
        )
    worksheets: list[Worksheet] = []
    cells = written = 0
    for name in names:
        sheet = book.get_sheet_by_name(name)
        height, width = sheet.total_height + 1, sheet.total_width + 1
        cells += height * width
        if cells > MAX_CELLS:
            raise Unreadable(
                f"The worksheet {quoted(name)} reaches row {height:,} and column {width:,}, and a workbook "
                f"may span {MAX_CELLS:,} cells at most. {_MAKE_SMALLER}"
            )
        merges = [
            Merge(top, bottom, left, right) for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
        ]
        rows_path = path.with_name(f"{len(worksheets)}.jsonl")
        with rows_path.open("wb") as file:
            for row in _rows(sheet, merges + source.merges.get(name, []), codes):
                written += file.write(msgspec.json.encode(row) + b"\n")
                # One long text can be shared by any number of cells.
                if written > MAX_BYTES:
                    raise Unreadable(f"The workbook has over {MAX_BYTES // 2**20} MiB of text. Split it.")
        worksheets.append(Worksheet(name, str(rows_path), height, source.from_1904))
    return worksheets


def _rows(sheet: CalamineSheet, merges: list[Merge], codes: bool) -> Iterator[Row]:
    starting: dict[int, list[Merge]] = {}
    for merge in merges:
        starting.setdefault(merge.top, []).append(merge)
    running: dict[int, tuple[Merge, str]] = {}  # by first column
    as_text = _code if codes else _text
    # calamine gives the blank rows above the first cell, but not the blank columns to its left.
    margin = [""] * (sheet.start or (0, 0))[1]
    for index, values in enumerate(sheet.iter_rows()):
        if values.count("") == len(values):
            continue
        cells = margin + [as_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        running = {left: each for left, each in running.items() if each[0].bottom >= index}
        for merge in starting.get(index, ()):
            if merge.left < len(cells) and cells[merge.left]:
                running[merge.left] = merge, cells[merge.left]
        merged = [(merge.left, merge.right, text) for merge, text in running.values()]
        if sum(map(len, cells)) + sum(len(text) for *_, text in merged) > MAX_ROW_LENGTH:
            raise Unreadable(f"Row {index + 1} is longer than {MAX_ROW_LENGTH:,} characters. Shorten it.")
        if cells:
            yield Row(index + 1, cells, merged)


def _code(value: str | float | date | time | timedelta) -> str:
    return f"{value:E}" if isinstance(value, int | float) and value >= ROUNDED_FROM else _text(value)


def _text(value: str | float | date | time | timedelta) -> str:
    match value:
        case str():
            return value.strip()
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return _number(value)
        case datetime():
            return (value + _HALF_SECOND).isoformat(" ", "seconds")
        case date():
            return value.isoformat()
        case time():
            rounded = datetime.combine(date.min, value) + _HALF_SECOND
            return (rounded.time() if rounded.date() == date.min else value).isoformat("seconds")
        case timedelta():
            return _number(value / timedelta(days=1))  # as a spreadsheet keeps it


def _number(value: float) -> str:
    if abs(value) < 2**53 and value == int(value):
        return str(int(value))
    number = Decimal(repr(value)).normalize(_SHOWN)
    if not number.is_finite() or number.adjusted() > 20:
        return repr(value)
    if number.adjusted() < -9:  # what a sum of binary fractions leaves of zero
        return "0"
    # With a fourth decimal, 1.125 cannot be taken for a thousand and more.
    return format(number, ".4f" if number.as_tuple().exponent == -3 else "f")


if __name__ == "__main__":
    main()
