"""An xlsx workbook as rows of text.

It is read straight from its XML, because openpyxl keeps something of every row even in read-only mode,
bounds nothing, and shows a formula that was never worked out as an empty cell.
"""

import posixpath
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Context, Decimal
from functools import cache
from typing import BinaryIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tables.sheets.grids import MAX_BYTES, MAX_ROW_LENGTH, Grid, Row
from tables.sheets.hands import Unreadable

MAX_SHARED_TEXT = 48 * 2**20
MAX_PACKING = 200
MAX_WORKSHEETS = 100
_LAST_ROW = 2**20
_CHUNK = 2**16
_SHOWN = Context(prec=15)  # a spreadsheet shows 15 digits; the rest is binary noise
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_SAVE_AGAIN = "Save it again as xlsx or CSV."


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (
        *(BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError),
        *(LookupError, ValueError, ArithmeticError, RuntimeError),
    ):
        raise Unreadable(f"The file is not an xlsx workbook, or is damaged. {_SAVE_AGAIN}") from None


class _Part:
    """One XML file of the workbook, parsed a piece at a time. As it is, it collects the elements."""

    def __init__(self, archive: ZipFile, path: str) -> None:
        self.archive, self.path = archive, path
        self.elements: list[tuple[str, dict[str, str]]] = []
        self.depth = 0
        self.done = 0.0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.elements.append((_local(tag), {_local(name): value for name, value in attributes.items()}))

    def end(self, tag: str) -> None:
        pass

    def text(self, text: str) -> None:
        pass

    def pieces(self) -> Iterator[None]:
        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        read, size = 0, self.archive.getinfo(self.path).file_size
        with self.archive.open(self.path) as part:
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                read += len(chunk)
                self.done = read / size
                if self.depth > 100 or read - parser.CurrentByteIndex > 2**20:
                    raise ValueError("No spreadsheet nests so deeply or writes so long a tag.")
                yield
        parser.Parse(b"", True)
        yield

    def read(self, *, most: int) -> None:
        if self.archive.getinfo(self.path).file_size > most:
            raise Unreadable(f"A part of the workbook unpacks to over {most // 2**20} MiB. Save it as CSV.")
        for _ in self.pieces():
            pass


class _SharedText(_Part):
    def __init__(self, archive: ZipFile, path: str) -> None:
        super().__init__(archive, path)
        self.strings: list[str] = []
        self.value = ""
        self.inside = self.phonetic = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        tag = _local(tag)
        self.inside = tag == "t" and not self.phonetic
        self.phonetic |= tag == "rPh"

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.inside = False
        if _local(tag) == "si":
            self.strings.append(_unescaped(self.value))
            self.value, self.phonetic = "", False

    def text(self, text: str) -> None:
        if self.inside and len(self.value) <= MAX_ROW_LENGTH:
            self.value += text


