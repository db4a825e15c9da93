"""msgspec's complaints, turned into a sentence that says what to write and a pointer to the place."""

import re
from typing import NamedTuple

import msgspec

A_TIME = "Write a time with its offset: 2026-12-25T21:04:00-08:00. In an address, + is written %2B."
_A_DATE = "Write a date such as 2026-12-25."
_AN_ID = "Write an id as Pitbook gave it."

_PLACE = re.compile(r" - at (?:`key` in )?`\$([^`]*)`$")
_FIELD = re.compile(r"Object (contains unknown|missing required) field `(.*)`", re.DOTALL)
_CHOICE = re.compile(r"Invalid (?:enum )?value ['\"]?(.*?)['\"]?", re.DOTALL)
_BYTE = re.compile(r"\(byte (\d+)\)$")
# The first that fits is taken. A union, such as `int | null`, goes by its first kind.
_SENTENCES = (
    (r"Expected `str` matching regex '\^\[\^\\+x00", "Text cannot hold a NUL character."),
    (r"Expected `str` matching regex '\^\\+s", "Write some words, without NUL characters."),
    (r"Expected `str` matching regex '\^\(\[01\]", "Write a time of day such as 06:00."),
    (r"Expected `str` matching regex '\^\[A-Z\]\{3\}", "Write a currency code such as USD."),
    (r"Expected `str` of length <= (\d+)", r"Write at most \1 characters."),
    (r"Expected `str` of length >= 1$", "This cannot be empty."),
    (r"Expected `(?:array|object)` of length <= (\d+)", r"The limit is \1 items."),
    (r"Expected `array` of length >= 1$", "Send at least one."),
    (r"Expected `array` of ", "This list has too many items, or too few."),
    (r"Expected `int` >= (\d+)", r"Write a whole number of \1 or more."),
    (r"Expected `int` <= (\d+)", r"Write a whole number up to \1."),
    (r"Expected `datetime|Invalid (?:RFC3339 encoded datetime|epoch)|Timestamp is out", A_TIME),
    (r"Expected `date|Invalid RFC3339 encoded date", _A_DATE),
    (r"Expected `uuid|Invalid UUID", _AN_ID),
    (r"Expected `float` > (\d+)\.0$", r"Write a number above \1."),
    (r"Expected `float` >= (\d+)\.0$", r"Write a number of \1 or more."),
    (r"Expected `float` <= (\d+)\.0$", r"Write a number of \1 or less."),
    (r"Expected `int", "Write a whole number, in digits."),
    (r"Expected `(?:float|decimal)|Invalid decimal", "Write a number, in digits."),
    (r"Expected `bool", "Write true or false."),
    (r"Expected `str[^`]*`, got", "Write this as text, in quotes."),
    (r"Expected `array", "Write this as a list, in square brackets."),
    (r"Expected `object", "Write this as names with their values, in braces."),
    (r"(?:Integer value|Number) out of range", "This number is out of range."),
    (r"Expected [`a]|Invalid (?:RFC3339|ISO8601|base64)", "This is not the kind of value that belongs here."),
)


class Complaint(NamedTuple):
    """`pointer` is a JSON pointer, and is empty if the fault is in the whole."""

    sentence: str
    pointer: str = ""

    def __str__(self) -> str:
        """For a message that has no other way to show the place."""
        place = self.pointer[1:].replace("/", ".")
        return f"{place}: {self.sentence}" if place else self.sentence


def complaint(error: msgspec.DecodeError) -> Complaint:
    message, path = str(error), ""
    if not isinstance(error, msgspec.ValidationError):
        return Complaint(_malformed(message))
    if place := _PLACE.search(message):
        # msgspec does not say which key of a mapping is at fault, so the pointer stops at the mapping.
        message, path = message[: place.start()], place[1].partition("[...]")[0]
    pointer = re.sub(r"\[(\d+)\]", r".\1", path).replace(".", "/")
    if field := _FIELD.fullmatch(message):
        name = field[2][:100]
        fault = "is not a field here" if field[1] == "contains unknown" else "is required"
        return Complaint(f'"{name}" {fault}.', f"{pointer}/{name.replace('~', '~0').replace('/', '~1')}")
    if choice := _CHOICE.fullmatch(message):
        return Complaint(f'"{choice[1][:100]}" is not one of the choices here.', pointer)
    for pattern, sentence in _SENTENCES:
        if match := re.match(pattern, message):
            return Complaint(match.expand(sentence), pointer)
    # What is left are the words of our own `parse` methods.
    return Complaint(message[:300].rstrip(".") + ".", pointer)


def _malformed(message: str) -> str:
    if byte := _BYTE.search(message):
        return f"The JSON goes wrong near byte {byte[1]}. Check its quotes, commas and brackets."
    if "truncated" in message:
        return "The JSON ends too early. Check that all of it was sent."
    return message.rstrip(".") + "."
