"""What no message for a person may hold."""

import re

_RAW_ID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_LIBRARY_WORDS = (
    r"Expected `|, got `|`(?:int|str|bool|float|array|object|null)\b|Object (?:missing|contains)|`\$"
    r"|Invalid (?:enum|value|UUID|RFC|epoch|decimal)|RFC3339|regex|JSON is malformed|data was truncated"
    r"|invalid literal|\w+Error\b|Errno|NoneType|object at 0x"
)


def jargon_in(text):
    """The raw ids and libraries' words that the text has."""
    return re.findall(f"{_RAW_ID}|{_LIBRARY_WORDS}", text)
