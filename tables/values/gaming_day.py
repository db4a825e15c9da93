"""The gaming day: from the house's start hour to the same hour on the wall clock next day."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tables.values.errors import Invalid

EARLIEST, LATEST = date(1970, 1, 1), date(2199, 12, 31)
# Enough for a device's clock to be a little wrong.
CLOCK_SLACK = timedelta(minutes=2)


def start_of(day: date, zone: ZoneInfo, starts_at: time) -> datetime:
    return datetime.combine(day, starts_at, zone).astimezone(UTC)


def day_of(moment: datetime, zone: ZoneInfo, starts_at: time) -> date:
    day = moment.astimezone(zone).date()
    # Instants are compared, not wall clocks, which run through one hour twice in autumn.
    while moment < start_of(day, zone, starts_at):
        day -= timedelta(days=1)
    return day


def is_plausible(day: date) -> bool:
    return EARLIEST.year <= day.year <= LATEST.year


def storable(moment: datetime) -> datetime:
    """The same instant, in UTC if its offset is one that PostgreSQL does not read. Check its date first."""
    return moment if abs(moment.utcoffset() or timedelta()) < timedelta(hours=16) else moment.astimezone(UTC)


def check_date(day: date, pointer: str | None) -> None:
    """Refuse a year that is surely a typing error, and on which date arithmetic would overflow."""
    if not is_plausible(day):
        raise Invalid(f"Write a date from {EARLIEST.year} to {LATEST.year}.", pointer=pointer)
