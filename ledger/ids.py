"""Identifiers that sort by time, so that indexes grow at one end and lists page by id."""

import secrets
import time
from datetime import datetime
from uuid import UUID


def new_id() -> UUID:
    """A version 7 UUID (RFC 9562) whose twelve extra clock bits order ids made within a millisecond."""
    milliseconds, nanoseconds = divmod(time.time_ns(), 1_000_000)
    fraction = nanoseconds * 4096 // 1_000_000
    return UUID(int=milliseconds << 80 | 7 << 76 | fraction << 64 | 2 << 62 | secrets.randbits(62))


def first_id_at(moment: datetime) -> UUID:
    """No id made from this moment on is lower, so that a primary key finds the rows made in a span of time."""
    return UUID(int=max(int(moment.timestamp()), 0) * 1000 << 80)
