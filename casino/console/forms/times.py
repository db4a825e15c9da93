"""A time of day as people write it, and the moment that they mean by it."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from tables.models import House

# How far a remembered time may be off.
ABOUT = timedelta(minutes=10)


class TimeOfDayField(forms.TimeField):
    widget = forms.TextInput(attrs={"placeholder": "21:40", "autocomplete": "off"})
    input_formats = ["%H:%M", "%H:%M:%S", "%H%M", "%I:%M%p", "%I%p"]
    default_error_messages = {"invalid": "Write a time of day, such as 21:40."}

    def to_python(self, value: Any) -> time | None:
        typed = "".join(str(value or "").split()).replace(".", ":")
        # A bare hour: strptime would read 21 as 2:01.
        return super().to_python(f"{typed}:00" if typed.isdigit() and len(typed) < 3 else typed)


def moment_of(house: House, clock: time, day: date | None) -> datetime:
    """When the house's clock shows this time in the gaming day. With no day, the last time that it did."""
    # A time that is just ahead is a guess at a moment ago, and not at yesterday.
    latest = timezone.now() + ABOUT
    chosen = day or house.gaming_day(latest)
    after_midnight = clock < house.day_starts_at
    moment = datetime.combine(chosen + timedelta(after_midnight), clock, house.zone)
    if day is None and moment > latest:
        moment -= timedelta(days=1)
    return moment.astimezone(UTC)
