"""The `bee-tek` format: messages such as `[Game]<Card:4S>`, which need not end in a newline.

It is known from the source of public drivers, not from the maker's manual.
"""

import re
from datetime import datetime

from casino.feed.messages import NOISE, Gap, Message, Notice, Request, is_stray
from tables.blackjack.cards import Card

# Printable, and no bracket: a message that was cut short must not swallow the next.
_WORDS = r"[^\[\]<>\x00-\x1f\x7f-\xff]{0,100}"
_MESSAGE = re.compile(rf"(?:\[(?P<mode>{_WORDS})\])?<(?P<says>{_WORDS})>")
_BEGUN = re.compile(rf"(?:\[{_WORDS}(?:\](?:<{_WORDS})?)?|<{_WORDS})\Z")
_FAILED_READ = Gap("is a card that the shoe failed to read")


def split(text: str) -> tuple[list[str], str]:
    parts, end = [], 0
    for message in _MESSAGE.finditer(text):
        parts += [text[end : message.start()], message[0]]
        end = message.end()
    if begun := _BEGUN.search(text, end):
        parts.append(text[end : begun.start()])
        end = begun.start()
    return [part for part in parts if not is_stray(part)], text[end:].lstrip(" \t\r\n")


def is_begun(rest: str) -> bool:
    return _BEGUN.match(rest) is not None


def meaning(text: str, at: datetime) -> Message:
    message = _MESSAGE.fullmatch(text)
    if not message:
        return NOISE
    mode, says = (message["mode"] or "").upper(), message["says"].upper()
    if card := re.fullmatch("CARD:((?:[2-9TJQKA]|10)[SHDC])", says):
        seen = {"card": str(Card.parse(card[1])), "at": at}
        if mode == "GAME":
            return Request("draws", seen)
        if mode == "MANUAL BURN CARDS":
            return Request("events", {"events": [{"type": "burn", "from_shoe": True, **seen}]})
    if says == "GAME" or re.match(r"ALARM:\s*(E3\b|.*CARD NOT READ)", says):
        return _FAILED_READ
    # Only a code is passed on, since the shoe's own words might name a card.
    if alarm := re.match(r"ALARM:\s*(E\d+\b)?", says):
        code = alarm[1] or "with no code"
        return Notice(
            f"The shoe raises an alarm ({code}). Check it, and call the pit if a card left it.", bell=True
        )
    if warning := re.fullmatch("W0X([0-9A-F]+)", says):
        return Notice(f"The shoe gives the warning W0x{warning[1]}.")
    return NOISE
