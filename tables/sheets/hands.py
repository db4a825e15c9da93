"""The results of reading a sheet: rounds, bad rows, or an error for the whole file.

A round has its cards by hand, not in the order drawn. Amounts are cents.
"""

from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Banker
from tables.blackjack.rules import Rules

# `give_up` is the letter R: a surrender, or on a doubled hand a rescue where the rules have one.
Move = Literal["hit", "stand", "double", "split", "surrender", "rescue", "give_up"]


class BadRow(NamedTuple):
    """`row` counts from 1, as a spreadsheet shows it. `message` says what to write."""

    row: int
    column: str | None
    message: str

    def __str__(self) -> str:
        return f"Row {self.row}{f', {self.column}' if self.column else ''}: {self.message}"


class Unreadable(Exception):
    """The file as a whole is no sheet of hands, is ambiguous, or is past a limit."""


class SeatRow(Struct, kw_only=True):
    """`moves` has a list for each hand, or is empty. `doubles` has each double's amount in the order of
    the row, or is empty when all were for the full stake."""

    row: int
    seat: int
    bet: int
    hands: list[list[Card]]
    moves: list[list[Move]] = []
    doubles: list[int] = []
    insurance: int | None = None
    even_money: bool = False
    side: dict[str, int] = {}
    fee: int | None = None
    ruling: int | None = None
    paid: int | None = None
    player: str | None = None


class SheetRound(Struct, kw_only=True):
    """`name` is the sheet's `round`. `time` has an offset only if the sheet gave one. `void` is a reason,
    and `note` the reason for any ruling. `rules` are those that the sheet itself names for the round."""

    name: str
    seats: list[SeatRow]
    dealer_cards: list[Card]
    table: str | None = None
    shoe: str | None = None
    dealer: str | None = None
    time: datetime | None = None
    banker: Banker | None = None
    void: str | None = None
    note: str | None = None
    rules: Rules | None = None

    @property
    def row(self) -> int:
        return self.seats[0].row
