"""Read the rows of one round into a `SheetRound`, or list their bad cells."""

from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

from tables.blackjack.events import Banker
from tables.sheets import notation
from tables.sheets.card_notation import read_dealer_cards, read_hands
from tables.sheets.grids import MAX_CELL_LENGTH, UNCALCULATED, quoted
from tables.sheets.hands import BadRow, Move, SeatRow, SheetRound, When
from tables.sheets.headings import SIDE_BETS
from tables.sheets.notation import Actions, read_name, read_seat
from tables.sheets.outcomes import is_natural, read_outcome
from tables.sheets.payouts import staked
from tables.sheets.sorting import Line
from tables.sheets.spelling import Spelling
from tables.sheets.times import read_when

T = TypeVar("T")

# In place of a row's cells: why they cannot be matched with the columns.
MISSHAPEN = "misshapen"
_NEEDED = {
    "round": "Write the round's number on each of its rows.",
    "seat": "Write the seat's number.",
    "bet": "Write the opening bet, such as 25.",
}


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
        made = SheetRound(
            name=self._shared("round", read_name) or "",
            seats=seats,
            dealer_cards=self._shared("dealer_cards", read_dealer_cards) or [],
            table=self._shared("table", read_name),
            shoe=self._shared("shoe", read_name),
            dealer=self._shared("dealer", read_name),
            when=self._earliest(),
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
            if text == UNCALCULATED:
                raise ValueError(
                    f"{quoted(text)} marks a formula that was never calculated. Recalculate and save the workbook."
                )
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

    def _earliest(self) -> When | None:
        if self.columns.isdisjoint(("date", "time")):
            return None
        found = {self._when(line) for line in self.lines}
        return found.pop() if len(found) == 1 else min(filter(None, found), key=_rank)

    def _when(self, line: Line) -> When | None:
        day, clock = line[1].get("date", ""), line[1].get("time", "")
        column = "time" if clock else "date"
        return self._cell(line, column, lambda _: read_when(day, clock, self.spelling.calendar))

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
        hands = self._cell(line, "cards", read_hands) or []
        actions = self._cell(line, "actions", notation.read_actions) or Actions()
        seat = SeatRow(
            row=row,
            seat=number or 0,
            bet=bet or 0,
            hands=hands,
            doubles=self._cell(line, "doubles", spelling.doubles) or [],
            declined_insurance=actions.declined_insurance,
            even_money=self._cell(line, "even_money", notation.read_flag) or actions.even_money,
            fee=self._cell(line, "fee", spelling.sum),
            ruling=self._cell(line, "ruling", spelling.net),
            outcome=None if void else self._cell(line, "outcome", read_outcome),
            player=self._cell(line, "player", read_name),
        )
        if "cards" not in cells and not void and seat.ruling is None:
            self.bad.append(BadRow(row, "cards", "This is empty. Write the seat's cards, such as 8S 3C 9H."))
        if actions.moves:
            by_hand = self._cell(line, "actions", lambda _: notation.moves_by_hand(actions.moves, len(hands)))
            seat.moves = by_hand or []
        if seat.outcome or "doubled" in cells or "surrendered" in cells:
            self._add_moves_told_elsewhere(line, seat)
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
        seat.paid = self._paid(line, seat)
        return seat if number else None

    def _paid(self, line: Line, seat: SeatRow) -> int | None:
        spelling = self.spelling
        if spelling.payouts == "gross":
            return self._cell(line, "paid", lambda text: spelling.net_of_gross(text, staked(seat)))
        if "lost" not in line[1]:
            return self._cell(line, "paid", spelling.net)
        won, lost = (self._cell(line, column, spelling.net_or_nothing) for column in ("paid", "lost"))
        if lost is None or (won and won < 0):  # below zero, it has the loss in it already
            return won
        return (won or 0) - abs(lost)

    def _add_moves_told_elsewhere(self, line: Line, seat: SeatRow) -> None:
        """With no `actions`, a column of yes and no or the outcome may tell what the cards cannot."""
        if "actions" in line[1]:
            return
        flagged = [
            column for column in ("doubled", "surrendered") if self._cell(line, column, notation.read_flag)
        ]
        if len(seat.hands) == 1:
            claims, (cards,) = seat.outcome.all_claims if seat.outcome else frozenset(), seat.hands
            doubled = "doubled" in flagged or ("double" in claims and len(cards) > 2)
            gave_up = "surrendered" in flagged or ("surrender" in claims and (doubled or len(cards) == 2))
            moves: list[Move] = ["double"] if doubled else []
            moves += ["give_up"] if gave_up else []
            seat.moves = [moves] if moves else []
            seat.even_money |= "even_money" in claims and is_natural(cards)
        elif flagged and seat.hands:
            message = "This does not say which of the split hands. Write a column `actions`, such as P D / S."
            self.bad.append(BadRow(line[0], flagged[0], message))

    def _check_seats_differ(self) -> None:
        if len(self.lines) == 1:
            return
        taken: dict[int, int] = {}
        unread = {bad.row for bad in self.bad if bad.column in ("seat", "round")}
        for row, cells in self.lines:
            if row not in unread and "seat" in cells:
                seat = read_seat(cells["seat"])
                if taken.setdefault(seat, row) != row:
                    self.bad.append(self._seat_taken(row, cells["round"], seat, taken[seat]))

    def _seat_taken(self, row: int, name: str, seat: int, first: int) -> BadRow:
        advice = "Write split hands on one row, and give each round its own number, table or shoe."
        if self.spelling.has_seats:
            return BadRow(
                row, "seat", f"Round {quoted(name)} has seat {seat} in row {first} already. {advice}"
            )
        again = (
            f"Round {quoted(name)} is in row {first} already, and a sheet with no seat column has one seat."
        )
        return BadRow(row, "round", f"{again} Add that column for more. {advice}")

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


def _rank(when: When) -> tuple[int, str]:
    """Of a round's rows, one with both date and time counts first, and then the earliest."""
    return 0 if isinstance(when, datetime) else 1 if isinstance(when, date) else 2, when.isoformat()
