"""Entries as plain values, before they are stored. No Django, so that offline tools can re-add them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from uuid import UUID

from msgspec import Struct, field

from ledger.ids import new_id


class Move(Struct, frozen=True, omit_defaults=True):
    """One transfer. `party` tells apart those who share an account."""

    source: str
    target: str
    cents: int
    purpose: str
    party: int | None = None

    def reversed(self) -> "Move":
        return Move(self.target, self.source, self.cents, self.purpose, self.party)


class Posting(Struct, kw_only=True, omit_defaults=True):
    """One thing that happened. `period` and `subject` are the caller's: where it is booked, and for what."""

    id: UUID = field(default_factory=new_id)
    kind: str
    day: date
    period: UUID | None = None
    subject: UUID | None = None
    corrects: UUID | None = None
    memo: str = ""
    moves: list[Move]


def move(source: str, target: str, cents: int, purpose: str, party: int | None = None) -> list[Move]:
    """The transfer for a signed amount: none for zero, and the other way round below zero."""
    if cents < 0:
        source, target = target, source
    return [Move(source, target, int(abs(cents)), purpose, party)] if cents else []


def net_by_account(moves: Iterable[Move]) -> Counter[str]:
    net: Counter[str] = Counter()
    for each in moves:
        net[each.source] -= each.cents
        net[each.target] += each.cents
    return net
