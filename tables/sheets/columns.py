"""Work out what each column of a sheet holds, from its heading and its first cells."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from tables.sheets import headings
from tables.sheets.amounts import read_net
from tables.sheets.card_notation import MAX_CARDS, read_hands
from tables.sheets.grids import MAX_CELL_LENGTH, Row, is_error, quoted
from tables.sheets.headings import ResultHeading, ResultKind
from tables.sheets.notation import NOTHING
from tables.sheets.outcomes import read_outcome
from tables.sheets.payouts import Payouts
from tables.values.money import Cents

T = TypeVar("T")

REQUIRED = ("bet", "cards", "dealer_cards")
_CARDS = ("cards", "dealer_cards")
# Which heading's column is read as `paid`, where a sheet has several.
_PREFERRED: dict[Payouts, tuple[ResultKind, ...]] = {
    "net": ("paid", "payout", "net", "win", "outcome", "gross"),
    "gross": ("paid", "gross", "payout", "win", "outcome", "net"),
}


class Columns(NamedTuple):
    """`places` has the index of each column that is read, and `spread` those of a hand with a column for each
    card. `doubt` says which two columns may be the same one."""

    places: dict[str, int]
    spread: dict[str, list[int]] = {}
    said_net: bool = False
    doubt: str | None = None

    @property
    def names(self) -> frozenset[str]:
        return frozenset((*self.places, *self.spread))

    @property
    def indexes(self) -> set[int]:
        return {*self.places.values(), *(index for each in self.spread.values() for index in each)}

    @property
    def missing(self) -> list[str]:
        # With several seats, only `round` tells which rows belong together.
        needed = ("round", *REQUIRED) if "seat" in self.places else REQUIRED
        return [column for column in needed if column not in self.names]


def columns_of(header: Row, below: list[Row], payouts: Payouts) -> Columns:
    return _Placer(header, below).columns(payouts)


class _Placer:
    def __init__(self, header: Row, below: list[Row]) -> None:
        self.below = below
        self.headings = header.filled_down()
        self.keys = [headings.key_of(heading) for heading in self.headings]
        self.spans = {
            first: range(first, min(last, first + MAX_CARDS) + 1) for first, last, _ in header.merged
        }
        self.places: dict[str, int] = {}
        self.spread: dict[str, list[int]] = {}
        self.doubt: str | None = None

    def columns(self, payouts: Payouts) -> Columns:
        claims: dict[str, list[tuple[int, int]]] = {}
        for index, key in enumerate(self.keys):
            if key in headings.RANKED:
                column, rank = headings.RANKED[key]
                claims.setdefault(column, []).append((rank, index))
        if "ruling" not in claims:
            claims.pop("note", None)  # it is read only as the reason for one
        for column, claimed in claims.items():
            if column not in _CARDS:
                self._choose(column, claimed)
        for column in _CARDS:
            self._place_cards(column, claims.get(column, []))
        for column in ("round", "bet"):
            self._place_loosely(column, _amount)
        for column in ("doubled", "surrendered"):
            if "actions" in self.places:
                self.places.pop(column, None)
        return Columns(self.places, self.spread, self._place_results(payouts), self.doubt)

    def _choose(self, column: str, claimed: Iterable[tuple[int, int]]) -> None:
        (rank, first), *others = sorted(claimed)
        self.places[column] = first
        if others and others[0][0] == rank and column != "note":
            second = others[0][1]
            self.doubt = self.doubt or (
                f"columns {first + 1} ({quoted(self.headings[first])}) and {second + 1} "
                f"({quoted(self.headings[second])}) may both be {column}. Name only one of them {column}."
            )

    def _place_cards(self, column: str, claimed: list[tuple[int, int]]) -> None:
        """A heading such as "Player hand" may be over totals, with the cards elsewhere."""
        if fitting := [(rank, index) for rank, index in claimed if self._mostly(_hand, index)]:
            self._choose(column, fitting)
        elif len(singles := self._single_cards(column)) > 1:
            self.spread[column] = singles
        elif claimed:
            self._choose(column, claimed)
        else:
            self._place_loosely(column, _hand)
        if len(self.spans.get(self.places.get(column, -1), ())) > 1:
            self.spread[column] = list(self.spans[self.places.pop(column)])

    def _single_cards(self, column: str) -> list[int]:
        """The columns of a hand in the order of its cards, if there is just one for each."""
        found = sorted(
            (card.place, index)
            for index, card in enumerate(map(headings.one_card, self.keys))
            if card and card.column == column and not (card.loose and _read(_hand, self._cells(index)))
        )
        in_a_row = all(place == found[0][0] + turn for turn, (place, _) in enumerate(found))
        return [index for _, index in found] if found and in_a_row and found[0][0] <= 1 else []

    def _place_loosely(self, column: str, read: Callable[[str], object]) -> None:
        taken = {self.places.get(other) for other in ("round", *REQUIRED)}
        for index in (self.keys.index(name) for name in headings.LOOSE[column] if name in self.keys):
            if column not in self.places and index not in taken and self._mostly(read, index):
                self.places = {other: place for other, place in self.places.items() if place != index}
                self.places[column] = index

    def _place_results(self, payouts: Payouts) -> bool:
        """Place `paid` and `outcome`, which share their headings. True if that of `paid` says it is net."""
        amounts: dict[int, ResultHeading] = {}
        for index, heading in enumerate(map(headings.result_heading, self.keys)):
            if self.keys[index] == "amount" and index != self.places.get("bet"):
                heading = ResultHeading("outcome", bare=False)
            holds = heading and self._result_held(index, heading.kind)
            if holds == "outcome":
                self.places.setdefault("outcome", index)
            elif heading and holds == "paid":
                amounts[index] = heading
        # A column that nobody filled in gives way to one that has amounts.
        amounts = {index: each for index, each in amounts.items() if self._cells(index)} or amounts
        order = _PREFERRED[payouts]
        if payouts == "net" and self._payout_has_the_stake(amounts):
            order = ("paid", "net", *order)
        ranks = sorted(
            (order.index(each.kind) * 2 + (not each.bare), index) for index, each in amounts.items()
        )
        # Two columns with the same amounts leave nothing to ask.
        distinct = {tuple(self._cells(index)): (rank, index) for rank, index in reversed(ranks)}
        if not distinct:
            return False
        self._choose("paid", distinct.values())
        kind = amounts[self.places["paid"]].kind
        if payouts == "net" and kind in ("paid", "payout", "win"):
            self._place_losses()
        return kind == "net"

    def _place_losses(self) -> None:
        for index in (self.keys.index(name) for name in headings.LOSSES if name in self.keys):
            cells = self._cells(index)
            amounts = _read(_amount, cells)
            if len(amounts) * 2 >= len(cells) and not self._are_codes(amounts):
                self.places.setdefault("lost", index)

    def _result_held(self, index: int, kind: ResultKind) -> str | None:
        cells = self._cells(index)
        amounts = _read(_amount, cells)
        words = _read(read_outcome, [cell for cell in cells if cell.lower() != "push"])
        if sum(map(bool, words)) > len(amounts):
            return "outcome"
        if kind not in ("win", "outcome"):
            return "paid"
        if amounts:
            return None if self._are_codes(amounts) else "paid"
        if all(is_error(cell) or cell.lower() == "push" for cell in cells):
            return "paid" if kind == "win" else "outcome"
        # "Win 100" states a result, so it is a bad cell and not a column to pass over.
        return "outcome" if any(_read(read_outcome, [re.sub(r"\d", "", cell) for cell in cells])) else None

    def _are_codes(self, amounts: list[Cents]) -> bool:
        """1, 0 and -1 beside larger bets say who won, and not how much."""
        bets = _read(_amount, self._cells(self.places["bet"])) if "bet" in self.places else []
        return any(amounts) and set(amounts) <= {-100, 0, 100} and min(bets, default=0) > 200

    def _payout_has_the_stake(self, amounts: dict[int, ResultHeading]) -> bool:
        """Whether a payout column is always above the net column beside it, and never below zero."""
        columns = {each.kind: _read(_amount, self._cells(index)) for index, each in amounts.items()}
        pairs = list(zip(columns.get("payout", ()), columns.get("net", ()), strict=False))
        return bool(pairs) and all(payout >= 0 and payout > net for payout, net in pairs)

    def _cells(self, index: int) -> list[str]:
        """What the first rows have under a heading, which may be merged over several columns."""
        span = self.spans.get(index, range(index, index + 1))
        texts = (" ".join(filter(None, row.cells[span.start : span.stop])) for row in self.below)
        return [text[:MAX_CELL_LENGTH] for text in texts if text.lower() not in NOTHING]

    def _mostly(self, read: Callable[[str], object], index: int) -> bool:
        cells = self._cells(index)
        return len(_read(read, cells)) * 2 > len(cells)


def _read(read: Callable[[str], T], cells: list[str]) -> list[T]:
    """What those of the cells say that can be read so."""
    found = []
    for cell in cells:
        try:
            found.append(read(cell))
        except ValueError:
            continue
    return found


def _amount(text: str) -> Cents:
    return read_net(text, ".")


def _hand(text: str) -> None:
    if len(read_hands(text)[0]) < 2:
        raise ValueError
