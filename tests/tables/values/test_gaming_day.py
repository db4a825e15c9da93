from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tables.values.gaming_day import day_of, start_of

VEGAS = ZoneInfo("America/Los_Angeles")


@pytest.mark.parametrize(
    ("day", "hours"), [(date(2026, 3, 7), 23), (date(2026, 10, 31), 25), (date(2026, 6, 1), 24)]
)
def test_a_gaming_day_follows_the_wall_clock(day, hours):
    start, end = (start_of(each, VEGAS, time(6)) for each in (day, day + timedelta(days=1)))
    assert end - start == timedelta(hours=hours)
    assert day_of(start, VEGAS, time(6)) == day_of(end - timedelta(seconds=1), VEGAS, time(6)) == day
    assert day_of(end, VEGAS, time(6)) == day + timedelta(days=1)


@pytest.mark.parametrize(("starts_at", "around"), [(time(1, 30), (2026, 11, 1)), (time(2, 30), (2026, 3, 8))])
def test_the_day_turns_once_even_inside_a_repeated_or_skipped_hour(starts_at, around):
    moments = [datetime(*around, tzinfo=UTC) + timedelta(minutes=5 * step) for step in range(200)]
    days = [day_of(moment, VEGAS, starts_at) for moment in moments]
    assert days == sorted(days)
    assert len(set(days)) == 2


@pytest.mark.parametrize(
    ("at", "day"), [("2026-03-08T05:59:00-07:00", "2026-03-07"), ("2026-03-08T13:00:00Z", "2026-03-08")]
)
def test_a_shift_takes_its_day_from_the_houses_zone(casino, at, day):
    casino.admin.patch("/house", {"time_zone": "America/Los_Angeles"})
    assert casino.table(at=at).shift["gaming_day"] == day
