"""Work out what each column of a sheet holds, from its heading and its first cells."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tables.sheets import headings
from tables.sheets.card_notation import read_hands
from tables.sheets.grids import Row, quoted
from tables.sheets.payouts import Payouts
from tables.sheets.result_columns import ResultColumns
from tables.sheets.rider_headings import ON_THE_SEATS_ROW, RIDER_BETS, rider_column
from tables.sheets.rider_notation import read_kind
from tables.sheets.sample import Sample, as_amount, readable

REQUIRED = ("bet", "cards", "dealer_cards")
_CARDS = ("cards", "dealer_cards")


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
        self.sample = Sample(header, below)
        self.headings = header.filled_down()
        self.keys = [headings.key_of(heading) for heading in self.headings]
        self.places: dict[str, int] = {}
        self.spread: dict[str, list[int]] = {}
        self.doubt: str | None = None

    def columns(self, payouts: Payouts) -> Columns:
        claims: dict[str, list[tuple[int, int]]] = {}
        for index, key in enumerate(self.keys):
            if key in headings.RANKED:
                column, rank = headings.RANKED[key]
                claims.setdefault(column, []).append((rank, index))
            elif column := rider_column(key) or "":
                claims.setdefault(column, []).append((key != headings.key_of(column), index))
        self._drop_what_is_no_rider(claims)
        if not any("ruling" in column for column in claims):
            claims.pop("note", None)  # it is read only as the reason for one
        for column, claimed in claims.items():
            if column not in _CARDS:
                self._choose(column, claimed)
        for column in _CARDS:
            self._place_cards(column, claims.get(column, []))
        for column in ("round", "bet"):
            self._place_loosely(column, as_amount)
        for column in ("doubled", "surrendered"):
            if "actions" in self.places:
                self.places.pop(column, None)
        results = ResultColumns(self.keys, self.sample, self.places.get("bet"), payouts)
        self.places |= results.places
        if results.paid:
            self._choose("paid", results.paid)
        return Columns(self.places, self.spread, results.said_net, self.doubt)

    def _drop_what_is_no_rider(self, claims: dict[str, list[tuple[int, int]]]) -> None:
        """Headings such as "Type" and "Followed" stand over other things too."""
        kinds = [
            (rank, index)
            for rank, index in claims.pop("kind", ())
            if readable(read_kind, self.sample.cells(index))
            or not (self.sample.cells(index) or self.keys[index] == "type")
        ]
        # A lone "Tip" may be chips that were handed over.
        of_riders = {"follows", *(column for _, columns in ON_THE_SEATS_ROW for column in columns)}
        if claims.keys() & of_riders == {"tip_bet"} and "bet" not in self.keys[min(claims["tip_bet"])[1]]:
            del claims["tip_bet"]
        if kinds:
            claims["kind"] = kinds
        elif claims.keys().isdisjoint(RIDER_BETS):
            claims.pop("follows", None)
        for _, columns in ON_THE_SEATS_ROW:
            if columns.bet not in claims:
                for column in columns:
                    claims.pop(column, None)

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
        if fitting := [(rank, index) for rank, index in claimed if self.sample.mostly(_hand, index)]:
            self._choose(column, fitting)
        elif len(singles := self._single_cards(column)) > 1:
            self.spread[column] = singles
        elif claimed:
            self._choose(column, claimed)
        else:
            self._place_loosely(column, _hand)
        if len(self.sample.spans.get(self.places.get(column, -1), ())) > 1:
            self.spread[column] = list(self.sample.spans[self.places.pop(column)])

    def _single_cards(self, column: str) -> list[int]:
        """The columns of a hand in the order of its cards, if there is just one for each."""
        found = sorted(
            (card.place, index)
            for index, card in enumerate(map(headings.one_card, self.keys))
            if card
            and card.column == column
            and not (card.loose and readable(_hand, self.sample.cells(index)))
        )
        in_a_row = all(place == found[0][0] + turn for turn, (place, _) in enumerate(found))
        return [index for _, index in found] if found and in_a_row and found[0][0] <= 1 else []

    def _place_loosely(self, column: str, read: Callable[[str], object]) -> None:
        taken = {self.places.get(other) for other in ("round", *REQUIRED)}
        for index in (self.keys.index(name) for name in headings.LOOSE[column] if name in self.keys):
            if column not in self.places and index not in taken and self.sample.mostly(read, index):
                self.places = {other: place for other, place in self.places.items() if place != index}
                self.places[column] = index


def _hand(text: str) -> None:
    if len(read_hands(text)[0]) < 2:
        raise ValueError
