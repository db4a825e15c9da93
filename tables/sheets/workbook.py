"""Read an xlsx, xls or ods workbook as rows of text.

calamine does the reading, in a child process. It allocates the whole rectangle around a worksheet's cells
and aborts if it cannot, so a tiny file with one far-away cell could otherwise end the server.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import msgspec

from tables.sheets import workbook_process
from tables.sheets.grids import Grid, Row
from tables.sheets.hands import Unreadable
from tables.sheets.workbook_process import CODES, REFUSED, TOO_LARGE, Worksheet

WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls

_ROW = msgspec.json.Decoder(Row)


@contextmanager
def workbook_grids(file: BinaryIO, *, codes: bool = False) -> Iterator[list[Grid]]:
    """The worksheets that are not hidden."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "workbook")
        file.seek(0)
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        yield [_grid(worksheet) for worksheet in _convert(path, codes)]


def _convert(path: Path, codes: bool) -> list[Worksheet]:
    child = subprocess.run(
        [sys.executable, "-P", "-m", workbook_process.__name__, path, *([CODES] if codes else [])],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if child.returncode == 0:
        return msgspec.json.decode(child.stdout, type=list[Worksheet])
    if child.returncode == REFUSED:
        raise Unreadable(child.stdout.decode())
    if child.returncode < 0:  # ended by a signal
        raise Unreadable(TOO_LARGE)
    raise RuntimeError(f"The workbook's reader failed: {child.stderr.decode(errors='replace')}")


def _grid(worksheet: Worksheet) -> Grid:
    number = 0

    def rows() -> Iterator[Row]:
        nonlocal number
        with Path(worksheet.path).open("rb") as lines:
            for row in map(_ROW.decode, lines):
                number = row.number
                yield row

    return Grid(rows, lambda: number / worksheet.height, worksheet.name, worksheet.from_1904)
