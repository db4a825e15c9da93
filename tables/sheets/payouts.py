"""Payouts that include the stake: take it off them, and notice a sheet that seems to have such payouts."""

from collections.abc import Iterable
from typing import Literal

from tables.blackjack.views import SeatView
from tables.sheets.hands import Layout, SeatRow

Payouts = Literal["net", "gross"]


def staked(row: SeatRow) -> int:
    """All that the seat put up: a bet for each hand, its doubles, its insurance and its side bets."""
    return (
        row.bet * max(len(row.hands), 1)
        + sum(doubles_of(row))
        + (row.insurance or 0)
        + sum(row.side.values())
    )


def doubles_of(row: SeatRow) -> list[int]:
    """What each double added. One in full is for all that was on its hand."""
    return row.doubles or [row.bet << turn for moves in row.moves for turn in range(moves.count("double"))]


class PayoutTally:
    """Counts the seats whose payouts were `reported` or not, and those that would be right with the stake in them."""

    def __init__(self) -> None:
        self.reported = self.unreported = self._gross = 0
        self._below_zero = False

    def add(self, seats: Iterable[SeatView]) -> None:
        for seat in seats:
            if seat.paid is None:
                self.unreported += 1
                continue
            self.reported += 1
            self._below_zero |= seat.paid < 0
            self._gross += seat.paid - (seat.due or 0) == seat.wagered

    def suggestion(self, layout: Layout, how: str) -> str | None:
        """`how` is the caller's way to choose gross payouts. A long sheet may have a few real mispays too."""
        if layout.said_net or self._below_zero or not self._gross or self._gross * 10 < self.reported * 9:
            return None
        which = "Every payout" if self._gross == self.reported else "Nearly every payout"
        return f"{which} is over by just the stake. If the sheet's payouts include the stake, {how}."