class _Worksheet(_Part):
    def __init__(self, archive: ZipFile, path: str, strings: list[str]) -> None:
        super().__init__(archive, path)
        self.strings = strings
        self.merged = cache(self._merged)

    def rows(self) -> Iterator[Row]:
        self.ready: list[Row] = []
        self.cells: list[str] = []
        self.number = self.length = self.depth = 0
        self.column = -1
        self.kind = self.value = ""
        self.inside = self.phonetic = self.formula = False
        with _damage_refused():
            for _ in self.pieces():
                yield from self.ready
                self.ready.clear()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if ":" in tag:
            tag = _local(tag)
        if tag == "c":
            place = attributes.get("r")
            self.column = _column(place.rstrip("0123456789")) if place else self.column + 1
            self.kind, self.value = attributes.get("t", "n"), ""
            self.phonetic = self.formula = False
        elif tag in ("v", "t"):
            self.inside = not self.phonetic
        elif tag == "row":
            self.number = int(attributes.get("r", self.number + 1))
            self.cells, self.column, self.length = [], -1, 0
            if not 0 < self.number <= _LAST_ROW:
                raise Unreadable(f"A worksheet may have {_LAST_ROW:,} rows at most. Split it.")
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.inside = False
        if ":" in tag:
            tag = _local(tag)
        if tag == "c":
            # Cells far to the right are dropped, or each would cost a list of thousands of blanks.
            if (value := self._value()) and self.column < 1000:
                self.cells += [""] * (self.column + 1 - len(self.cells))
                self.cells[self.column] = value
                self.length += len(value)
                self._check_length()
        elif tag == "row" and self.cells:
            self.ready.append((self.number, self.cells))

    def text(self, text: str) -> None:
        if self.inside:
            self.value += text
            if len(self.value) > MAX_ROW_LENGTH:
                self.length += len(self.value)
                self._check_length()

    def _check_length(self) -> None:
        if self.length > MAX_ROW_LENGTH:
            raise Unreadable(f"Row {self.number} is longer than {MAX_ROW_LENGTH:,} characters. Shorten it.")

    def _value(self) -> str:
        if not self.value:
            return "#UNCALCULATED!" if self.formula and self.kind != "str" else ""
        if self.kind == "s":
            return self.strings[int(self.value)]
        if self.kind == "n":
            return _number(self.value)
        if self.kind == "b":
            return "no" if self.value in ("0", "false") else "yes"
        return _unescaped(self.value)

    def grid(self, name: str) -> Grid:
        return Grid(self.rows, lambda: self.done, name, lambda row, column: self.merged(column)[row] == 1)

    def _merged(self, column: int) -> bytearray:
        """Marks each row whose cell in the column is merged with the one above. Merges are listed after
        the last row, so this is a pass of its own."""
        marks, tail = bytearray(_LAST_ROW + 1), b""
        with _damage_refused(), self.archive.open(self.path) as part:
            while chunk := part.read(_CHUNK):
                for letters, top, bottom in _MERGE.findall(tail + chunk):
                    if _column(letters.decode()) == column and 0 < (height := int(bottom) - int(top)) < 100:
                        marks[int(top) + 1 : int(bottom) + 1] = b"\1" * height
                tail = chunk[-60:]
        return marks


def workbook_grids(file: BinaryIO) -> tuple[list[Grid], bool]:
    """The worksheets that are not hidden, and whether the workbook counts its days from 1904."""
    with _damage_refused():
        archive = ZipFile(file)
        _check_size(archive)
        if "mimetype" in archive.namelist():
            raise Unreadable(f"The file is an OpenDocument file. {_SAVE_AGAIN}")
        path = dict(_links(archive, "").values())["officeDocument"]
        links, book = _links(archive, path), _Part(archive, path)
        book.read(most=2**21)
        strings: list[str] = []
        if shared := dict(links.values()).get("sharedStrings"):
            text = _SharedText(archive, shared)
            text.read(most=MAX_SHARED_TEXT)
            strings = text.strings
        grids = [
            _Worksheet(archive, links[sheet["id"]][1], strings).grid(sheet["name"])
            for tag, sheet in book.elements
            if tag == "sheet" and sheet.get("state", "visible") == "visible"
        ]
    if len(grids) > MAX_WORKSHEETS:
        raise Unreadable(f"The workbook has over {MAX_WORKSHEETS} worksheets. Save the hands on their own.")
    return grids, any(found.get("date1904") in ("1", "true") for _, found in book.elements)


def _check_size(archive: ZipFile) -> None:
    """The stated sizes can be trusted: zipfile unpacks no more than them."""
    parts = archive.infolist()
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadZipFile
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise Unreadable(f"The workbook unpacks to over {MAX_BYTES // 2**20} MiB. Split it.")
    if any(part.file_size > max(2**22, part.compress_size * MAX_PACKING) for part in parts):
        raise Unreadable(f"The workbook unpacks to over {MAX_PACKING} times its size. Save it as CSV.")


def _links(archive: ZipFile, source: str) -> dict[str, tuple[str, str]]:
    """The kind and path of each part that `source` refers to, by id."""
    folder, name = posixpath.split(source)
    part = _Part(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
    part.read(most=2**21)
    return {
        link["Id"]: (
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link in part.elements
        if tag == "Relationship"
    }


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A workbook declares no entities.")


def _local(name: str) -> str:
    return name.rpartition(":")[2]


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("This is no column.")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _unescaped(text: str) -> str:
    return (_ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text).strip()


def _number(text: str) -> str:
    if text.isdigit():
        return text
    number = Decimal(text).normalize(_SHOWN)
    if not number.is_finite() or number.adjusted() > 20:
        return text
    if number.adjusted() < -9:  # what a sum of binary fractions leaves of zero
        return "0"
    # With a fourth decimal, 1.125 cannot be taken for a thousand and more.
    return format(number, ".4f" if number.as_tuple().exponent == -3 else "f")
