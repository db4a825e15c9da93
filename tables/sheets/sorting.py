"""Sort a sheet's rows into rounds, on disk, so that memory does not grow with the sheet."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

import msgspec

from tables.blackjack.events import MAX_RIDERS
from tables.values.text import MAX_SEATS

# A row's number, and its cells that are not empty, by column.
Line = tuple[int, dict[str, str]]

_MOST_WAGERS = MAX_SEATS * (1 + MAX_RIDERS)
_NUMBERED = re.compile(r"(|.*\D)(\d{1,18})", re.ASCII)
_CELLS = msgspec.msgpack.Decoder(dict[str, str])


class Sorter:
    """Rounds come out by table, and in the order of their numbers; if their names are not numbers, in
    the order of their first rows."""

    def __init__(self) -> None:
        # With no name, SQLite makes a private file that is gone when it is closed.
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.execute("PRAGMA journal_mode = OFF")
        self._db.execute("PRAGMA temp_store = FILE")
        self._db.execute("CREATE TABLE line (row, tbl, shoe, name, number, seat, dealt, cells)")
        self._prefix: str | None = None
        self._numbered = True
        self._filled: set[tuple[str, bool]] = set()

    def close(self) -> None:
        self._db.close()

    def add(self, lines: Iterable[Line]) -> None:
        self._db.executemany("INSERT INTO line VALUES (?, ?, ?, ?, ?, ?, ?, ?)", self._records(lines))

    def _records(self, lines: Iterable[Line]) -> Iterator[tuple[object, ...]]:
        for name, adjacent in groupby(lines, lambda line: line[1].get("round", "")):
            number = self._number(name)
            while run := list(islice(adjacent, 1000)):
                # A table or shoe written on one of these rows holds for its neighbours.
                table, shoe = (next((c[key] for _, c in run if key in c), "") for key in ("table", "shoe"))
                self._filled |= {("tbl", bool(table)), ("shoe", bool(shoe))}
                for row, cells in run:
                    table, shoe = cells.get("table", table), cells.get("shoe", shoe)
                    seat, dealt = cells.get("seat"), cells.get("dealer_cards")
                    if cells.get("kind") and "cards" not in cells:  # a rider does not take its seat again
                        seat = f"row {row}"
                    yield row, table, shoe, name, number, seat, dealt, msgspec.msgpack.encode(cells)

    def _number(self, name: str) -> int | None:
        found = _NUMBERED.fullmatch(name) if len(name) <= 100 else None
        if found and self._prefix is None:
            self._prefix = found[1]
        self._numbered &= found is not None and found[1] == self._prefix
        return int(found[2]) if found else None

    def rounds(self) -> Iterator[list[Line]]:
        self._fill("tbl", within="name")
        self._fill("shoe", within="tbl, name")
        order = "number, name" if self._numbered else "min(row) OVER (PARTITION BY tbl, {shoe}, name)"
        shoe = "''"
        if self._numbers_start_again():
            shoe = "shoe"
            order = f"CAST(shoe AS INTEGER), min(row) OVER (PARTITION BY tbl, shoe), {order}"
        found = self._db.execute(
            f"SELECT tbl, {shoe}, name, row, cells FROM line ORDER BY tbl, {order.format(shoe=shoe)}, row"
        )
        # Rows that name no round have nothing to do with each other.
        for _, records in groupby(found, lambda record: record[:3] if record[2] else record[3]):
            # More rows than wagers are too many in every batch, so none of them passes for a round.
            lines: list[Line] = []
            for *_, row, cells in records:
                if len(lines) > 4 * _MOST_WAGERS:
                    yield lines[: 2 * _MOST_WAGERS]
                    del lines[: 2 * _MOST_WAGERS]
                lines.append((row, _CELLS.decode(cells)))
            yield lines

    def _fill(self, column: str, *, within: str) -> None:
        """Give rows without a table or shoe that of their round's other rows, if those agree."""
        if {(column, True), (column, False)} <= self._filled:
            self._db.execute(
                f"CREATE TABLE sole_{column} AS SELECT {within}, max({column}) AS value FROM line "
                f"WHERE {column} != '' GROUP BY {within} HAVING min({column}) = max({column})"
            )
            self._db.execute(f"CREATE INDEX by_{column} ON sole_{column} ({within})")
            same = " AND ".join(f"sole.{key} = line.{key}" for key in within.split(", "))
            self._db.execute(
                f"UPDATE line SET {column} = coalesce((SELECT value FROM sole_{column} sole WHERE {same}), '') "
                f"WHERE {column} = ''"
            )

    def _numbers_start_again(self) -> bool:
        """Whether a name in two shoes is plainly two rounds, and not one with a mistyped shoe."""
        return ("shoe", True) in self._filled and bool(
            self._db.execute(
                "SELECT 1 FROM line GROUP BY tbl, name HAVING min(shoe) != max(shoe) "
                "AND (count(DISTINCT seat) < count(*) OR min(dealt) != max(dealt)) LIMIT 1"
            ).fetchone()
        )
