"""Telling paperwork that is dated ahead of the server's clock."""

from datetime import UTC, datetime

from tables.journal.kinds import Payload, kind_of
from tables.journal.payloads.play import CardDrawn, ShoeOpened
from tables.journal.payloads.shifts import ShiftOpened
from tables.journal.payloads.timed import Timed
from tables.values.gaming_day import CLOCK_SLACK


def dated_ahead(data: Payload, now: datetime) -> str | None:
    """The detail of the finding, if the record calls for one."""
    if not isinstance(data, Timed) or data.at is None or data.at <= now + CLOCK_SLACK:
        return None
    # Shoes and cards pick no gaming day, and a rolled opener has the time of its closer, which has the finding.
    if isinstance(data, ShoeOpened | CardDrawn) or (isinstance(data, ShiftOpened) and data.rolled_from):
        return None
    what = kind_of(data).replace("_", " ").replace("buy in", "buy-in")
    return (
        f'The entry "{what}" is dated {data.at.astimezone(UTC):%Y-%m-%d %H:%M} UTC, but was made at '
        f"{now:%Y-%m-%d %H:%M} UTC. It is booked as if it had no date."
    )
