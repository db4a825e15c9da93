"""The formats that `feed` reads, each in a module. Text is the device's bytes as Latin-1."""

from datetime import datetime
from typing import Protocol

from casino.feed.formats import bee_tek, lines
from casino.feed.messages import Message


class Format(Protocol):
    def split(self, text: str) -> tuple[list[str], str]:
        """The whole messages, with any noise among them in its place, and the rest, which more bytes will follow."""

    def is_begun(self, rest: str) -> bool:
        """Whether more bytes could make a message of the rest."""

    def meaning(self, text: str, at: datetime) -> Message:
        """`at` is when it was read. The answer must be the same each time, since a request may be repeated."""


# Spools hold these names, so none may change.
FORMATS: dict[str, Format] = {"lines": lines, "bee-tek": bee_tek}
