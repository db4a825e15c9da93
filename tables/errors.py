"""Errors raised when a request is refused, each with a stable code and a message that says what to do."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tables.blackjack.views import Next
from tables.sheets.hands import BadRow
from tables.values.errors import Invalid, Refused

__all__ = [
    "BadSheet",
    "Busy",
    "Forbidden",
    "Invalid",
    "NotFound",
    "Refused",
    "TooLarge",
    "Unfollowable",
    "WrongState",
    "within",
]


class BadSheet(Invalid):
    def __init__(self, rows: Iterable[BadRow]) -> None:
        self.rows = sorted(rows, key=lambda each: each.row)
        count = len({each.row for each in self.rows})
        super().__init__(f"Nothing was taken from the sheet: mend {count} of its rows. {self.rows[0]}")


class Busy(Refused):
    code = "busy"

    def __init__(self) -> None:
        super().__init__(
            "Other work is holding this table or its books. Nothing was recorded. Send the same again in a moment."
        )


class Forbidden(Refused):
    code = "forbidden"


class NotFound(Refused):
    code = "not_found"


class TooLarge(Refused):
    code = "too_large"


class WrongState(Refused):
    def __init__(self, code: str, detail: str, *, pointer: str | None = None) -> None:
        super().__init__(detail, pointer=pointer)
        self.code = code


class Unfollowable(Refused):
    code = "cannot_follow"

    def __init__(self, detail: str, *, pointer: str, expected: Next | None) -> None:
        super().__init__(detail, pointer=pointer)
        self.expected = expected


@contextmanager
def within(pointer: str) -> Iterator[None]:
    """Make refusals point into the larger request that holds the part being worked on."""
    try:
        yield
    except Refused as refusal:
        refusal.pointer = pointer + (refusal.pointer or "")
        raise
