"""How final a figure is."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.cell_text import MINUS, figure
from tables.models import Shift, SignOff

Standing = Literal["preliminary", "counted", "signed_off"]
_ORDER: tuple[Standing, ...] = ("preliminary", "counted", "signed_off")

TRAYS_ADDED_UP = (
    "Openers and closers are added up over shifts, so a tray that is rolled from one shift into the next "
    "counts in each. Their totals lead to the win, and are not the chips on the floor."
)


class SignedDay(Struct):
    """An auditor's word that a gaming day is final."""

    gaming_day: date
    by: str
    at: datetime


def standing_of(shift: Shift) -> Standing:
    if shift.status != Shift.Status.COUNTED:
        return "preliminary"
    return "signed_off" if shift.signed_off else "counted"


def least(standings: Iterable[Standing]) -> Standing:
    return min(standings, key=_ORDER.index, default="counted")


def signed_days(report: Report) -> list[SignedDay]:
    rows = SignOff.objects.filter(gaming_day__range=report.days).order_by("gaming_day")
    return [SignedDay(*row) for row in rows.values_list("gaming_day", "by", "at")]


def overall(
    shifts: Iterable[Standing], days_with_figures: Iterable[date], signed: list[SignedDay]
) -> Standing:
    """As far along as the slowest shift. A day that holds only a correction needs its signature too."""
    standings = list(shifts)
    if set(days_with_figures) - {each.gaming_day for each in signed}:
        standings.append("counted")
    if not standings:
        return "signed_off" if signed else "preliminary"
    return least(standings)


def signed_notes(signed: list[SignedDay]) -> list[str]:
    days: dict[str, list[date]] = {}
    for each in signed:
        days.setdefault(each.by, []).append(each.gaming_day)
    return [
        f"Signed off by {by}: {its[0]}."
        if len(its) == 1
        else f"Signed off by {by}: {len(its)} days from {its[0]} to {its[-1]}."
        for by, its in days.items()
    ]


def in_words(code: str) -> str:
    return code.replace("_", " ")


def in_figures(cents: int) -> str:
    """An amount within a sentence, written as a column would write it."""
    return f"{figure(cents, 'money'):,.2f}".replace("-", MINUS)
