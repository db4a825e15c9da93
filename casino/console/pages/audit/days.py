"""Gaming days: win and hold over time, and signing each off."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.audit.reports.cell_text import MINUS
from casino.audit.reports.kinds.master_game.figures import GameLine, lines_by
from casino.audit.reports.ratios import as_cell
from casino.console.drawings import charts
from casino.console.forms.base import ActionForm
from casino.console.forms.fields import ReasonField
from casino.console.forms.searching import TableField
from casino.console.forms.spans import SpanForm, today
from casino.console.pages.audit.day_doubts import Doubts, doubts_about
from casino.console.pages.audit.day_sections import sections_of
from casino.console.pages.audit.sections import laid_out
from casino.console.site.actions import act, new_token
from casino.console.site.listing import PAGE_SIZE, paged
from casino.console.site.routing import page
from casino.console.templatetags.console import cell, money
from casino.staff.rights import Right
from ledger.models import Entry
from ledger.snapshot import snapshot
from tables.accounting.figures import total
from tables.accounting.shift_figures import figures_of
from tables.actors import Actor
from tables.books.counts import still_recounting
from tables.books.sign_off import NewSignOff, sign_off_day, what_holds_up
from tables.errors import NotFound
from tables.models import Shift, SignOff, Slip
from tables.values.gaming_day import check_date
from tables.values.money import Amount

USUAL_DAYS = 14
WAITING_SHOWN = 5


@dataclass(frozen=True)
class Takings:
    """As counted, or as estimated while a shift awaits its count."""

    shifts: int
    drop: int
    win: int
    hold: Decimal | None
    estimate: bool

    @classmethod
    def of(cls, line: GameLine) -> "Takings":
        best = line.estimate or line
        return cls(
            line.shifts, best.drop or Amount(), best.win or Amount(), as_cell(best.hold), best is not line
        )


@dataclass
class Holdups:
    open: int = 0
    uncounted: int = 0
    slips: int = 0

    @property
    def any(self) -> bool:
        return bool(self.open or self.uncounted or self.slips)


class DaysForm(SpanForm):
    table = TableField()


class SignOffForm(ActionForm):
    note = ReasonField(required=False, help_text="Optional. It is kept with your name.")


_ORDERS: dict[str, Callable[[Takings], int | Decimal]] = {
    "win": lambda takings: takings.win,
    "drop": lambda takings: -takings.drop,
    "hold": lambda takings: Decimal("Infinity") if takings.hold is None else takings.hold,
}


@page("days", Right.AUDIT)
def days(request: HttpRequest, actor: Actor) -> HttpResponse:
    form, now = DaysForm(request, USUAL_DAYS), today()
    with snapshot():
        unsigned = _unsigned_days()
        figures = _figures(request, form, unsigned) if form.is_valid() else {}
        waiting = sorted((day, holdups) for day, holdups in unsigned.items() if day < now)
        doubts = doubts_about({row[0] for row in (*waiting[:WAITING_SHOWN], *figures.get("rows", ()))})
    context = {
        "title": "Days",
        "filters": form,
        "today": now,
        "doubts": doubts,
        "waiting": waiting[:WAITING_SHOWN],
        "more_waiting": len(waiting[WAITING_SHOWN:]),
        "spans": [(length, now - timedelta(length - 1)) for length in (7, 30, 90, 365)],
    }
    return render(request, "console/days/days.html", context | figures)


def _unsigned_days() -> dict[date, Holdups]:
    """Each day that has a shift or a correction and no sign-off."""
    found: dict[date, Holdups] = defaultdict(Holdups)
    shifts = Shift.objects.filter(signed_off=False).values_list("gaming_day")
    for day, *counts in shifts.annotate(
        open=Count("id", filter=Q(status=Shift.Status.OPEN)),
        uncounted=Count("id", filter=Q(status=Shift.Status.CLOSED)),
    ):
        found[day] = Holdups(*counts)
    pending = Slip.objects.filter(status=Slip.Status.PENDING, shift__signed_off=False)
    for day, slips in pending.values_list("shift__gaming_day").annotate(Count("id")):
        found[day].slips = slips
    corrected = Entry.objects.filter(corrects__isnull=False).exclude(day__in=SignOff.objects.values("pk"))
    return {day: Holdups() for day in corrected.values_list("day", flat=True).distinct()} | found


def _figures(request: HttpRequest, form: DaysForm, unsigned: dict[date, Holdups]) -> dict[str, Any]:
    (first, last), table = form.days, form.cleaned_data["table"]
    shifts = Shift.objects.filter(gaming_day__range=form.days, **({"table__code": table} if table else {}))
    lines, whole = lines_by(shifts, "gaming_day")
    by_day = {day: Takings.of(line) for day, line in lines.items()}
    signed = SignOff.objects.filter(gaming_day__range=form.days).in_bulk()
    every_day = [first + timedelta(days) for days in range((last - first).days + 1)]
    wins, holds = [], []
    for day in every_day:
        its = by_day.get(day)
        wins.append(charts.Reading(day, its.win, its.estimate) if its else charts.Reading(day))
        held = its and its.hold is not None and charts.Reading(day, int(its.hold * 10), its.estimate)
        holds.append(held or charts.Reading(day))
    tables = [(code, Takings.of(line)) for code, line in lines_by(shifts, "table__code")[0].items()]
    order = request.GET.get("order", "win")
    if order in _ORDERS:
        tables.sort(key=lambda each: _ORDERS[order](each[1]))
    bars = charts.bars([takings.win for _, takings in tables])
    return {
        "total": Takings.of(whole),
        "table": table,
        "rows": [
            (day, by_day.get(day), signed.get(day), unsigned.get(day))
            for day in reversed(every_day)
            if day in by_day or (not table and (day in signed or day in unsigned))
        ],
        "wins": charts.over_days(wins, money, _round_amount, least_step=100),
        "holds": charts.over_days(holds, _percent, lambda level: _percent(level).replace(".0", ""), 10),
        "tables": paged(request, [(*each, bar) for each, bar in zip(tables, bars, strict=True)]),
        "order": order,
    }


def _percent(tenths: int) -> str:
    return cell(Decimal(tenths).scaleb(-1), "percent")


def _round_amount(cents: int) -> str:
    """Short enough for an axis: 2.5k, 10M."""
    power, unit = next(
        each for each in ((11, "B"), (8, "M"), (5, "k"), (2, "")) if abs(cents or 100) >= 10 ** each[0]
    )
    return f"{Decimal(cents).scaleb(-power).normalize():f}{unit}".replace("-", MINUS)


@page("days/<str:gaming_day>", Right.AUDIT)
def day(request: HttpRequest, actor: Actor, gaming_day: str) -> HttpResponse:
    try:
        which = date.fromisoformat(gaming_day)
    except ValueError:
        raise NotFound("That is no day. Write it like 2026-11-14, or choose one under Days.") from None
    check_date(which, None)
    shifts, now = Shift.objects.filter(gaming_day=which), today()
    uncounted = shifts.exclude(status=Shift.Status.COUNTED).select_related("table")
    slips = Slip.objects.filter(shift__gaming_day=which, status=Slip.Status.PENDING)
    every_shift = shifts.select_related("table").prefetch_related("counts").order_by("table__code", "id")
    figures, doubts = {shift: figures_of(shift) for shift in every_shift}, doubts_about([which])
    whole = total(list(figures.values()))
    context = {
        "day": which,
        "today": now,
        "doubts": doubts,
        "doubt": doubts[which],
        "reconcile_once": new_token(),
        "figures": whole,
        "variance": whole.variance,
        # By shift, since one's shortage and another's overage add up to nothing.
        "differing": sum(bool(each.differences) for each in figures.values()),
        "coupons_left_out": [shift for shift, its in figures.items() if its.coupons_left_out],
        "sections": laid_out(request, sections_of(which, figures), {}, PAGE_SIZE),
        "ended": which < now,
        "total": Takings.of(lines_by(shifts, "gaming_day")[1]),
        "signed": SignOff.objects.filter(gaming_day=which).first(),
        "obstacle": what_holds_up(which, now),
        "uncounted": uncounted.order_by("table__code", "id")[:PAGE_SIZE],
        "more_uncounted": max(uncounted.count() - PAGE_SIZE, 0),
        "slips": slips.select_related("shift__table").order_by("number")[:PAGE_SIZE],
        "recounts": [
            (shift, names)
            for shift in every_shift
            if not shift.signed_off and (names := still_recounting(shift))
        ],
    }
    return act(
        request,
        actor,
        SignOffForm,
        lambda form, by: _sign_off(form, which, doubts[which], by),
        title=f"Gaming day {which}",
        submit=f"Sign off {which}",
        back=reverse("days"),
        done=f"Gaming day {which} is signed off.",
        template="console/days/day.html",
        context=context,
    )


def _sign_off(form: SignOffForm, day: date, doubts: Doubts, by: Actor) -> SignOff:
    # Asked last, so that nobody is asked about a day that cannot be signed off. A question rolls it back.
    signed = sign_off_day(form.read(NewSignOff, gaming_day=day), by=by)
    if doubts.discrepancies:
        form.confirm(
            f"{doubts.discrepancies} discrepancies",
            "A discrepancy stands against this day: stored data was changed, so its figures may be false. "
            "A sign-off makes them final as they are.",
            yes="Yes, sign it off with the discrepancy",
        )
    return signed
