"""Payouts that include the stake: take it off them, and notice a sheet that seems to have such payouts."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from tables.blackjack.views import WagerView
from tables.sheets.hands import Choice, Layout, RiderRow, SeatRow, WagerRow

Payouts = Literal["net", "gross"]


def staked(row: SeatRow, wager: WagerRow | None = None) -> int:
    """All that the seat or that rider put up: a bet for each hand, its doubles, its insurance and its side
    bets. Free stakes are in it, and a coupon is not."""
    if isinstance(wager, RiderRow):
        doubles = Counter(each.hand for each in wager.follows if each.move == "double")
        hands = [1, *(each.hand for each in wager.follows if each.move == "split")]
        insurance = wager.bet // 2 if Choice("insure") in wager.follows else 0
        return sum(wager.bet << doubles[hand] for hand in hands) + insurance
    return (
        row.bet * max(len(row.hands), 1)
        + sum(doubles_of(row))
        + (row.insurance or 0)
        + sum(row.side.values())
    )


def doubles_of(row: SeatRow) -> list[int]:
    """What each double added. One in full is for all that was on its hand."""
    in_full = [row.bet << turn for moves in row.moves for turn in range(moves.count("double"))]
    if len(row.doubles) != len(in_full):
        return row.doubles or in_full
    return [amount or full for amount, full in zip(row.doubles, in_full, strict=True)]


class PayoutTally:
    """Counts the wagers whose payouts were `reported` or not, and those that would be right with the stake in them."""

    def __init__(self) -> None:
        self.reported = self.unreported = self._gross = 0
        self._below_zero = False

    def add(self, wagers: Iterable[WagerView]) -> None:
        for wager in wagers:
            if wager.paid is None:
                self.unreported += 1
                continue
            self.reported += 1
            self._below_zero |= wager.paid < 0
            self._gross += wager.paid - (wager.due or 0) == wager.wagered

    def suggestion(self, layout: Layout, how: str) -> str | None:
        """`how` is the caller's way to choose gross payouts. A long sheet may have a few real mispays too."""
        if layout.said_net or self._below_zero or not self._gross or self._gross * 10 < self.reported * 9:
            return None
        which = "Every payout" if self._gross == self.reported else "Nearly every payout"
        return f"{which} is over by just the stake. If the sheet's payouts include the stake, {how}."
