"""When each device was last heard and how far its clock is off, read from the journal."""

from datetime import datetime
from typing import Any, NamedTuple

from tables.journal.records import PlainRecord
from tables.models import Record
from tables.values import codec

RECORDS_READ = 20


class Heard(NamedTuple):
    """`clock_offset` is in seconds, above zero for a clock that is ahead; None if it sends no times."""

    at: datetime
    table: str
    clock_offset: float | None


def last_heard(account_id: int) -> Heard | None:
    bodies = (
        Record.objects.filter(device=account_id)
        .order_by("-time")
        .values_list("body", flat=True)[:RECORDS_READ]
    )
    records = [codec.decode(body, PlainRecord) for body in bodies]
    if not records:
        return None
    offsets = [(sent - record.time).total_seconds() for record in records if (sent := _own_time(record.data))]
    # The network can only make a record look older, so the least delayed one tells the most.
    return Heard(
        records[0].time,
        records[0].journal.removeprefix("table/"),
        round(max(offsets), 1) if offsets else None,
    )


def _own_time(data: dict[str, Any]) -> datetime | None:
    """The latest time that the sender itself put in a record."""
    others = {each["place"] for each in data.get("drawn", ())}
    events = [event for place, event in enumerate(data.get("events", ())) if place not in others]
    times = [each["at"] for each in (data, data.get("opening", {}), *events) if each.get("at")]
    return max(map(datetime.fromisoformat, times), default=None)
