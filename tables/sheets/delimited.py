"""CSV and its kin, in the encodings that spreadsheets save."""

import codecs
import csv
import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from tables.sheets.grids import MAX_ROW_LENGTH, MAX_ROWS, Grid, Row
from tables.sheets.hands import Unreadable

_CHUNK = 2**16
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+")
# An export puts an apostrophe before these, so that no spreadsheet takes the text for a formula.
_GUARDED = tuple(f"'{sign}" for sign in "=+-@\t\r'")


def text_grids(file: BinaryIO, size: int) -> list[Grid]:
    """The file as each separator would part it."""
    encoding = _encoding(file)
    return [Grid(partial(_rows, file, encoding, mark), lambda: file.tell() / size) for mark in ",;\t|"]


def _encoding(file: BinaryIO) -> str:
    file.seek(0)
    start = file.read(1024)
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    file.seek(0)
    try:
        for _ in codecs.iterdecode(iter(partial(file.read, _CHUNK), b""), "utf-8"):
            pass
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _lines(file: BinaryIO, encoding: str) -> Iterator[str]:
    file.seek(0)
    rest = ""
    for text in codecs.iterdecode(iter(partial(file.read, _CHUNK), b""), encoding, "replace"):
        *whole, rest = _LINE.findall(rest + text)
        yield from whole
        if len(rest) > MAX_ROW_LENGTH:
            break
    yield rest


def _rows(file: BinaryIO, encoding: str, separator: str) -> Iterator[Row]:
    number, length, ended = 0, 0, False

    def bounded() -> Iterator[str]:
        nonlocal length, ended
        for line in _lines(file, encoding):
            length += len(line)
            if length > MAX_ROW_LENGTH:
                raise Unreadable(
                    f"Row {number + 1} is longer than {MAX_ROW_LENGTH:,} characters. "
                    "Shorten it, or close a quotation mark that was left open."
                )
            yield line
        ended = True

    try:
        for cells in csv.reader(bounded(), delimiter=separator, skipinitialspace=True):
            number, length = number + 1, 0
            if ended:  # the reader ran off the end, with all later rows inside one cell
                raise Unreadable(f"Row {number} opens a quotation mark that is never closed. Close it.")
            if number > 2 * MAX_ROWS:
                raise Unreadable(f"The file has over {2 * MAX_ROWS:,} lines, blank ones included. Split it.")
            cells = [cell.strip().strip("\0\ufeff\u200b\x1a") for cell in cells]
            if joined := "".join(cells):
                if "'" in joined:
                    cells = [cell[1:] if cell.startswith(_GUARDED) else cell for cell in cells]
                yield number, cells
    except csv.Error as error:
        raise Unreadable(f"Row {number + 1} is not CSV ({error}). Save the file again as CSV.") from None
