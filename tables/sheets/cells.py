"""Read the cells of a round's rows, and keep a list of those that are bad."""

from collections.abc import Callable
from typing import TypeVar

from tables.sheets.grids import MAX_CELL_LENGTH, UNCALCULATED, quoted
from tables.sheets.hands import BadRow, SeatRow, WagerRow
from tables.sheets.notation import read_flag, yes_or_no
from tables.sheets.payouts import staked
from tables.sheets.sorting import Line
from tables.sheets.spelling import Spelling

T = TypeVar("T")


def check_cell(text: str) -> None:
    if len(text) > MAX_CELL_LENGTH:
        raise ValueError(f"A cell may have {MAX_CELL_LENGTH:,} characters at most. Shorten it.")
    if text == UNCALCULATED:
        raise ValueError(
            f"{quoted(text)} marks a formula that was never calculated. Recalculate and save the workbook."
        )


class Cells:
    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        self.bad: list[BadRow] = []

    def read(self, line: Line, column: str, read: Callable[[str], T]) -> T | None:
        """None if the cell is empty or bad."""
        text = line[1].get(column)
        if text is None:
            return None
        try:
            check_cell(text)
            return read(text)
        except ValueError as error:
            self.bad.append(BadRow(line[0], column, str(error)))
            return None

    def read_insurance(self, line: Line, bet: int) -> tuple[int | None, bool]:
        """Its stake, and whether even money was taken."""
        text = line[1].get("insurance", "").lower()
        even_money = bool(self.read(line, "even_money", read_flag))
        if text in ("even money", "even_money"):
            return None, True
        if text and yes_or_no(text):
            return bet // 2 or None, even_money
        return self.read(line, "insurance", self.spelling.side_stake), even_money

    def read_paid(self, line: Line, column: str, wager: WagerRow, seat: SeatRow) -> None:
        """Give the wager its net payout. A column of losses counts against the column `paid`."""
        spelling, cells = self.spelling, line[1]
        if spelling.payouts == "gross":
            wager.paid = self.read(
                line, column, lambda text: spelling.net_of_gross(text, staked(seat, wager))
            )
            wager.was_gross = wager.paid is not None and cells[column].lower() != "push"
        elif column != "paid" or "lost" not in cells:
            wager.paid = self.read(line, column, spelling.net)
        else:
            won, lost = (self.read(line, each, spelling.net_or_nothing) for each in ("paid", "lost"))
            # Below zero, it has the loss in it already.
            wager.paid = won if lost is None or (won and won < 0) else (won or 0) - abs(lost)
