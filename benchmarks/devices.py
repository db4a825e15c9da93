"""What a table's device sends for its rounds, one request for each thing that happens."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from benchmarks.load import Request
from tables.blackjack.events import Deal
from tables.values import codec


def keyed(code: str, rounds: Iterable[dict[str, Any]]) -> Iterator[Request]:
    """The bets, and then each card and each decision."""
    for round_ in rounds:
        yield from joined(code, round_, 0)


def joined(code: str, round_: dict[str, Any], sent: int) -> Iterator[Request]:
    """A keyed round whose first events come with its bets."""
    yield f"/tables/{code}/rounds", codec.encode({"bets": round_["bets"], "events": round_["events"][:sent]})
    for position, event in enumerate(round_["events"][sent:], sent):
        yield f"/tables/{code}/events", codec.encode({"events": [event], "position": position})


def inferred(code: str, rounds: Iterable[dict[str, Any]]) -> Iterator[Request]:
    """The bets, each card as a draw, and the `settle` at which the decisions are worked out."""
    sequence = count(1)
    for round_ in rounds:
        yield f"/tables/{code}/rounds", codec.encode({"bets": round_["bets"]})
        for event in round_["events"]:
            if isinstance(event, Deal):
                yield f"/tables/{code}/draws", codec.encode({"sequence": next(sequence), "card": event.card})
        yield f"/tables/{code}/events", codec.encode({"events": [{"type": "settle"}]})
