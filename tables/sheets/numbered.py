"""Cards, badges and other codes, which a spreadsheet takes for numbers.

It keeps 00123 as 123 with a format that pads it, and of a longer number only the first 15 digits. So a workbook of
codes is read with the padding put back, and with a longer number in the form 1.2E+15, which `read_code` refuses.
"""

import re
import unicodedata
from xml.etree import ElementTree

from tables.sheets.grids import quoted

# The least number of which a spreadsheet may have lost a digit.
ROUNDED_FROM = 10**15

_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0|([1-9]\d{0,2}(?:,\d{3})+)")
# How people and programs keep a number as text in a CSV file.
_AS_TEXT = re.compile(r"""="(.*)"|'(\d.*)""")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+")
_WITH_THOUSANDS_POINTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,00?)?")
_NO_CENTS = re.compile(r"(?<=\d)[.,]00$")
_ZEROS = re.compile(r"0{2,30}")
_XLSX_NUMBER = re.compile(rb"<c (?P<attributes>[^<>]{0,200})><v>(?P<digits>\d{1,15})(?:\.0)?</v>")
_XLSX_STYLE = re.compile(rb'\bs="(\d{1,9})"')
_XLSX_TYPE = re.compile(rb'\bt="(\w*)"')
_ODS_PADDED = re.compile(
    rb'office:value-type="float" office:value="\d+"(?: calcext:value-type="float")?(?=><text:p>0\d+</text:p>)'
)


def plain_number(name: str) -> str:
    """A spreadsheet's 12.0 or 1,200 as 12 or 1200, so that one thing has one name."""
    if name.isdigit():
        return name if name.isascii() else unicodedata.normalize("NFKC", name)
    found = _WHOLE_NUMBER.fullmatch(name)
    return (found[1] or found[2].replace(",", "")) if found else name


def read_code(text: str) -> str:
    if found := _AS_TEXT.fullmatch(text):
        return found[1] or found[2] or ""
    if _EXPONENT.fullmatch(text):
        raise ValueError(
            f"{quoted(text)} is a long number that a spreadsheet has cut short. "
            "Format the column as text, and enter it again."
        )
    if _WITH_THOUSANDS_POINTS.fullmatch(text):
        raise ValueError(
            f"{quoted(text)} may have had its points put in by a spreadsheet. "
            "Leave them out, or keep them by writing an apostrophe before it."
        )
    number = plain_number(_NO_CENTS.sub("", text))
    return number if number.isdigit() else text


def padded_styles(styles: bytes) -> dict[int, int]:
    """Of an xlsx workbook's styles, those with a format such as 00000, each with its width."""
    root = ElementTree.fromstring(styles)
    widths = {
        each.get("numFmtId"): len(code)
        for each in root.iterfind("{*}numFmts/{*}numFmt")
        if _ZEROS.fullmatch(code := each.get("formatCode", ""))
    }
    formats = (each.get("numFmtId") for each in root.iterfind("{*}cellXfs/{*}xf"))
    return {style: widths[id_] for style, id_ in enumerate(formats) if id_ in widths}


def padded_xlsx(worksheet: bytes, widths: dict[int, int]) -> bytes:
    def as_shown(cell: re.Match[bytes]) -> bytes:
        attributes = cell["attributes"]
        style = _XLSX_STYLE.search(attributes)
        width = widths.get(int(style[1])) if style else None
        if width is None or _XLSX_TYPE.findall(attributes) not in ([], [b"n"]):
            return cell[0]
        return b'<c %s t="str"><v>%s</v>' % (_XLSX_TYPE.sub(b"", attributes), cell["digits"].zfill(width))

    return _XLSX_NUMBER.sub(as_shown, worksheet) if widths else worksheet


def padded_ods(content: bytes) -> bytes:
    """An ods cell holds its text as it is shown, beside its value."""
    return _ODS_PADDED.sub(b'office:value-type="string"', content)
