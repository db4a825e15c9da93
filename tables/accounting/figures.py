"""The types for a shift's figures, from due to counted, and their totals. All are from the house's side."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tables.values.money import Amount

ShiftStatus = Literal["open", "closed", "counted"]
Coverage = Literal["full", "partial", "none"]


class Win(Struct):
    """`counted` is `due` + `unrecorded` + the three variances. `rulings` is the part of `due` that
    rulings changed."""

    due: Amount
    rulings: Amount
    paid: Amount
    unrecorded: Amount | None
    counted: Amount | None
    # Release 1's sign-offs and kept reports lack this, and all else here that has a default.
    uncertain: Annotated[
        Amount, Meta(description="How far `due` could be off, either way, because rounds were inferred.")
    ] = field(default_factory=Amount)


class Variance(Struct):
    """Below zero is a loss. `tray` is null unless every round was recorded."""

    payouts: Amount
    tray: Amount | None
    drop: Amount | None


class Payouts(Struct):
    """The results of seats and riders, and how many were seen to be paid. The others are assumed, and prove nothing."""

    total: int
    observed: int


class Figures(Struct, kw_only=True):
    """What is not known yet is null."""

    status: ShiftStatus
    rounds: int
    payouts: Payouts
    opener: Amount
    fills: Amount
    credits: Amount
    closer: Amount | None
    buy_ins: Amount
    drop: Amount | None
    coverage: Coverage
    win: Win
    variance: Variance
    coupons: Annotated[
        Amount, Meta(description="The face value that the rounds put into the box: no part of drop or win.")
    ] = field(default_factory=Amount)
    coupons_counted: Annotated[Amount | None, Meta(description="Null unless the agreed count gave them.")] = (
        None
    )
    coupon_variance: Annotated[
        Amount | None, Meta(description="`coupons_counted` less `coupons`, under full coverage.")
    ] = None
    inferred_rounds: Annotated[
        int, Meta(description="Those of `rounds` that were read from their cards.")
    ] = 0
    assumed_rounds: Annotated[int, Meta(description="Those with standing bets, which nobody saw.")] = 0
    tray_within_uncertain: Annotated[
        bool,
        Meta(
            description="The tray differs by no more than `win.uncertain`. In a total, so does each that differs."
        ),
    ] = False

    @property
    def has_guesses(self) -> bool:
        return bool(self.inferred_rounds or self.assumed_rounds)

    @property
    def has_coupons(self) -> bool:
        return bool(self.coupons or self.coupons_counted)

    @property
    def coupons_left_out(self) -> bool:
        """The rounds put coupons into the box, and its agreed count gave none."""
        return bool(self.coupons) and self.status == "counted" and self.coupons_counted is None

    @property
    def differences(self) -> list[int]:
        """The size of each variance that it has, but for one of the tray that inferred rounds can explain."""
        tray = None if self.tray_within_uncertain else self.variance.tray
        variances = (self.variance.payouts, tray, self.variance.drop, self.coupon_variance)
        return [abs(each) for each in variances if each]


def is_within(variance: int | None, uncertain: int) -> bool:
    """Whether there is a variance, and wrong readings of inferred rounds can explain all of it."""
    return 0 < abs(variance or 0) <= uncertain


def total(shifts: Sequence[Figures]) -> Figures:
    """The sum of shifts: unknown while any part of it is, and as far along as the slowest shift."""
    statuses = {each.status for each in shifts}
    coverages = {each.coverage for each in shifts} or {"full"}
    # A tray variance that partial coverage rules out is not unknown: it counts as zero.
    trays = [each.variance.tray for each in shifts if each.coverage == "full"]
    # Nor are the coupons of a box that should hold none, and whose count gave none.
    boxes = [each for each in shifts if each.coupons or each.coupons_counted is not None]
    coupon_variances = [each.coupon_variance for each in boxes if each.coverage == "full"]
    # Shift by shift, since one shift's guesses explain nothing in another's tray.
    explained = {each.tray_within_uncertain for each in shifts if each.variance.tray}
    return Figures(
        status="open" if "open" in statuses else "closed" if "closed" in statuses else "counted",
        rounds=sum(each.rounds for each in shifts),
        payouts=Payouts(
            sum(each.payouts.total for each in shifts), sum(each.payouts.observed for each in shifts)
        ),
        opener=Amount(sum(each.opener for each in shifts)),
        fills=Amount(sum(each.fills for each in shifts)),
        credits=Amount(sum(each.credits for each in shifts)),
        closer=known_sum(each.closer for each in shifts),
        buy_ins=Amount(sum(each.buy_ins for each in shifts)),
        drop=known_sum(each.drop for each in shifts),
        coverage=coverages.pop() if len(coverages) == 1 else "partial",
        win=Win(
            due=Amount(sum(each.win.due for each in shifts)),
            rulings=Amount(sum(each.win.rulings for each in shifts)),
            paid=Amount(sum(each.win.paid for each in shifts)),
            unrecorded=known_sum(each.win.unrecorded for each in shifts),
            counted=known_sum(each.win.counted for each in shifts),
            uncertain=Amount(sum(each.win.uncertain for each in shifts)),
        ),
        variance=Variance(
            payouts=Amount(sum(each.variance.payouts for each in shifts)),
            tray=known_sum(trays) if trays or not shifts else None,
            drop=known_sum(each.variance.drop for each in shifts),
        ),
        coupons=Amount(sum(each.coupons for each in shifts)),
        coupons_counted=known_sum(each.coupons_counted for each in boxes) if boxes else None,
        coupon_variance=known_sum(coupon_variances) if coupon_variances else None,
        tray_within_uncertain=explained == {True},
        inferred_rounds=sum(each.inferred_rounds for each in shifts),
        assumed_rounds=sum(each.assumed_rounds for each in shifts),
    )


def known_sum(amounts: Iterable[int | None]) -> Amount | None:
    result = 0
    for amount in amounts:
        if amount is None:
            return None
        result += amount
    return Amount(result)
