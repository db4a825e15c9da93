"""When each device was last heard and how far its clock is off, read from the journal."""

from datetime import datetime
from typing import NamedTuple

from tables.journal.kinds import Payload
from tables.journal.payloads.play import CardsBurned, RoundData
from tables.journal.payloads.timed import Timed
from tables.journal.records import read_record, table_code
from tables.models import Record
from tables.models.journal import NEWEST_FIRST

RECORDS_READ = 20


class Heard(NamedTuple):
    """`clock_offset` is in seconds, above zero for a clock that is ahead; None if it sends no times."""

    at: datetime
    table: str
    clock_offset: float | None


def last_heard(account_id: int) -> Heard | None:
    bodies = (
        Record.objects.filter(device=account_id)
        .order_by(*NEWEST_FIRST)
        .values_list("body", flat=True)[:RECORDS_READ]
    )
    records = [read_record(body) for body in bodies]
    if not records:
        return None
    offsets = [(sent - record.time).total_seconds() for record in records if (sent := _own_time(record.data))]
    # The network can only make a record look older, so the least delayed one tells the most.
    return Heard(
        records[0].time,
        table_code(records[0].journal),
        round(max(offsets), 1) if offsets else None,
    )


def _own_time(data: Payload) -> datetime | None:
    """The latest time that the sender itself put in a record."""
    times = [data.at] if isinstance(data, Timed) else []
    if isinstance(data, CardsBurned):
        times += (event.at for event in data.events)
    if isinstance(data, RoundData):
        from_the_shoe = {each.place for each in data.drawn}
        times += (event.at for place, event in enumerate(data.events) if place not in from_the_shoe)
        times += [data.opening.at] if data.opening else []
    return max(filter(None, times), default=None)
