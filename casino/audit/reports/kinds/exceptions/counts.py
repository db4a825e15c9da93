"""Exceptions in the count room: counts that disagreed, and coupons that nobody counted."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from django.db.models import Count, Q, Value
from django.db.models.functions import Coalesce

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope, of_shift
from tables.books.counts import Contents
from tables.models import DropCount, Shift
from tables.values.money import Amount, format_amount


def disagreeing(scope: Scope) -> Iterator[Irregularity]:
    counts = DropCount.objects.filter(shift__in=scope.shifts)
    figures = counts.values("shift", "struck").annotate(
        of_cash=Count("cash", distinct=True), of_coupons=Count(Coalesce("coupons", Value(0)), distinct=True)
    )
    apart = figures.filter(Q(of_cash__gt=1) | Q(of_coupons__gt=1))
    rows = (
        counts.filter(shift__in=apart.values("shift")).select_related("shift__table").order_by("shift", "id")
    )
    for (shift, struck), group in groupby(rows.iterator(), attrgetter("shift", "struck")):
        its = list(group)
        cash, coupons = zip(*(Contents.of(each).compared for each in its), strict=True)
        if spread := max(cash) - min(cash) or max(coupons) - min(coupons):
            yield of_shift(
                shift,
                code="counts_disagreed",
                at=its[-1].at,
                by=", ".join(dict.fromkeys(each.by for each in its)),
                detail="; ".join(f"{each.by} counted {Contents.of(each)}" for each in its) + ".",
                amount=Amount(spread),
                status="reversed" if struck else "agreed" if shift.status == Shift.Status.COUNTED else "open",
            )


def uncounted_coupons(scope: Scope) -> Iterator[Irregularity]:
    shifts = scope.shifts.filter(status=Shift.Status.COUNTED, coupons__gt=0, coupons_counted=None)
    for shift in shifts.select_related("table").iterator():
        yield of_shift(
            shift,
            code="coupons_not_counted",
            at=shift.closed_at,
            by=None,
            detail=f"The rounds put coupons of {format_amount(shift.coupons)} into the box, and its count gave none.",
            amount=Amount(shift.coupons),
        )
