"""The payloads of what takes two people to do to a marker. The record's subject is the marker."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from tables.journal.payloads.timed import Timed
from tables.values.money import Amount

Change = Literal["write_off", "reversal", "correction"]


class RightBuyIn(Struct):
    """What a marker's buy-in is to be corrected to."""

    amount: Amount
    player: str | None
    tender: str


class Asking(Struct, kw_only=True):
    """One person's word for a change that takes two. `buy_in` and `owed` are the marker's as they saw it."""

    change: Change
    correction: RightBuyIn | None
    reason: str
    buy_in: UUID
    owed: Amount
    by: str
    badge: str
    role: str
    at: datetime


class MarkerRecord(Timed, kw_only=True):
    """The base of them all. `marker` is its number, and `owed` what was owed on it before this record's change."""

    marker: int
    table: str
    player: str | None
    owed: Amount
    reason: str | None


class MarkerSigned(MarkerRecord, kw_only=True):
    """The asking, or the `second` signature for a reversal or a correction, which has a record of its own."""

    asking: Asking
    second: bool = False


class MarkerSignatureWithdrawn(MarkerRecord, kw_only=True):
    """`lapsed` if nobody withdrew it, but the marker changed so that it no longer fits."""

    asking: Asking
    lapsed: bool = False


class MarkerWrittenOff(MarkerRecord, kw_only=True):
    """The second signature. All that was `owed` is written off."""

    asking: Asking


class MarkerWriteOffReversed(MarkerRecord, kw_only=True):
    """`amount` is owed again."""

    amount: Amount
