"""Open a file as grids of text. Its content tells whether it is a workbook or text, and its name does not."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import BinaryIO

from tables.sheets.grids import MAX_BYTES, Grid
from tables.sheets.hands import Unreadable
from tables.sheets.text_file import text_grids
from tables.sheets.workbook import WORKBOOK_STARTS, workbook_grids


def opened(file: BinaryIO, *, codes: bool = False) -> AbstractContextManager[list[Grid]]:
    """With `codes`, a workbook's number may be a card or a badge, as `tables.sheets.numbered` describes."""
    size = file.seek(0, os.SEEK_END)
    if size > MAX_BYTES:
        raise Unreadable(f"The file is larger than {MAX_BYTES // 2**20} MiB. Split it.")
    file.seek(0)
    return workbook_grids(file, codes=codes) if file.read(4) in WORKBOOK_STARTS else text_grids(file, size)


@contextmanager
def failure_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror or error}.") from None
    except sqlite3.OperationalError as error:
        raise Unreadable(f"The rows cannot be sorted ({error}). Make room in the temporary folder.") from None
