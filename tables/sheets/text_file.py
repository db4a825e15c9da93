"""Read a CSV or TSV file as rows of text."""

import codecs
import csv
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO, TextIO

import charset_normalizer

from tables.sheets.grids import MAX_ROW_LENGTH, MAX_ROWS, Grid, Row
from tables.sheets.hands import Unreadable

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_NOT_TEXT = "The file is not text in UTF-8, UTF-16 or Windows-1252, or mixes them. Save it as CSV UTF-8."
_BLOCK = 2**16
# An export puts an apostrophe before these, so that no spreadsheet takes the text for a formula.
_GUARDED = tuple(f"'{sign}" for sign in "=+-@\t\r'")


@contextmanager
def text_grids(file: BinaryIO, size: int) -> Iterator[list[Grid]]:
    """The file as each separator would part it."""
    text = io.TextIOWrapper(file, _encoding(_sample(file)), newline="")
    try:
        yield [Grid(partial(_rows, text, mark), lambda: file.tell() / size) for mark in ",;\t|"]
    finally:
        text.detach()  # the caller closes the file


def _encoding(sample: bytes) -> str:
    # All of the sample must decode, but only its start is scored and no score is too bad: the library
    # expects prose, and takes rows of suits and currency signs for noise.
    matches = charset_normalizer.from_bytes(
        sample, cp_isolation=_ENCODINGS, steps=1, chunk_size=256, threshold=math.inf
    )
    ranked = [match.encoding for match in matches]
    if not ranked or (sample.startswith(_BYTE_ORDER_MARKS) and not matches[0].bom):
        raise Unreadable(_NOT_TEXT)
    # Windows-1252 is hardly ever valid UTF-8 by chance, yet the library can rank it first.
    return "utf_8_sig" if ranked[0] in ("utf_8", "cp1252") and "utf_8" in ranked else ranked[0]


def _sample(file: BinaryIO) -> bytes:
    """The file's first block, and the next that is not plain ASCII: the first accent may come late."""
    file.seek(0)
    blocks = iter(partial(_block, file), b"")
    return next(blocks, b"") + next((block for block in blocks if not block.isascii()), b"")


def _block(file: BinaryIO) -> bytes:
    block = bytearray(file.read(_BLOCK))
    # A block that ended inside a character would not decode.
    while not block[-4:].isascii() and len(block) < 2 * _BLOCK and (more := file.read(4)):
        block += more
    return bytes(block)


def _rows(text: TextIO, separator: str) -> Iterator[Row]:
    number, length, ended = 0, 0, False

    def bounded() -> Iterator[str]:
        nonlocal length, ended
        text.seek(0)
        while line := text.readline(MAX_ROW_LENGTH + 1):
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
                yield Row(number, cells)
    except UnicodeError:
        raise Unreadable(_NOT_TEXT) from None
    except csv.Error as error:
        raise Unreadable(f"Row {number + 1} is not CSV ({error}). Save the file again as CSV.") from None
