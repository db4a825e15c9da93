"""Turn a line from the device into an API request: its route and its body."""

from decimal import Decimal
from typing import Any

import msgspec

from casino.feed.spool import MAX_LINE_BYTES, Line
from tables.blackjack.cards import UNSEEN, Card

_DECODER = msgspec.json.Decoder(float_hook=Decimal)


class NoCard(Exception):
    """The shoe sent something, so a card may have left it."""


class NoEvent(Exception):
    """It begins as JSON does, and is nothing that can be sent."""


def request_of(line: Line) -> tuple[str, dict[str, Any]]:
    """Each thing is dated by when it was read, so that an outage does not move it."""
    text = line.text.encode("latin-1").decode("utf-8-sig", "replace").strip()
    at = {"at": line.at}
    if not text.startswith(("{", "[")):
        try:
            card = Card.parse(text)
        except ValueError:
            raise NoCard from None
        if card == UNSEEN:
            raise NoCard
        return "draws", at | {"card": str(card)}
    if len(line.text) > MAX_LINE_BYTES:
        raise NoEvent(f"is longer than {MAX_LINE_BYTES:,} bytes")
    try:
        value = _DECODER.decode(text)
    except (ValueError, RecursionError):
        raise NoEvent("is not valid JSON") from None
    match value:
        case {"type": "shoe"}:
            return "shoes", at | {name: given for name, given in value.items() if name != "type"}
        case {"type": _}:
            return "events", {"events": [at | value]}
        case {"bets": _}:
            return "rounds", at | value
        case [_, *_] if all(isinstance(event, dict) for event in value):
            return "events", {"events": [at | event for event in value]}
    raise NoEvent("is no event, list of events, opening of a round or new shoe")
