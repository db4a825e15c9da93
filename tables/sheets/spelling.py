"""Read the cells whose meaning depends on the rest of the sheet: amounts, and dates and times."""

import re
from typing import NamedTuple

from tables.sheets import notation
from tables.sheets.amounts import read_amount, read_net
from tables.sheets.notation import NOTHING
from tables.sheets.payouts import Payouts
from tables.sheets.times import Calendar
from tables.values.money import Cents, Stake, Sum


class Spelling(NamedTuple):
    calendar: Calendar
    decimal_mark: str | None
    payouts: Payouts
    columns: frozenset[str]
    # Pitbook wrote the sheet.
    exported: bool

    def net(self, text: str) -> Cents | None:
        # A dash may be zero or not seen, so it is refused.
        if text.lower() in ("n/a", "na", "none", "null", "not seen"):
            return None
        return Cents(0) if text.lower() == "push" else read_net(text, self.decimal_mark)

    def net_or_nothing(self, text: str) -> Cents | None:
        return None if text.lower() in NOTHING else self.net(text)

    def net_of_gross(self, text: str, staked: int) -> int | None:
        gross = self.net(text)
        if gross is None or text.lower() == "push":
            return gross
        if gross < 0:
            raise ValueError(
                "A payout that includes the stake is never below zero. Write 0, or read the payouts as net."
            )
        return gross - staked

    def stake(self, text: str) -> Stake:
        return Stake(read_amount(text, Stake, self.decimal_mark))

    def sum(self, text: str) -> Sum | None:
        return None if text.lower() in NOTHING else Sum(read_amount(text, Sum, self.decimal_mark))

    def side_stake(self, text: str) -> Stake | None:
        """Zero and no are no bet."""
        cents = None if notation.yes_or_no(text) is False else self.sum(text)
        return Stake(cents) if cents else None

    def doubles(self, text: str) -> list[int]:
        """A double that is called free is for the full stake, which is 0."""
        if notation.yes_or_no(text) is False:
            return []
        return [
            0 if word.lower() == "free" else self.stake(word) for word in re.split(r"[ /]+", text) if word
        ]
