"""Read the rows of one round into a `SheetRound`, or list their bad cells."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple, TypeVar

from tables.blackjack.events import Banker
from tables.sheets import notation
from tables.sheets.amounts import read_amount
from tables.sheets.columns import SIDE_BETS
from tables.sheets.grids import MAX_CELL_LENGTH, quoted
from tables.sheets.hands import BadRow, SeatRow, SheetRound
from tables.sheets.notation import NOTHING, Actions, read_name, read_seat
from tables.sheets.sorting import Line
from tables.sheets.times import DateOrder, read_time
from tables.values.money import Cents, Stake, Sum

T = TypeVar("T")

# In place of a row's cells: why they cannot be matched with the columns.
MISSHAPEN = "misshapen"
_NEEDED = {
    "round": "Write the round's number on each of its rows.",
    "seat": "Write the seat's number.",
    "bet": "Write the opening bet, such as 25.",
}


class Spelling(NamedTuple):
    """What only the whole sheet can tell of how to read a cell."""

    dates: DateOrder | None
    decimal_mark: str | None
    from_1904: bool

    def net(self, text: str) -> Cents | None:
        # A dash may be zero or not seen, so it is refused.
        if text.lower() in ("n/a", "na", "none", "null"):
            return None
        return Cents(0) if text.lower() == "push" else read_amount(text, Cents, self.decimal_mark)

    def stake(self, text: str) -> Stake:
        return Stake(read_amount(text, Stake, self.decimal_mark))

    def sum(self, text: str) -> Sum | None:
        return None if text.lower() in NOTHING else Sum(read_amount(text, Sum, self.decimal_mark))

    def side_stake(self, text: str) -> Stake | None:
        """Zero and no are no bet."""
        cents = None if notation.yes_or_no(text) is False else self.sum(text)
        return Stake(cents) if cents else None

    def doubles(self, text: str) -> list[int]:
        if notation.yes_or_no(text) is False:
            return []
        return [self.stake(word) for word in re.split(r"[ /]+", text) if word]

    def time(self, text: str) -> datetime | None:
        return None if text.lower() in NOTHING else read_time(text, self.dates, self.from_1904)


class RoundRows:
    def __init__(self, lines: list[Line], spelling: Spelling) -> None:
        self.spelling = spelling
        self.bad = [BadRow(row, None, cells[MISSHAPEN]) for row, cells in lines if MISSHAPEN in cells]
        self.lines = [line for line in lines if MISSHAPEN not in line[1]] if self.bad else lines
        self.whole = not self.bad
        self.columns = {column for _, cells in self.lines for column in cells}

    def result(self) -> list[SheetRound] | list[BadRow]:
        if not self.lines:
            return self.bad
        void = self._shared("void", notation.read_void)
        seats = [seat for line in self.lines if (seat := self._seat(line, void=bool(void)))]
        ruled = [line for line in self.lines if "ruling" in line[1]]
        notes = [self._cell(line, "note", notation.read_reason) for line in ruled + self.lines if ruled]
        times = [self._cell(line, "time", self.spelling.time) for line in self.lines]
        made = SheetRound(
            name=self._shared("round", read_name) or "",
            seats=seats,
            dealer_cards=self._shared("dealer_cards", notation.read_dealer_cards) or [],
            table=self._shared("table", read_name),
            shoe=self._shared("shoe", read_name),
            dealer=self._shared("dealer", read_name),
            time=min(filter(None, times), key=lambda time: time.replace(tzinfo=None), default=None),
            banker=self._banker(),
            void=void,
            note=next(filter(None, notes), None),
            rules=self._shared("rules", notation.read_rules),
        )
        if made.name and self.whole and not (made.dealer_cards or void or ruled):
            self._lacks(self.lines[0][0], "dealer_cards", "Write the dealer's cards, up card first.")
        self._check_seats_differ()
        seats.sort(key=lambda seat: seat.seat)
        return sorted(dict.fromkeys(self.bad), key=lambda bad: bad.row) or [made]

    def _cell(self, line: Line, column: str, read: Callable[[str], T]) -> T | None:
        text = line[1].get(column)
        if text is None:
            return None
        try:
            if len(text) > MAX_CELL_LENGTH:
                raise ValueError(f"A cell may have {MAX_CELL_LENGTH:,} characters at most. Shorten it.")
            return read(text)
        except ValueError as error:
            self.bad.append(BadRow(line[0], column, str(error)))
            return None

    def _shared(self, column: str, read: Callable[[str], T]) -> T | None:
        """A cell of the round as a whole: on one row, or the same on all."""
        if column not in self.columns:
            return None
        first, value = self.lines[0], None
        for line in self.lines:
            if value is not None and line[1].get(column) == first[1][column]:
                continue
            other = self._cell(line, column, read)
            if value is None:
                first, value = line, other
            elif other is not None and other != value:
                message = (
                    f"{quoted(line[1][column])} differs from {quoted(first[1][column])} in row {first[0]}, "
                    "of the same round. Write it on one row, or the same on all."
                )
                self.bad.append(BadRow(line[0], column, message))
        return value

    def _lacks(self, row: int, column: str, advice: str) -> None:
        """For a cell of the round as a whole, unless one was written and is bad."""
        if not any(bad.column == column for bad in self.bad):
            self.bad.append(BadRow(row, column, f"This is empty. {advice}"))

    def _seat(self, line: Line, *, void: bool) -> SeatRow | None:
        row, cells = line
        spelling = self.spelling
        for column, advice in _NEEDED.items():
            if column not in cells:
                self.bad.append(BadRow(row, column, f"This is empty. {advice}"))
        number, bet = self._cell(line, "seat", read_seat), self._cell(line, "bet", spelling.stake)
        hands = self._cell(line, "cards", notation.read_hands) or []
        actions = self._cell(line, "actions", notation.read_actions) or Actions()
        seat = SeatRow(
            row=row,
            seat=number or 0,
            bet=bet or 0,
            hands=hands,
            doubles=self._cell(line, "doubles", spelling.doubles) or [],
            even_money=self._cell(line, "even_money", notation.read_flag) or actions.even_money,
            fee=self._cell(line, "fee", spelling.sum),
            ruling=self._cell(line, "ruling", spelling.net),
            paid=self._cell(line, "paid", spelling.net),
            player=self._cell(line, "player", read_name),
        )
        if "cards" not in cells and not void and seat.ruling is None:
            self.bad.append(BadRow(row, "cards", "This is empty. Write the seat's cards, such as 8S 3C 9H."))
        if actions.moves:
            by_hand = self._cell(line, "actions", lambda _: notation.moves_by_hand(actions.moves, len(hands)))
            seat.moves = by_hand or []
        insurance = cells.get("insurance", "").lower()
        if insurance in ("even money", "even_money"):
            seat.even_money = True
        elif notation.yes_or_no(insurance) or (actions.insured and not insurance):
            seat.insurance = seat.bet // 2 or None
        elif insurance:
            seat.insurance = self._cell(line, "insurance", spelling.side_stake)
        for name in SIDE_BETS:
            if name in cells and (stake := self._cell(line, name, spelling.side_stake)):
                seat.side[name] = stake
        return seat if number else None

    def _check_seats_differ(self) -> None:
        if len(self.lines) == 1:
            return
        taken: dict[int, int] = {}
        unread = {bad.row for bad in self.bad if bad.column in ("seat", "round")}
        for row, cells in self.lines:
            if row not in unread and "seat" in cells:
                seat = read_seat(cells["seat"])
                if taken.setdefault(seat, row) != row:
                    message = (
                        f"Round {quoted(cells['round'])} has seat {seat} in row {taken[seat]} already. "
                        "Write split hands on one row, and give each round its own number, table or shoe."
                    )
                    self.bad.append(BadRow(row, "seat", message))

    def _banker(self) -> Banker | None:
        if self.columns.isdisjoint(("banker", "banker_seat", "banker_stake", "banker_fee")):
            return None
        player, seat = self._shared("banker", read_name), self._shared("banker_seat", read_seat)
        stake = self._shared("banker_stake", self.spelling.side_stake)
        fee = self._shared("banker_fee", self.spelling.sum)
        if player and seat:
            return Banker(player, seat, stake, fee)
        if player:
            self._lacks(self.lines[0][0], "banker_seat", "Write the seat of the player who banks.")
        elif seat or stake or fee:
            self._lacks(self.lines[0][0], "banker", "Write who banks the round.")
        return None
