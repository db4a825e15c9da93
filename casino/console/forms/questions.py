"""A question that a form puts before it records something that looks like a slip."""

import hashlib
from dataclasses import dataclass

from tables.errors import Refused
from tables.values import codec

# The name under which a form sends the answers that were ticked.
ANSWERS = "sure"


@dataclass(frozen=True)
class Question:
    text: str
    yes: str
    # What its box sends when it is ticked.
    answer: str
    answered: bool


class Unanswered(Refused):
    """The form has something to put to the person first. It rolls the write back, but is no refusal to log."""

    code = "unanswered"


def answer_to(topic: str, entries: dict[str, list[str]]) -> str:
    """A yes holds only for the entries that it was asked about."""
    return hashlib.sha256(codec.encode([topic, entries])).hexdigest()[:16]
