"""Read a time of day with no date: 23:30, 23.30, or the fraction of a day that a spreadsheet keeps."""

import re
import unicodedata
from datetime import time
from decimal import Decimal
from typing import Literal

from tables.sheets.grids import quoted

# How a column writes a time of day as a number: 0.30 is half past midnight, or 0.3 of a day.
ClockStyle = Literal["dotted", "fraction"]

_NUMBER = re.compile(r"(\d\d?)(?:[.,](\d+))?", re.ASCII)
_CLOCK = re.compile(
    r"(\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?)? ?(?:([ap])\.?m\.?|h|hrs|uhr)?",
    re.IGNORECASE | re.ASCII,
)


def style_shown(text: str) -> ClockStyle | None:
    """How this cell writes a time of day as a number. None if it reads both ways, or is no such number."""
    found = _NUMBER.fullmatch(text)
    if found is None or not found[2]:
        return None
    if int(found[1]):
        return "dotted" if len(found[2]) <= 2 else None
    return "fraction" if len(found[2]) > 2 or found[2] >= "6" else None


def read_clock(text: str, style: ClockStyle | None) -> time | None:
    """None if the text is not shaped like a time of day. `style` is what the rest of the column shows."""
    text = unicodedata.normalize("NFKC", text)
    if number := _NUMBER.fullmatch(text):
        return _from_number(text, int(number[1]), number[2] or "", style_shown(text) or style)
    if found := _CLOCK.fullmatch(text):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if found[4] and hour <= 12:
            hour = hour % 12 + (12 if found[4].lower() == "p" else 0)
        return _time(text, hour, minute, second)
    return None


def _from_number(text: str, whole: int, part: str, style: ClockStyle | None) -> time:
    if not whole and (style == "fraction" or not part.strip("0")):
        seconds = min(round(Decimal(f"0.{part[:20]}0") * 86400), 86399)
        return time(seconds // 3600, seconds // 60 % 60, seconds % 60)
    # A spreadsheet takes 23.30 for a number, and keeps 23.3.
    if len(part) == 2 or (style == "dotted" and len(part) < 2):
        return _time(text, whole, int(part.ljust(2, "0")), 0)
    if not whole:
        raise ValueError(f"{quoted(text)} may be 00:{part}0 or that part of a day. Write it like 21:02.")
    raise _not_a_time(text)


def _time(text: str, hour: int, minute: int, second: int) -> time:
    try:
        return time(hour, minute, second)
    except ValueError:
        raise _not_a_time(text) from None


def _not_a_time(text: str) -> ValueError:
    return ValueError(f"{quoted(text)} is not a time of day. Write it like 21:02.")
