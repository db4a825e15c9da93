"""Types for text, times and numbers that come from outside, each with its limits."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

MAX_SEATS = 99

# PostgreSQL stores no NUL in text.
_NO_NUL = r"^[^\x00]*$"

Name = Annotated[str, Meta(min_length=1, max_length=100, pattern=_NO_NUL)]
Note = Annotated[str, Meta(max_length=2000, pattern=_NO_NUL)]
Reason = Annotated[str, Meta(min_length=1, max_length=2000, pattern=r"^\s*[^\s\x00][^\x00]*$")]
Moment = Annotated[datetime, Meta(tz=True)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
HandNumber = Annotated[int, Meta(ge=1, le=99)]


def printable(text: str) -> str:
    """With `?` for each character that could act on a terminal or start a line of its own."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
