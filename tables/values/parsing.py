"""Reading a form from JSON or from text. What is wrong with it is refused in plain words."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar

import msgspec

from tables.values import codec
from tables.values.complaints import A_TIME, complaint
from tables.values.errors import Invalid

T = TypeVar("T")

# Brackets and commas. The densest body that can be right, 4 MiB of events, has about 570,000.
MAX_MARKS = 650_000

_TEXT_OR_MARK = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([{\[,])', re.DOTALL)


def is_crammed(body: bytes) -> bool:
    """msgspec checks a list's length only after making every item, and 4 MiB of `{},` makes over 300 MB."""
    if len(body) <= MAX_MARKS or sum(map(body.count, b"{[,")) <= MAX_MARKS:
        return False
    outside_text = (found for found in _TEXT_OR_MARK.finditer(body) if found.lastindex)
    return any(islice(outside_text, MAX_MARKS, None))


def read_json(body: bytes, form: type[T]) -> T:
    if is_crammed(body):
        raise Invalid("The body holds more items than any request may. Send it in parts.")
    try:
        return codec.decode(body.removeprefix(BOM_UTF8), form)
    except msgspec.DecodeError as error:
        raise _explained(error) from None


def read_form(values: Mapping[str, object], form: type[T]) -> T:
    """The same checks for values that came as text, from a page or a command line."""
    result: T = read_value(values, form)
    for name, written in values.items():
        # msgspec would take "2026" for that many seconds after 1970.
        if (
            isinstance(getattr(result, name, None), datetime)
            and isinstance(written, str)
            and ":" not in written
        ):
            raise Invalid(A_TIME, pointer=f"/{name}")
    return result


def read_value(value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False, dec_hook=codec.dec_hook, str_keys=True)
    except msgspec.ValidationError as error:
        raise _explained(error) from None
    except UnicodeError:
        raise Invalid("The text is not valid Unicode.") from None


def _explained(error: msgspec.DecodeError) -> Invalid:
    sentence, pointer = complaint(error)
    return Invalid(sentence, pointer=pointer or None)
