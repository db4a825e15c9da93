"""The forms that pick a span of gaming days."""

from datetime import date, timedelta

from django import forms
from django.http import HttpRequest
from django.utils import timezone

from casino.audit.reports.requesting import MAX_DAYS
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField
from tables.journal.locked_house import the_house
from tables.values.gaming_day import EARLIEST, LATEST


def today() -> date:
    return the_house().gaming_day(timezone.now())


class SpanForm(FilterForm):
    """A day that is left out makes it the `usual_days` that end on the last day given, or today."""

    from_day = DayField(label="From gaming day")
    to_day = DayField(label="To")

    def __init__(self, request: HttpRequest, usual_days: int) -> None:
        given = {name: value for name, value in request.GET.dict().items() if value}
        given.setdefault("to_day", str(today()))
        try:
            given.setdefault("from_day", str(date.fromisoformat(given["to_day"]) - timedelta(usual_days - 1)))
        except (ValueError, OverflowError):
            given.setdefault("from_day", given["to_day"])
        super().__init__(given)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("from_day"), self.cleaned_data.get("to_day")
        if self.errors:
            return
        if not (first and last and first >= EARLIEST and last <= LATEST):
            raise forms.ValidationError(f"Write two dates from {EARLIEST.year} to {LATEST.year}.")
        if not 0 <= (last - first).days < MAX_DAYS:
            raise forms.ValidationError(f"Put the earlier day first, and take {MAX_DAYS} days at most.")

    @property
    def days(self) -> tuple[date, date]:
        return self.cleaned_data["from_day"], self.cleaned_data["to_day"]


class WithinDays(FilterForm):
    """A search that a report's link can narrow to the report's days. `console/within_days.html` says so."""

    from_day = DayField(widget=forms.HiddenInput)
    to_day = DayField(widget=forms.HiddenInput)
