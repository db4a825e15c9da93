"""Read the rows of one round into a `SheetRound`, or list their bad cells."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

from tables.blackjack.events import Banker
from tables.blackjack.views import ExtraCard, RiderKind
from tables.sheets import notation
from tables.sheets.card_notation import read_dealer_cards, read_hands
from tables.sheets.cells import Cells
from tables.sheets.grids import quoted
from tables.sheets.hands import BadRow, Move, SeatRow, SheetRound, When
from tables.sheets.headings import SIDE_BETS
from tables.sheets.notation import Actions, read_name, read_seat
from tables.sheets.outcomes import is_natural, read_outcome
from tables.sheets.rider_headings import ON_THE_SEATS_ROW, RIDER_BETS
from tables.sheets.rider_notation import read_kind
from tables.sheets.rider_rows import add_riders
from tables.sheets.sample import readable
from tables.sheets.sorting import Line
from tables.sheets.spelling import Spelling
from tables.sheets.times import read_when

T = TypeVar("T")

# In place of a row's cells: why they cannot be matched with the columns.
MISSHAPEN = "misshapen"
_NEEDED = {
    "round": "Write the round's number on each of its rows.",
    "seat": "Write the seat's number.",
    "bet": "Write the opening bet, such as 25, or 0 if cards went to an empty seat.",
}
_RIDERS_COLUMNS = frozenset(column for _, columns in ON_THE_SEATS_ROW for column in columns)
_RIDERS_RULINGS = frozenset(columns.ruling for _, columns in ON_THE_SEATS_ROW)
# A seat with anything in one of these was playing.
_SIGNS_OF_PLAY = (
    *("actions", "paid", "lost", "outcome", "ruling", "insurance", "even_money", "doubled", "surrendered"),
    *("doubles", "coupon", "fee", *SIDE_BETS, *RIDER_BETS),
)
_NO_BET = re.compile(r"\W*0+(?:[.,]0+)?(?:e[+-]?\d+)?\W*|no bet|empty")


class RoundRows:
    def __init__(self, lines: list[Line], spelling: Spelling) -> None:
        self.spelling, self.cells = spelling, Cells(spelling)
        self.bad, self._cell = self.cells.bad, self.cells.read
        self.bad += [BadRow(row, None, cells[MISSHAPEN]) for row, cells in lines if MISSHAPEN in cells]
        self.lines = [line for line in lines if MISSHAPEN not in line[1]] if self.bad else lines
        self.whole = not self.bad
        self.columns = {column for _, cells in self.lines for column in cells}

    def result(self) -> list[SheetRound] | list[BadRow]:
        if not self.lines:
            return self.bad
        void = self._shared("void", notation.read_void)
        own, riding = self._by_kind()
        empty = [line for line in own if _has_no_bet(line[1])] if len(own) > 1 else []
        betting = [line for line in own if line not in empty] or own
        seats = self._seats(betting, riding, void=bool(void))
        extra_cards = self._extra_cards([] if betting is own else empty)
        ruled = [line for line in self.lines if "ruling" in line[1]]
        ruled = ruled or [line for line in self.lines if not _RIDERS_RULINGS.isdisjoint(line[1])]
        notes = [self._cell(line, "note", notation.read_reason) for line in ruled + self.lines if ruled]
        inferred = self._shared("inferred", notation.read_inferred)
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
            extra_cards=[card for _, card in extra_cards],
            empty_seats={card.seat: line[0] for line, card in extra_cards if line in empty},
            late_hole_card=self._late_hole_card(),
            inferred=bool(inferred),
            dues_in_doubt=inferred not in (None, "yes"),
            assumed=bool(self._shared("assumed", notation.read_flag)),
            typed=not self.spelling.exported,
        )
        if made.name and self.whole and not (made.dealer_cards or void or ruled):
            self._lacks(self.lines[0][0], "dealer_cards", "Write the dealer's cards, up card first.")
        self._check_seats_differ(own)
        seats.sort(key=lambda seat: seat.seat)
        return sorted(dict.fromkeys(self.bad), key=lambda bad: bad.row) or [made]

    def _by_kind(self) -> tuple[list[Line], list[tuple[RiderKind, Line]]]:
        """The seats' own rows, and the riders'."""
        if "kind" not in self.columns:
            return self.lines, []
        own, riding = [], []
        for line in self.lines:
            kind = self._cell(line, "kind", read_kind) if "kind" in line[1] else "own"
            if kind == "own":
                own.append(line)
            elif kind:
                riding.append((kind, line))
        return own, riding

    def _seats(self, own: list[Line], riding: list[tuple[RiderKind, Line]], *, void: bool) -> list[SeatRow]:
        seats = [(seat, line) for line in own if (seat := self._seat(line, void=void))]
        if riding or not _RIDERS_COLUMNS.isdisjoint(self.columns):
            by_seat: dict[int | None, list[tuple[RiderKind, Line]]] = {}
            for kind, line in riding:
                self._check_needed(line)
                by_seat.setdefault(self._cell(line, "seat", read_seat), []).append((kind, line))
            # A seat's row that is bad may be the one that a rider lacks.
            all_read = not any(bad.column in (None, "seat", "round", "kind") for bad in self.bad)
            for seat, line in seats:
                add_riders(self.cells, seat, line, by_seat.pop(seat.seat, []), void=void)
            for number, ((_, line), *_) in by_seat.items() if all_read else ():
                message = (
                    f"This rides on seat {number}, which has no bet of its own in this round. Add its row."
                )
                self.bad.append(BadRow(line[0], "seat", message))
        return [seat for seat, _ in seats]

    def _extra_cards(self, empty: list[Line]) -> list[tuple[Line, ExtraCard]]:
        """All the cards of a seat with no bet are extra."""
        places = [(line, "cards") for line in empty]
        if "extra_cards" in self.columns:
            places += [(line, "extra_cards") for line in self.lines]
        found = []
        for line, column in places:
            if line[1].get(column, "").lower() not in notation.NOTHING:
                cards, seat = self._cell(line, column, read_dealer_cards), self._cell(line, "seat", read_seat)
                found += [(line, ExtraCard(seat, card)) for card in cards or () if seat]
        return found

    def _late_hole_card(self) -> bool:
        lines = self.lines if "late_hole_card" in self.columns else ()
        flags = [self._cell(line, "late_hole_card", notation.read_flag) for line in lines]
        return True in flags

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

    def _check_needed(self, line: Line) -> None:
        for column, advice in _NEEDED.items():
            if column not in line[1]:
                self.bad.append(BadRow(line[0], column, f"This is empty. {advice}"))

    def _seat(self, line: Line, *, void: bool) -> SeatRow | None:
        row, cells = line
        spelling = self.spelling
        self._check_needed(line)
        number, bet = self._cell(line, "seat", read_seat), self._cell(line, "bet", spelling.stake)
        hands = self._cell(line, "cards", read_hands) or []
        actions = self._cell(line, "actions", notation.read_actions) or Actions()
        insurance, even_money = self.cells.read_insurance(line, bet or 0)
        seat = SeatRow(
            row=row,
            seat=number or 0,
            bet=bet or 0,
            hands=hands,
            doubles=self._cell(line, "doubles", spelling.doubles) or [],
            declined_insurance=actions.declined_insurance,
            even_money=even_money or actions.even_money,
            said_free=actions.free,
            insurance=insurance,
            coupon=self._cell(line, "coupon", spelling.side_stake),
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
        if actions.insured and "insurance" not in cells:
            seat.insurance = seat.bet // 2 or None
        for name in SIDE_BETS:
            if name in cells and (stake := self._cell(line, name, spelling.side_stake)):
                seat.side[name] = stake
        self.cells.read_paid(line, "paid", seat, seat)
        return seat if number else None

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

    def _check_seats_differ(self, lines: list[Line]) -> None:
        if len(lines) == 1:
            return
        taken: dict[int, int] = {}
        unread = {bad.row for bad in self.bad if bad.column in ("seat", "round")}
        for row, cells in lines:
            if row not in unread and "seat" in cells:
                seat = read_seat(cells["seat"])
                if taken.setdefault(seat, row) != row:
                    self.bad.append(self._seat_taken(row, cells["round"], seat, taken[seat]))

    def _seat_taken(self, row: int, name: str, seat: int, first: int) -> BadRow:
        advice = "Write split hands on one row, and give each round its own number, table or shoe."
        advice += " For a back bet or a tip, write back or tip in a column `kind`."
        if "seat" in self.spelling.columns:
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


def _has_no_bet(cells: dict[str, str]) -> bool:
    """Whether the row is of an empty seat that got cards. A whole hand beside an empty cell is more likely a
    bet that was left out."""
    if not _is_nothing(cells.get("bet", "")) or "seat" not in cells or "round" not in cells:
        return False
    if not all(_is_nothing(cells.get(column, "")) for column in _SIGNS_OF_PLAY):
        return False
    if "cards" not in cells:
        return "extra_cards" in cells
    hands = readable(read_dealer_cards, [cells["cards"]])
    return any("bet" in cells or len(cards) == 1 for cards in hands)


def _is_nothing(text: str) -> bool:
    return notation.yes_or_no(text) is False or bool(_NO_BET.fullmatch(text[:20].lower()))


def _rank(when: When) -> tuple[int, str]:
    """Of a round's rows, one with both date and time counts first, and then the earliest."""
    return 0 if isinstance(when, datetime) else 1 if isinstance(when, date) else 2, when.isoformat()
