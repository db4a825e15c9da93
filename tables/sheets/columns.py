"""Find a sheet's header row, and work out what each of its columns holds."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tables.blackjack.side_bets import SideBets
from tables.sheets import simulator_log
from tables.sheets.amounts import read_amount
from tables.sheets.grids import Grid, Row, quoted
from tables.sheets.hands import Unreadable
from tables.sheets.notation import read_hands
from tables.values.money import Cents

HEADER_WITHIN = 100
REQUIRED = ("round", "seat", "bet", "cards", "dealer_cards")
SIDE_BETS: tuple[str, ...] = SideBets.__struct_encode_fields__

# A name may also end in "no", "number", "id" or "amount", and have a unit in brackets.
SYNONYMS: dict[str, tuple[str, ...]] = {
    "round": ("rnd", "game no", "game id", "game number", "hand no", "hand id", "hand number", "coup"),
    "seat": ("box", "spot", "position", "pos"),
    "bet": ("wager", "stake", "main bet", "initial bet", "opening bet", "original bet", "bet size"),
    "cards": ("player cards", "player hand", "player hands", "players cards", "players hand", "hand cards"),
    "dealer_cards": ("dealer hand", "dealers cards", "dealers hand", "house cards", "house hand"),
    "actions": ("action", "decisions", "decision", "moves", "plays", "player actions", "actions taken"),
    "insurance": ("ins", "insurance bet", "insured"),
    "paid": ("payout", "paid out", "amount paid", "net paid", "paid net", "payoff", "payment"),
    "player": ("patron", "guest", "customer", "player name"),
    "dealer": ("croupier", "dealer name", "dealer badge"),
    "time": ("timestamp", "date time", "date and time", "time dealt", "dealt at", "when"),
    "date": (),
    "shoe": (),
    "table": ("table code", "table name"),
    **dict.fromkeys(("doubles", "even_money", "fee", "ruling", "note", "void", "rules", *SIDE_BETS), ()),
    **dict.fromkeys(("banker", "banker_seat", "banker_stake", "banker_fee"), ()),
}


def _is_amount(text: str) -> Cents:
    return read_amount(text, Cents, ".")


def _is_hand(text: str) -> None:
    if len(read_hands(text)[0]) < 2:
        raise ValueError


# These names mean other things too. One counts only if nothing else names the column and its cells fit.
_LOOSE: tuple[tuple[str, tuple[str, ...], Callable[[str], object]], ...] = (
    ("cards", ("hand", "hands", "player"), _is_hand),
    ("dealer_cards", ("dealer", "house"), _is_hand),
    ("round", ("hand", "game", "deal"), _is_amount),
    ("bet", ("amount",), _is_amount),
    ("paid", ("net", "winloss", "wonlost", "netwin", "netresult", "result", "win", "won"), _is_amount),
)


class Header(NamedTuple):
    """`places` has the index of each column that is read."""

    grid: Grid
    row: int
    cells: list[str]
    places: dict[str, int]
    simulator: bool = False


def _key(name: str) -> str:
    name = unicodedata.normalize("NFKC", name[:100]).casefold().replace("#", "no")
    return re.sub(r"\(.*?\)|\[.*?\]|\b(?:usd|eur|gbp)$|[\W_]", "", name)


# A column's own name outranks a synonym, and both outrank a longer form of either.
_RANKED = {
    _key(name) + ending: (column, bool(ending) * 2 + (name != column))
    for ending in ("amount", "amt", "id", "number", "num", "nr", "no", "")
    for column, synonyms in SYNONYMS.items()
    for name in (*synonyms, column)
}


def find_header(grids: list[Grid]) -> Header:
    headers: list[Header] = []
    nearest: tuple[int, list[str]] = (0, list(REQUIRED))
    broken, blank = None, True
    for grid in grids:
        top: list[Row] = []
        try:
            top.extend(islice(grid.rows(), HEADER_WITHIN + 20))
        except Unreadable as error:
            if grid.worksheet is not None:
                raise
            broken = broken or error  # perhaps only by this separator
        blank &= not top
        for index, row in enumerate(top[:HEADER_WITHIN]):
            number, cells = row.number, row.filled()
            keys = [_key(cell) for cell in cells]
            places = simulator_log.places(keys)
            header = Header(grid, number, cells, places or {}, simulator=bool(places))
            if not places:
                missing = _place(header, keys, top[index + 1 : index + 21])
                if missing:
                    nearest = min(nearest, (number, missing), key=lambda found: len(found[1]))
                    continue
            if grid.worksheet is None:
                return header
            headers.insert(0 if top[index + 1 :] else len(headers), header)
            if top[index + 1 :] and headers[1:] and _has_rows(headers[1]):
                raise Unreadable(
                    f"The worksheets {quoted(headers[1].grid.worksheet or '')} and {quoted(grid.worksheet)} "
                    "both hold hands. Put the hands on one worksheet, or hide the others."
                )
            break
    if headers:
        return headers[0]
    number, missing = nearest
    if len(missing) <= 3:
        raise Unreadable(
            f"Row {number} looks like the header, but has no column {' or '.join(missing)}. "
            f"A sheet of hands needs the columns {', '.join(REQUIRED)}."
        )
    raise broken or Unreadable(
        f"{'The file is empty' if blank else f'None of the first {HEADER_WITHIN} rows is a header'}. "
        "A sheet of hands is xlsx, xls or ods, or CSV or TSV in UTF-8, UTF-16 or Windows-1252, "
        f"with the columns {', '.join(REQUIRED)}."
    )


def _has_rows(header: Header) -> bool:
    return any(row.number > header.row for row in header.grid.rows())


def _place(header: Header, keys: list[str], below: list[Row]) -> list[str]:
    """Fill in `header.places`, and return the required columns that it lacks."""
    claims: dict[str, list[tuple[int, int]]] = {}
    for index, key in enumerate(keys):
        if key in _RANKED:
            column, rank = _RANKED[key]
            claims.setdefault(column, []).append((rank, index))
    places = header.places
    places.update({column: min(claimed)[1] for column, claimed in claims.items()})
    for column, names, read in _LOOSE:
        for index in (keys.index(name) for name in names if name in keys):
            taken = any(places.get(other) == index for other in REQUIRED)
            if column not in places and not taken and _mostly(read, _cells(below, index)):
                for other in [other for other, place in places.items() if place == index]:
                    del places[other]
                places[column] = index
    missing = [column for column in REQUIRED if column not in places]
    for column, claimed in claims.items():
        (rank, first), *others = sorted(claimed)
        if not missing and others and others[0][0] == rank and column != "note":
            second = others[0][1]
            raise Unreadable(
                f"Row {header.row}: columns {first + 1} ({quoted(header.cells[first])}) and {second + 1} "
                f"({quoted(header.cells[second])}) may both be {column}. Name only one of them {column}."
            )
    return missing


def _cells(rows: list[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]


def _mostly(read: Callable[[str], object], cells: list[str]) -> bool:
    fitting = 0
    for cell in cells:
        with suppress(ValueError):
            read(cell)
            fitting += 1
    return fitting * 2 > len(cells)
