"""Finding the shift that a time lies in, and paperwork that is dated ahead of the clock or inside an earlier shift."""

from datetime import UTC, datetime

from tables.journal.kinds import Payload, kind_of
from tables.journal.payloads.exchanges import BoughtIn, MadeGood, MarkerRepaid
from tables.journal.payloads.play import CardDrawn, ShoeOpened
from tables.journal.payloads.rating_slips import RatingOpened
from tables.journal.payloads.shifts import ShiftOpened
from tables.journal.payloads.slips import SlipRequested
from tables.journal.payloads.timed import Timed
from tables.models import Shift
from tables.values.gaming_day import CLOCK_SLACK, storable


def shift_at(table_code: str, at: datetime, *, prefer: Shift | None = None) -> Shift | None:
    """The table's shift that this time lies in, its opener and closer included.

    The moment of a roll lies in two. It then gives `prefer` if that is one of them, and else the later.
    """
    begun = Shift.objects.filter(table__code=table_code, opened_at__lte=at)
    around = list(begun.exclude(closed_at__lt=at).order_by("-opened_at", "-id"))
    return prefer if prefer in around else next(iter(around), None)


def dated_ahead(data: Payload, now: datetime) -> str | None:
    """The detail of the finding, if the record calls for one."""
    if not isinstance(data, Timed) or data.at is None or data.at <= now + CLOCK_SLACK:
        return None
    # Shoes and cards pick no gaming day, and a rolled opener has the time of its closer, which has the finding.
    if isinstance(data, ShoeOpened | CardDrawn) or (isinstance(data, ShiftOpened) and data.rolled_from):
        return None
    return (
        f"{_dated(data, data.at)}, but was made at "
        f"{now:%Y-%m-%d %H:%M} UTC. It is booked as if it had no date."
    )


def dated_in_earlier_shift(data: Payload, shift: Shift) -> str | None:
    """The same for a paper that went into the open `shift` only because it named none."""
    if not isinstance(data, BoughtIn | MarkerRepaid | MadeGood | SlipRequested | RatingOpened) or data.shift:
        return None
    if data.at is None or data.at >= shift.opened_at:
        return None
    if shift_at(shift.table.code, storable(data.at)) is None:
        return None
    return (
        f"{_dated(data, data.at)}, inside an earlier shift. It named no shift, so it is booked to the open one. "
        "If that is wrong, reverse or void it, and enter it in its own."
    )


def _dated(data: Payload, at: datetime) -> str:
    what = kind_of(data).replace("_", " ").replace("buy in", "buy-in")
    return f'The entry "{what}" is dated {at.astimezone(UTC):%Y-%m-%d %H:%M} UTC'
