"""How final a report's figures are: preliminary, counted or signed off. In JSON this is `standing`."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from django.db.models import Func, TextField, Value
from msgspec import Struct

from casino.audit.models import Report
from tables.models import Shift, SignOff

Finality = Literal["preliminary", "counted", "signed_off"]
_ORDER: tuple[Finality, ...] = ("preliminary", "counted", "signed_off")
# For a query over reports: that of a kept result, if its kind has one. The whole's comes before any shift's.
KEPT_FINALITY = Func(
    "result", Value('"standing":"([a-z_]+)"'), function="substring", output_field=TextField()
)


class SignedDay(Struct):
    """An auditor's word that a gaming day is final."""

    gaming_day: date
    by: str
    at: datetime


def finality_of(shift: Shift) -> Finality:
    if shift.status != Shift.Status.COUNTED:
        return "preliminary"
    return "signed_off" if shift.signed_off else "counted"


def least(finalities: Iterable[Finality]) -> Finality:
    return min(finalities, key=_ORDER.index, default="counted")


def signed_days(report: Report) -> list[SignedDay]:
    rows = SignOff.objects.filter(gaming_day__range=report.days).order_by("gaming_day")
    return [SignedDay(*row) for row in rows.values_list("gaming_day", "by", "at")]


def overall(
    shifts: Iterable[Finality], days_with_figures: Iterable[date], signed: list[SignedDay]
) -> Finality:
    """As far along as the slowest shift. A day that holds only a correction needs its signature too."""
    finalities = list(shifts)
    if set(days_with_figures) - {each.gaming_day for each in signed}:
        finalities.append("counted")
    if not finalities:
        return "signed_off" if signed else "preliminary"
    return least(finalities)
