"""Tell the columns of a seat's result apart. The same headings stand over amounts, words and codes."""

import re

from tables.sheets import headings
from tables.sheets.grids import is_error
from tables.sheets.headings import ResultHeading, ResultKind
from tables.sheets.outcomes import read_outcome
from tables.sheets.payouts import Payouts
from tables.sheets.sample import Sample, as_amount, readable
from tables.values.money import Cents

# Which heading's column is read as `paid`, where a sheet has several.
_PREFERRED: dict[Payouts, tuple[ResultKind, ...]] = {
    "net": ("paid", "payout", "net", "win", "outcome", "gross"),
    "gross": ("paid", "gross", "payout", "win", "outcome", "net"),
}


class ResultColumns:
    """`paid` has a rank and an index for each column that may be the payout. `said_net` is whether the heading
    of the best says that it is net. `places` has `outcome` and `lost`, if the sheet has them."""

    def __init__(self, keys: list[str], sample: Sample, bet: int | None, payouts: Payouts) -> None:
        self.keys, self.sample, self.bet = keys, sample, bet
        self.places: dict[str, int] = {}
        amounts = self._sort_by_what_they_hold()
        self.paid = self._ranked(amounts, payouts)
        kind = amounts[min(self.paid)[1]].kind if self.paid else None
        self.said_net = kind == "net"
        if payouts == "net" and kind in ("paid", "payout", "win"):
            self._place_losses()

    def _sort_by_what_they_hold(self) -> dict[int, ResultHeading]:
        """Place `outcome`, and give the columns of amounts."""
        amounts: dict[int, ResultHeading] = {}
        for index, heading in enumerate(map(headings.result_heading, self.keys)):
            if self.keys[index] == "amount" and index != self.bet:
                heading = ResultHeading("outcome", bare=False)
            holds = heading and self._result_held(index, heading.kind)
            if holds == "outcome":
                self.places.setdefault("outcome", index)
            elif heading and holds == "paid":
                amounts[index] = heading
        # A column that nobody filled in gives way to one that has amounts.
        return {index: each for index, each in amounts.items() if self.sample.cells(index)} or amounts

    def _ranked(self, amounts: dict[int, ResultHeading], payouts: Payouts) -> list[tuple[int, int]]:
        order = _PREFERRED[payouts]
        if payouts == "net" and self._payout_has_the_stake(amounts):
            order = ("paid", "net", *order)
        ranks = sorted(
            (order.index(each.kind) * 2 + (not each.bare), index) for index, each in amounts.items()
        )
        # Two columns with the same amounts leave nothing to ask.
        distinct = {tuple(self.sample.cells(index)): (rank, index) for rank, index in reversed(ranks)}
        return list(distinct.values())

    def _place_losses(self) -> None:
        for index in (self.keys.index(name) for name in headings.LOSSES if name in self.keys):
            cells = self.sample.cells(index)
            amounts = readable(as_amount, cells)
            if len(amounts) * 2 >= len(cells) and not self._are_codes(amounts):
                self.places.setdefault("lost", index)

    def _result_held(self, index: int, kind: ResultKind) -> str | None:
        cells = self.sample.cells(index)
        amounts = readable(as_amount, cells)
        words = readable(read_outcome, [cell for cell in cells if cell.lower() != "push"])
        if sum(map(bool, words)) > len(amounts):
            return "outcome"
        if kind not in ("win", "outcome"):
            return "paid"
        if amounts:
            return None if self._are_codes(amounts) else "paid"
        if all(is_error(cell) or cell.lower() == "push" for cell in cells):
            return "paid" if kind == "win" else "outcome"
        # "Win 100" states a result, so it is a bad cell and not a column to pass over.
        return "outcome" if any(readable(read_outcome, [re.sub(r"\d", "", cell) for cell in cells])) else None

    def _are_codes(self, amounts: list[Cents]) -> bool:
        """1, 0 and -1 beside larger bets say who won, and not how much."""
        bets = readable(as_amount, self.sample.cells(self.bet)) if self.bet is not None else []
        return any(amounts) and set(amounts) <= {-100, 0, 100} and min(bets, default=0) > 200

    def _payout_has_the_stake(self, amounts: dict[int, ResultHeading]) -> bool:
        """Whether a payout column is always above the net column beside it, and never below zero."""
        columns = {
            each.kind: readable(as_amount, self.sample.cells(index)) for index, each in amounts.items()
        }
        pairs = list(zip(columns.get("payout", ()), columns.get("net", ()), strict=False))
        return bool(pairs) and all(payout >= 0 and payout > net for payout, net in pairs)
