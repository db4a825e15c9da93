"""What a device's message can mean, in any format. No text here may name a card: it could be the hole card."""

import re
from dataclasses import dataclass
from typing import Any

MAX_BYTES = 64 * 1024
# A shoe read at too high a baud rate gives long runs of NUL, so only a few control bytes count as stray.
MOST_STRAY_BYTES = 8


@dataclass(frozen=True)
class Request:
    """A POST to `/tables/CODE/ROUTE`."""

    route: str
    body: dict[str, Any]


@dataclass(frozen=True)
class Gap:
    """Something is missing from the record. `why` follows "Line 7". `card` says that it may be a card."""

    why: str
    card: bool = True


@dataclass(frozen=True)
class Notice:
    """News for the person at the device. Nothing is missing, and nothing is sent."""

    text: str
    bell: bool = False


Message = Request | Gap | Notice

NOISE = Gap("is no message of this format (check --format and --baud)")


def is_stray(text: str) -> bool:
    """Whether this is only space and a few control bytes. From ENQ to ETX is a frame of another format."""
    rest = re.sub(r"[ \t\r\n]", "", text)
    only_controls = re.fullmatch(r"[\x00-\x1f\x7f]*", rest) is not None
    return only_controls and len(rest) <= MOST_STRAY_BYTES and not re.search(r"\x05.*\x03", rest)
