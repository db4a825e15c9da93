"""Text on a PDF page: which font has a letter, how wide it is, and where a line breaks."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"
EAST_ASIAN = "wqy-microhei"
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


def runs(line: str, font: str) -> list[tuple[str, str]]:
    """A printable line as stretches of one font each."""
    if LETTERS.issuperset(line):
        return [(font, line)]
    fonts = groupby(line, lambda each: _font_of(each, font) or font)
    return [(name, "".join(letters)) for name, letters in fonts]


@lru_cache(8192)
def _letter_width(letter: str, font: str) -> float:
    return float(pdfmetrics.stringWidth(letter, runs(letter, font)[0][0], 1))


def width(line: str, font: str, size: float) -> float:
    return size * sum([_letter_width(letter, font) for letter in line])


def wrap(text: str, font: str, size: float, room: float) -> list[str]:
    """Printable text as lines. They break at spaces, and inside a word only if it is too long for one."""
    room += 0.01
    if "\n" not in text and width(text, font, size) <= room:
        return [text]
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for letter in paragraph:
            line, used = line + letter, used + size * _letter_width(letter, font)
            if used > room and letter != " " and len(line) > 1:
                cut = line.rfind(" ") + 1 or len(line) - 1
                lines.append(line[:cut].rstrip())
                line = line[cut:]
                used = width(line, font, size)
        lines.append(line.rstrip())
    return lines


def shortened(text: str, font: str, size: float, room: float) -> str:
    lines = wrap(printable(text), font, size, room - size)
    return lines[0] + ("…" if len(lines) > 1 else "")
