"""Working out a stored shift's figures from its running sums."""

from collections import Counter
from dataclasses import replace
from typing import cast

from tables.accounting.figures import Coverage, Figures, Payouts, ShiftStatus, Variance, Win, is_within
from tables.accounting.uncertainty import Uncertainty
from tables.accounting.win import Takings
from tables.models import Shift
from tables.values.money import Amount


def takings_of(shift: Shift) -> Takings[int]:
    """A closer that is not taken yet counts as zero."""
    return Takings[int].of(lambda name: getattr(shift, name) or 0)


def takings_at_rundown(shift: Shift, tray: int, later: Counter[str]) -> Takings[int]:
    """As if the shift had closed with that tray, before what added `later` to its sums."""
    now = takings_of(shift)
    return replace(Takings[int].of(lambda name: getattr(now, name) - later[name]), closer=tray)


def tray_variance_of(shift: Shift, takings: Takings[int]) -> int | None:
    """Unless every round is recorded, the tray's difference is play."""
    return takings.tray_difference if shift.coverage == Shift.Coverage.FULL else None


def uncertainty_of(shift: Shift) -> Uncertainty:
    return Uncertainty(shift.uncertain, shift.uncertain_squares)


def figures_of(shift: Shift) -> Figures:
    takings = takings_of(shift)
    drop = takings.drop if shift.status == Shift.Status.COUNTED else None
    in_tray = None if shift.closer is None else takings.tray_difference
    counted = None if shift.closer is None or drop is None else takings.counted_win
    full = shift.coverage == Shift.Coverage.FULL
    tray = in_tray if full else None
    coupons = shift.coupons_counted
    uncertain = uncertainty_of(shift).bound
    return Figures(
        status=cast(ShiftStatus, shift.status),
        rounds=shift.settled,
        payouts=Payouts(shift.payouts, shift.observed),
        opener=Amount(shift.opener),
        fills=Amount(shift.fills),
        credits=Amount(shift.credits),
        closer=Amount.of(shift.closer),
        buy_ins=Amount(shift.buy_ins),
        drop=Amount.of(drop),
        coverage=cast(Coverage, shift.coverage),
        win=Win(
            due=Amount(shift.due),
            rulings=Amount(shift.rulings),
            paid=Amount(takings.paid_win),
            unrecorded=Amount.of(0 if full else in_tray),
            counted=Amount.of(counted),
            uncertain=Amount(uncertain),
        ),
        variance=Variance(
            payouts=Amount(shift.mispays),
            tray=Amount.of(tray),
            drop=Amount.of(None if drop is None else drop - shift.buy_ins),
        ),
        coupons=Amount(shift.coupons),
        coupons_counted=Amount.of(coupons),
        coupon_variance=Amount(coupons - shift.coupons) if full and coupons is not None else None,
        tray_within_uncertain=is_within(tray, uncertain),
        inferred_rounds=shift.inferred,
        assumed_rounds=shift.assumed,
    )
