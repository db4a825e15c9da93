"""Tell a formula that was never calculated, which calamine would read as 0 or as an empty cell.

A program that writes a workbook cannot calculate it, so it leaves a formula's result out or puts 0 there. Where a
cell shows that, it is marked, and is harmless in a column that is not read. Where only the workbook does,
the workbook is refused.
"""

import re

from tables.sheets.grids import UNCALCULATED
from tables.sheets.hands import Unreadable

_NEVER_CALCULATED = (
    "The workbook's formulas were never calculated. Open it in a spreadsheet program, recalculate "
    "it (Ctrl+Shift+F9 in LibreOffice) and save it, or write values in place of the formulas."
)
_MARK = UNCALCULATED.encode()

# In a tag's name, any prefix but those of charts and of extensions, which have an `f` that is no cell's.
_FORMULA = re.compile(rb"<(?:(?!c:|xm:)\w+:)?f[\s/>]")
_NO_RESULT = re.compile(
    rb"<(?P<prefix>(?:\w+:)?)c\b(?P<attributes>[^<>]*)>\s*<(?P=prefix)f\b[^<>]*(?:/>|>[^<]*</(?P=prefix)f>)\s*"
    rb"(?P<empty><(?P=prefix)v\s*(?:/>|></(?P=prefix)v>)\s*)?(?=</)"
)
_RESULT_ZERO = re.compile(rb"(?:f>|[<:]f\s[^<>]*/>)\s*<(?:\w+:)?v(?:\s*/>|>(?:0(?:\.0*)?)?<)")
_RESULT_NOT_ZERO = re.compile(rb"f>\s*<(?:\w+:)?v>(?!0?<)")
_CELL_TYPE = re.compile(rb"""\st=["'](\w*)["']""")
_RECALCULATE = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_NOT_ON_SAVING = re.compile(rb"""calc(?:OnSave|Completed)=["'](?:0|false)""")

# A spreadsheet program writes the text that a cell shows, so such a cell has a paragraph in it.
_ODS_NO_TEXT = re.compile(
    rb"<table:table-cell\b(?P<attributes>(?=[^<>]*\stable:formula=)[^<>]*?)"
    rb"(?:/>|>\s*(?:<text:p\s*/>\s*|<text:p></text:p>\s*)?</table:table-cell>)"
)
_ODS_FORMULA = re.compile(rb'(?<=\stable:formula=")[^"]*')
_ODS_RESULT = re.compile(
    rb"""office:(?:(?:\w+-)?value=["'](?!0?(?:\.0*)?["'])|value-type=["']string)|calcext:value-type"""
)
_ODS_VALUE = re.compile(rb"""\soffice:(?:\w+-)?value(?:-type)?=(?:"[^"]*"|'[^']*')""")

# The record Formula: its length, a cell, a style, the result, flags, four unused bytes, and the formula's length.
_XLS_FORMULA = re.compile(rb"\x06\x00(?=(..)...\x00..(.{8})[\x00-\x2f]\x00....(..))", re.DOTALL)
_XLS_FIXED_PART = 22
_XLS_NO_RESULT = (bytes(8), b"\x03\0\0\0\0\0\xff\xff")  # zero, and empty text
# Spreadsheet programs add this stream, and the libraries that write xls do not.
_XLS_SUMMARY = "SummaryInformation".encode("utf-16-le")


class XlsxFormulas:
    def __init__(self) -> None:
        self._any_zero = self._any_result = self._stale = self._maybe_stale = False

    def marked(self, worksheet: bytes) -> bytes:
        if not _FORMULA.search(worksheet):
            return worksheet
        worksheet = _NO_RESULT.sub(_marked_xlsx_cell, worksheet)
        self._any_zero |= bool(_RESULT_ZERO.search(worksheet))
        self._any_result |= bool(_RESULT_NOT_ZERO.search(worksheet))
        return worksheet

    def note_settings(self, workbook: bytes) -> None:
        self._stale |= bool(_RECALCULATE.search(workbook))
        self._maybe_stale |= bool(_NOT_ON_SAVING.search(workbook))

    def check(self) -> None:
        if self._any_zero and (self._stale or (self._maybe_stale and not self._any_result)):
            raise Unreadable(_NEVER_CALCULATED)


def _marked_xlsx_cell(cell: re.Match[bytes]) -> bytes:
    if cell["empty"] and _CELL_TYPE.findall(cell["attributes"]) == [b"str"]:  # its result is empty text
        return cell[0]
    prefix, attributes = cell["prefix"], _CELL_TYPE.sub(b"", cell["attributes"])
    return b'<%sc%s t="str"><%sv>%s</%sv>' % (prefix, attributes, prefix, _MARK, prefix)


def marked_ods(content: bytes) -> bytes:
    if b"table:formula=" not in content:
        return content
    # A formula may hold a bare >, which would seem to end its tag.
    content = _ODS_FORMULA.sub(lambda formula: formula[0].replace(b">", b"&gt;"), content)
    return _ODS_NO_TEXT.sub(_marked_ods_cell, content)


def _marked_ods_cell(cell: re.Match[bytes]) -> bytes:
    # LibreOffice gives a formula whose result is empty text an empty paragraph, and no value.
    empty_text = b"<text:p" in cell[0] and not _ODS_VALUE.search(cell["attributes"])
    if empty_text or _ODS_RESULT.search(cell["attributes"]):
        return cell[0]
    attributes = _ODS_VALUE.sub(b"", cell["attributes"])
    marked = b'<table:table-cell%s office:value-type="string"><text:p>%s</text:p></table:table-cell>'
    return marked % (attributes, _MARK)


def check_xls(data: bytes) -> None:
    if _XLS_SUMMARY in data:
        return
    results = {
        result
        for length, result, formula in _XLS_FORMULA.findall(data)
        if int.from_bytes(length, "little") == _XLS_FIXED_PART + int.from_bytes(formula, "little")
    }
    if results and results.issubset(_XLS_NO_RESULT):
        raise Unreadable(_NEVER_CALCULATED)
