"""The `lines` format: a card's code, or JSON, on each line."""

import codecs
import re
from datetime import datetime
from decimal import Decimal

import msgspec

from casino.feed.messages import MAX_BYTES, Gap, Message, Request
from tables.blackjack.cards import UNSEEN, Card

_DECODER = msgspec.json.Decoder(float_hook=Decimal)
# The start of an object, a list of objects, or a card.
_BEGUN = re.compile(r"\{.*|\[\s*(\{.*)?|(10?|[2-9TJQKA])?[SHDC♠-♧]?[\ufe0e\ufe0f]?", re.IGNORECASE)


def split(text: str) -> tuple[list[str], str]:
    *whole, rest = re.split("[\r\n]", text)
    return [line for line in whole if line.strip(" \t")], rest


def is_begun(rest: str) -> bool:
    # This decoder holds back a character that has come in part.
    text = codecs.getincrementaldecoder("utf-8-sig")("replace").decode(rest.encode("latin-1")).strip()
    return len(rest) <= MAX_BYTES and _BEGUN.fullmatch(text) is not None


def meaning(text: str, at: datetime) -> Message:
    line = text.encode("latin-1").decode("utf-8-sig", "replace").strip()
    when = {"at": at}
    if not line.startswith(("{", "[")):
        try:
            card = Card.parse(line)
        except ValueError:
            card = UNSEEN
        return Gap("is no card") if card == UNSEEN else Request("draws", when | {"card": str(card)})
    if len(text) > MAX_BYTES:
        return Gap(f"is longer than {MAX_BYTES:,} bytes", card=False)
    try:
        value = _DECODER.decode(line)
    except (ValueError, RecursionError):
        return Gap("is not valid JSON", card=False)
    match value:
        case {"type": "shoe"}:
            return Request("shoes", when | {name: given for name, given in value.items() if name != "type"})
        case {"type": _}:
            return Request("events", {"events": [when | value]})
        case {"bets": _}:
            return Request("rounds", when | value)
        case [_, *_] if all(isinstance(event, dict) for event in value):
            return Request("events", {"events": [when | event for event in value]})
    return Gap("is no event, list of events, opening of a round or new shoe", card=False)
