"""Check a workbook before calamine reads it: its unpacked size, and the cells that calamine would misread.

calamine gives an error such as #REF! as an empty cell, a formula that was never calculated as 0 or empty, an
amount in some formats as a date, and no merged cells for ods. Each would change an audit without a word.
"""

import re
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tables.sheets import formulas, numbered
from tables.sheets.grids import MAX_BYTES
from tables.sheets.hands import Unreadable

MAX_PACKING = 200
HAS_PASSWORD = "The workbook has a password. Save it without one."

_STYLES = "xl/styles.xml"
_FROM_1904 = re.compile(rb"""date1904=["'](?:1|true)""")
_NUMBER_FORMAT = re.compile(rb'(?<=\sformatCode=")[^"]*')
# In a number format: quoted text, a bracket, an escaped character, and the decimals of a second.
_NOT_A_DIGITS_PLACE = re.compile(rb"&quot;.*?&quot;|\[.*?\]|[\\_*].|[sS]\.0+|&#\w+;")
_XLSX_ERROR = re.compile(rb"""t=(?<=\st=)["']e["'](?=[^<>]{0,200}>)""")
_ODS_ERROR = b'office:string-value="" calcext:value-type="error"'
# The records BoolErr and Formula, when they hold an error. Each starts with its row and column.
_XLS_ERROR = re.compile(
    rb"\x05\x02\x08\x00(..)(.)\x00..[\x00\x07\x0f\x17\x1d\x24\x2a]\x01"
    rb"|\x06\x00.[\x00-\x20](..)(.)\x00..\x02.[\x00\x07\x0f\x17\x1d\x24\x2a]...\xff\xff",
    re.DOTALL,
)


class Merge(NamedTuple):
    """The first and last rows and columns of a merged range, counted from 0."""

    top: int
    bottom: int
    left: int
    right: int


class Checked(NamedTuple):
    """The file for calamine to read, and what calamine will not say of it. `merges` is by worksheet."""

    path: Path
    from_1904: bool = False
    merges: dict[str, list[Merge]] = {}


def checked(path: Path, *, codes: bool = False) -> Checked:
    """calamine picks its reader by the file's ending, so the file to read is given the right one."""
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return _xls(path)
    with ZipFile(path) as archive:
        _check_size(archive)
        if "content.xml" in archive.namelist():
            return _ods(archive, path.with_suffix(".ods"), codes)
        return _xlsx(archive, path.with_suffix(".xlsx"), codes)


def _check_size(archive: ZipFile) -> None:
    """The stated sizes can be trusted: zipfile gives no more than them, and calamine reads our copy."""
    parts = archive.infolist()
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadZipFile
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise Unreadable(f"The workbook unpacks to over {MAX_BYTES // 2**20} MiB. Split it.")
    if any(part.file_size > max(2**22, part.compress_size * MAX_PACKING) for part in parts):
        raise Unreadable(f"The workbook unpacks to over {MAX_PACKING} times its size. Save it as CSV.")


def _xlsx(archive: ZipFile, path: Path, codes: bool) -> Checked:
    """In the copy, an error and a formula without a result are text, so a column that we read refuses them."""
    found, from_1904 = formulas.XlsxFormulas(), False
    has_styles = codes and _STYLES in archive.namelist()
    padded = numbered.padded_styles(archive.read(_STYLES)) if has_styles else {}
    with ZipFile(path, "w") as copy:
        for part in archive.infolist():
            data = archive.read(part)
            if b"sheetData" in data:
                if b"<!DOCTYPE" in data:
                    raise BadZipFile  # calamine would not expand its entities
                data = _XLSX_ERROR.sub(b't="str"', found.marked(data))
                data = numbered.padded_xlsx(data, padded)
            elif b"sheetId" in data:
                found.note_settings(data)
                from_1904 |= bool(_FROM_1904.search(data))
            elif b"styleSheet" in data:
                data = _NUMBER_FORMAT.sub(_plain_if_a_number, data)
            copy.writestr(part.filename, data)
    found.check()
    return Checked(path, from_1904)


def _plain_if_a_number(code: re.Match[bytes]) -> bytes:
    """calamine takes the H in the format 0.00 CHF for hours."""
    return b"General" if re.search(rb"[0#]", _NOT_A_DIGITS_PLACE.sub(b"", code[0])) else code[0]


def _ods(archive: ZipFile, path: Path, codes: bool) -> Checked:
    """In the copy, an error and a formula without a result are text."""
    manifest = archive.read("META-INF/manifest.xml")
    if b"encryption-data" in manifest:
        raise Unreadable(HAS_PASSWORD)
    content = archive.read("content.xml")
    content = numbered.padded_ods(content) if codes else content
    with ZipFile(path, "w") as copy:
        copy.writestr("mimetype", archive.read("mimetype"))
        copy.writestr("META-INF/manifest.xml", manifest)
        copy.writestr("content.xml", formulas.marked_ods(content).replace(_ODS_ERROR, b""))
    return Checked(path, merges=_ods_merges(content))


def _ods_merges(content: bytes) -> dict[str, list[Merge]]:
    merges: dict[str, list[Merge]] = {}
    name, row, next_row, column = "", 0, 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, row, next_row, column
        if tag == "table:table":
            name, next_row = attributes["table:name"], 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            height, width = (
                int(attributes.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns")
            )
            if height > 1 or width > 1:
                merges.setdefault(name, []).append(Merge(row, row + height - 1, column, column + width - 1))
            column += int(attributes.get("table:number-columns-repeated", 1))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(content, True)
    return merges


def _xls(path: Path) -> Checked:
    data = path.read_bytes()
    # An xlsx workbook with a password is kept in the same container as xls.
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable(HAS_PASSWORD)
    if found := _XLS_ERROR.search(data):
        row, column = (int.from_bytes(each, "little") + 1 for each in found.groups() if each)
        raise Unreadable(
            f"Row {row}, column {column} of a worksheet holds an error such as #REF!. "
            "Correct it, or save the workbook as xlsx."
        )
    formulas.check_xls(data)
    return Checked(path.rename(path.with_suffix(".xls")))
