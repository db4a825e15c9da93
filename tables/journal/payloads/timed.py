"""The base of the payloads for what may be entered afterwards, from paper."""

from datetime import datetime

from msgspec import Struct


class Timed(Struct, kw_only=True):
    """`at` is the time that the sender gave, and `reference` the number on the paper."""

    at: datetime | None = None
    reference: str | None = None
