"""Read the cells that several of the imports have. For a bad cell, each raises a ValueError that says what to write."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from tables.patrons.search import words_of
from tables.sheets.grids import quoted
from tables.sheets.headings import key_of
from tables.sheets.lists import Line
from tables.sheets.notation import NOTHING, read_flag, read_name
from tables.sheets.numbered import read_code

T = TypeVar("T")

NAME_PARTS = {
    "first_name": ("given name", "given names", "forename", "forenames", "first", "fname"),
    "middle_name": ("middle names", "middle", "middle initial"),
    "last_name": ("surname", "family name", "last", "lname"),
}
ACTIVE = ("status", "is active", "enabled", "in use")

_AS_TYPED = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---", "\u00ad\u200b")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Na and Null are names too.
_NO_NAME = NOTHING - {"na", "null"}
_IN_USE = dict.fromkeys(("active", "on", "enabled", "current", "employed", "inuse", "open"), True)
_IN_USE |= dict.fromkeys(("inactive", "off", "disabled", "terminated", "left", "retired"), False)


def read_text(text: str) -> str:
    """On one line, and as a keyboard types it, whatever a program made of its accents and apostrophes."""
    plain = unicodedata.normalize("NFC", " ".join(text.translate(_AS_TYPED).split()))
    if _CONTROL.search(plain):
        raise ValueError(f"{quoted(text)} holds a character that cannot be shown. Type it again.")
    return read_name(plain or " ")


def read_identifier(text: str) -> str:
    return read_text(read_code(text))


def full_name(line: Line) -> str | None:
    """`name` may be the whole name, or only the first beside a last."""
    name, first, middle, last = (
        line.read(column, read_text, empty=_NO_NAME) for column in ("name", *NAME_PARTS)
    )
    if name and (first or not last or set(words_of(last)) <= set(words_of(name))):
        return name
    joined = " ".join(filter(None, (name or first, middle, last)))
    try:
        return read_text(joined) if joined else None
    except ValueError as error:
        line.refuse("name", str(error))
        return None


def one_of(choices: Mapping[str, T], text: str, what: str) -> T:
    """`choices` has each under the keys of its words."""
    if (key := key_of(text)) not in choices:
        offered = ", ".join(dict.fromkeys(map(str, choices.values())))
        raise ValueError(f"{quoted(text)} is not {what}. Write one of: {offered}.")
    return choices[key]


def read_active(text: str) -> bool:
    return _IN_USE[key] if (key := key_of(text)) in _IN_USE else read_flag(text)
