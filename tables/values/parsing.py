"""Reading a form, with msgspec's complaints turned into a pointer and a sentence."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar

import msgspec

from tables.values import codec
from tables.values.errors import Invalid

T = TypeVar("T")

# Brackets and commas. The densest body that can be right, 4 MiB of events, has about 570,000.
MAX_MARKS = 650_000

_TEXT_OR_MARK = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([{\[,])', re.DOTALL)
_PLACE = re.compile(r" - at (?:`key` in )?`\$([^`]*)`$")
_FIELD = re.compile(r"Object (contains unknown|missing required) field `(.*)`", re.DOTALL)
_A_TIME = "Write a time with its offset: 2026-12-25T21:04:00-08:00. In an address, + is written %2B."
_SENTENCES = (
    (r"matching regex '\^\[\^\\+x00", "Text cannot hold a NUL character."),
    (r"matching regex '\^\\+s", "Write some words, without NUL characters."),
    (r"matching regex '\^\(\[01\]", "Write a time of day such as 06:00."),
    (r"matching regex '\^\[A-Z\]\{3\}", "Write a currency code such as USD."),
    (
        r"timezone component|RFC3339 encoded datetime",
        _A_TIME,
    ),
    (r"RFC3339 encoded date", "Write a date such as 2026-12-25."),
    (r"^Invalid UUID", "Write an id as Pitbook gave it."),
    (r"^Expected `str` of length <= (\d+)", r"Write at most \1 characters."),
    (r"^Expected `str` of length >= 1", "This cannot be empty."),
    (r"^Expected `(?:array|object)` of length <= (\d+)", r"The limit is \1 items."),
    (r"^Expected `array` of length >= 1", "Send at least one."),
    (r"^Expected `int` >= (\d+)", r"Write a whole number of \1 or more."),
    (r"^Expected `int` <= (\d+)", r"Write a whole number up to \1."),
    (r"^Invalid (?:enum )?value (.*)", r"\1 is not one of the choices here."),
)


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
    except msgspec.ValidationError as error:
        raise _explained(error) from None
    except msgspec.DecodeError as error:
        raise Invalid(f"The body must be JSON. {error}.") from None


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
            raise Invalid(_A_TIME, pointer=f"/{name}")
    return result


def read_value(value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, strict=False, dec_hook=codec.dec_hook, str_keys=True)
    except msgspec.ValidationError as error:
        raise _explained(error) from None
    except UnicodeError:
        raise Invalid("The text is not valid Unicode.") from None


def _explained(error: msgspec.ValidationError) -> Invalid:
    message, path = str(error), ""
    if place := _PLACE.search(message):
        # msgspec does not say which key of a mapping is at fault, so the pointer stops at the mapping.
        message, path = message[: place.start()], place[1].partition("[...]")[0]
    pointer = re.sub(r"\[(\d+)\]", r".\1", path).replace(".", "/")
    if field := _FIELD.fullmatch(message):
        name = field[2][:100]
        pointer += "/" + name.replace("~", "~0").replace("/", "~1")
        unknown = field[1] == "contains unknown"
        return Invalid(
            f"`{name}` is not a field here." if unknown else f"`{name}` is required.", pointer=pointer
        )
    for pattern, sentence in _SENTENCES:
        if match := re.search(pattern, message[:200]):
            message = match.expand(sentence)
            break
    else:
        message = message[:300].rstrip(".") + "."
    return Invalid(message, pointer=pointer or None)
