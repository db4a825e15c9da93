"""Text for a PDF: which font has each letter, how wide it is, and paragraphs that print it as typed."""

import unicodedata
from bisect import bisect
from functools import cache, lru_cache
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from casino.audit.reports.downloads.cover import INK

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"
EAST_ASIAN = "wqy-microhei"
# The height of a line, in multiples of the type's size. ReportLab assumes this one when it cuts a row in two.
LEADING = 1.2
# Each is embedded: a reader that lacks a font may print a name as a blank.
FONT_FILES: dict[str, Traversable | None] = {
    REGULAR: files("font_source_sans_pro") / "files" / f"{REGULAR}.ttf",
    BOLD: files("font_source_sans_pro") / "files" / f"{BOLD}.ttf",
    # The system's, since its makers publish it on no Python index.
    EAST_ASIAN: next(Path("/usr/share/fonts").rglob(f"{EAST_ASIAN}.ttc"), None),
}


@cache
def _letters_of(name: str) -> frozenset[str]:
    path = FONT_FILES[name]
    if path is None:
        return frozenset()
    with path.open("rb") as file:
        font = TTFont(name, file)
    pdfmetrics.registerFont(font)
    return frozenset(
        chr(code) for code, glyph in font.face.charToGlyph.items() if glyph and chr(code).isprintable()
    )


LETTERS = _letters_of(REGULAR) & _letters_of(BOLD)


def _font_of(letter: str, font: str) -> str | None:
    """The second font has the suits too. It is large, so it is read only when a letter needs it."""
    if letter in LETTERS:
        return font
    return EAST_ASIAN if letter in _letters_of(EAST_ASIAN) else None


def printable(text: str) -> str:
    """A letter that no font has is written as its code point, so that two names never look alike."""
    if LETTERS.issuperset(text):
        return text
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(
        "".join(each if _font_of(each, REGULAR) else f"[U+{ord(each):04X}]" for each in line)
        for line in lines
    )


@lru_cache(8192)
def _letter_width(letter: str, font: str) -> float:
    return float(pdfmetrics.stringWidth(letter, _font_of(letter, font) or font, 1))


def width(line: str, font: str, size: float) -> float:
    return size * sum([_letter_width(letter, font) for letter in line])


def shortened(text: str, font: str, size: float, room: float) -> str:
    """As much of the text as fits on one line."""
    line = printable(text).replace("\n", " ")
    fit = bisect(list(accumulate(width(letter, font, size) for letter in line)), room - size)
    return line if fit == len(line) else f"{line[:fit].rstrip()}…"


def paragraph(text: str, size: float, font: str = REGULAR, colour: str = INK, **style: Any) -> Paragraph:
    """Make every paragraph here: ReportLab reads a paragraph's text as markup, so it must be escaped."""
    lines = (_markup(line, font) for line in printable(text).split("\n"))
    return _Paragraph("<br/>".join(lines), _style(size, font, colour, **style))


def _markup(line: str, font: str) -> str:
    if LETTERS.issuperset(line):
        return escape(line, quote=False)
    runs = groupby(line, lambda letter: _font_of(letter, font))
    return "".join(f'<font name="{name}">{escape("".join(run), quote=False)}</font>' for name, run in runs)


@lru_cache(256)
def _style(size: float, font: str, colour: str, **more: Any) -> ParagraphStyle:
    return ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * LEADING, textColor=HexColor(colour), **more
    )


class _Paragraph(Paragraph):
    """A table asks each cell for its size three times, and breaking its lines once is enough."""

    def wrap(self, availWidth: float, availHeight: float) -> tuple[float, float]:
        if hasattr(self, "blPara") and self.width == availWidth:
            return self.width, self.height
        return super().wrap(availWidth, availHeight)
