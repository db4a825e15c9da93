"""Telling the pit that someone in a round is barred or self-excluded. It is said for every round, not once a shift."""

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.utils import timezone

from tables.models import Round
from tables.patrons.bars import bars_in_words


def bar_notices(round_: Round) -> list[str]:
    return bars_in_words(round_.view, min(round_.at, timezone.now()))


def with_bars(text: str, round_: Round) -> str | Message:
    """The message for a round that has just been entered."""
    notices = bar_notices(round_)
    return Message(messages.ERROR, " ".join([text, *notices])) if notices else text
