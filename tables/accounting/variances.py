"""The findings that a shift's figures call for: an opener that differs, or a variance of tray, drop or coupons."""

from tables.accounting.figures import Figures
from tables.accounting.shift_figures import figures_of
from tables.models import House, Shift
from tables.values.finding_codes import VarianceCode
from tables.values.money import format_amount


def variance_findings(shift: Shift, house: House, *, lowered: bool) -> set[tuple[VarianceCode, int, str]]:
    """The code, amount and detail of each that should stand now.

    `lowered` says that the coverage was full at the closer or after it, and is not now.
    """
    found: set[tuple[VarianceCode, int, str]] = set()
    last_closer = (
        shift.table.shifts.filter(id__lt=shift.id).order_by("id").values_list("closer_now", flat=True).last()
    )
    if last_closer is not None and last_closer != shift.opener:
        detail = f"The opener is {format_amount(shift.opener)}, and the last closer was {format_amount(last_closer)}."
        found.add(("opener_differs", abs(shift.opener - last_closer), detail))
    figures = figures_of(shift)
    variance = figures.variance
    if lowered and (excused := _excused(figures, house)):
        what, cents = excused
        detail = (
            f"{what} {_over_or_short(cents)}. The coverage was lowered after the closer, "
            "so this counts as play that was not recorded."
        )
        found.add(("coverage_lowered", abs(cents), detail))
    if variance.tray and abs(variance.tray) > _tolerated(figures, house):
        detail = f"The tray is {_over_or_short(variance.tray)}.{_hint(shift)}"
        found.add(("tray_variance", abs(variance.tray), detail))
    if variance.drop and abs(variance.drop) > house.drop_threshold:
        found.add(
            (
                "drop_variance",
                abs(variance.drop),
                f"The drop is {_over_or_short(variance.drop)} against the buy-ins.",
            )
        )
    # No threshold: a coupon that stays out of the box can be played again and again.
    if coupons := figures.coupon_variance:
        detail = f"The coupons in the box are {_over_or_short(coupons)} against those of the rounds."
        found.add(("coupon_variance", abs(coupons), detail))
    return found


def identity(code: str, amount: int | None, detail: str) -> tuple[str, int | None, bool]:
    """What makes two findings the same variance. An amount has no sign, so the detail says which way it goes."""
    return code, amount, " short" in detail


def _tolerated(figures: Figures, house: House) -> int:
    return max(house.tray_threshold, figures.win.uncertain)


def _hint(shift: Shift) -> str:
    """It names no amount, since the finding stays as it is for as long as the variance does."""
    if shift.findings.filter(code="cards_do_not_fit", round__replaced_by=None).exists():
        return " Nothing was posted for rounds whose cards did not fit. Enter those again first."
    if shift.uncertain:
        return " Inferred rounds can explain only a part of that."
    return "" if shift.settled else " No round was recorded: if there was play, set the shift's coverage."


def _excused(figures: Figures, house: House) -> tuple[str, int] | None:
    """A difference that would be a finding under full coverage: the tray's, or else the coupons'."""
    if (tray := figures.win.unrecorded) and abs(tray) > _tolerated(figures, house):
        return "The tray is", tray
    if figures.coupons_counted is not None and (coupons := figures.coupons_counted - figures.coupons):
        return "The coupons in the box are", coupons
    return None


def _over_or_short(cents: int) -> str:
    return f"{format_amount(abs(cents))} {'over' if cents > 0 else 'short'}"
