"""Reading a command's option with the checks, and the plain words, of a form's field."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from tables.errors import Invalid
from tables.values.parsing import read_value


def read_as(kind: Any) -> Callable[[str], Any]:
    """An argparse `type` that reads an option as a form's field of this kind."""

    def read(text: str) -> Any:
        try:
            return read_value(text, kind)
        except Invalid as refusal:
            raise ArgumentTypeError(refusal.detail) from None

    return read
