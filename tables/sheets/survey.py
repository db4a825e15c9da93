"""The first pass over a sheet: name each row's cells, and note what only the whole sheet can tell."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from tables.sheets import clocks, simulator_log, times
from tables.sheets.amounts import decimal_marks
from tables.sheets.card_notation import read_hands
from tables.sheets.grids import MAX_CELL_LENGTH, Row, quoted
from tables.sheets.hands import Layout, Unreadable
from tables.sheets.header import Header
from tables.sheets.headings import SIDE_BETS
from tables.sheets.numbered import plain_number
from tables.sheets.payouts import Payouts
from tables.sheets.rider_headings import ON_THE_SEATS_ROW
from tables.sheets.round_rows import MISSHAPEN
from tables.sheets.sorting import Line
from tables.sheets.spelling import Spelling
from tables.sheets.times import DateOrder

_AMOUNTS = (
    "bet",
    "paid",
    "lost",
    "insurance",
    "doubles",
    "fee",
    "ruling",
    "banker_stake",
    "banker_fee",
    "coupon",
    *SIDE_BETS,
    *(column for _, each in ON_THE_SEATS_ROW for column in (each.bet, each.paid, each.ruling)),
)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum:?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


class Survey:
    """`tell` hears what share of the file has been read."""

    def __init__(self, header: Header, max_rows: int, tell: Callable[[float], object]) -> None:
        self.header, self.max_rows, self.tell = header, max_rows, tell
        self.rows = 0
        names, used = header.columns.names, header.columns.indexes
        self._amounts = [column for column in _AMOUNTS if column in names]
        self._numbered = "round" in names
        self._implied = {} if "seat" in names else {"seat": "1"}
        self._implied |= simulator_log.IMPLIED if header.simulator else {}
        self._width = max(len(header.cells), max(used) + 1)
        self._unheaded = [index for index, cell in enumerate(header.cells) if not cell and index not in used]
        self._unheaded_in_use: set[int] = set()
        self._marks: set[str] = set()
        self._clocks: set[clocks.ClockStyle | None] = set()
        self._order: DateOrder | None = None
        self._unclear_date: tuple[int, str] | None = None

    def lines(self) -> Iterator[Line]:
        header, grid = self.header, self.header.grid
        for row in grid.rows():
            if row.number <= header.row or self._is_of_the_header(row):
                continue
            # Judged by its own cells, since a merged shoe may run past a remark or a total.
            cells = self._named(row.cells, row.cells)
            if self._is_no_hand(cells, row):
                continue
            if row.merged:
                cells = self._named(row.filled(self._width), row.filled_down())
            self.rows += 1
            if self.rows > self.max_rows:
                raise Unreadable(f"The sheet has more than {self.max_rows:,} rows. Split it.")
            if self.rows % 1024 == 0:
                self.tell(grid.done())
            cells |= self._implied
            if not self._numbered:
                cells["round"] = str(self.rows)
            if self._unheaded or len(row.cells) > self._width:
                self._note_unheaded(row.cells, cells)
            self._note(row.number, cells)
            yield row.number, cells

    def layout(self) -> Layout:
        columns = self.header.columns
        unheaded = [f"column {index + 1} (no heading)" for index in sorted(self._unheaded_in_use)]
        return Layout(columns.names, self.header.unused() + unheaded, columns.said_net)

    def spelling(self, dates: DateOrder | None, payouts: Payouts) -> Spelling:
        if self._unclear_date and not (dates or self._order):
            row, text = self._unclear_date
            raise Unreadable(
                f"Row {row}, time: in {quoted(text)} day and month cannot be told apart, and no other row "
                "settles it. Give --dates dmy or --dates mdy (`dates` in the API), or write it like 2026-11-14."
            )
        styles = self._clocks - {None}
        return Spelling(
            times.Calendar(
                order=dates or self._order,
                clock=styles.pop() if len(styles) == 1 else None,
                from_1904=self.header.grid.from_1904,
            ),
            decimal_mark=next(iter(self._marks)) if len(self._marks) == 1 else None,
            payouts=payouts,
            columns=self.header.columns.names,
            exported={"rules", "due", "findings", "id"} <= set(self.header.cells),
        )

    def _named(self, texts: list[str], cards: list[str]) -> dict[str, str]:
        """A card that is merged across two columns of its hand is in `texts` twice, and in `cards` once."""
        columns, have = self.header.columns, len(texts)
        cells = {
            name: texts[index] for name, index in columns.places.items() if index < have and texts[index]
        }
        for name, indexes in columns.spread.items():
            if hand := " ".join(cards[index] for index in indexes if index < len(cards) and cards[index]):
                cells[name] = hand
        return cells

    def _is_of_the_header(self, row: Row) -> bool:
        """The header may be repeated, or be merged down beside a second row of headings."""
        cells = self.header.cells
        bet = self.header.columns.places.get("bet")
        return row.filled_down() == cells or any(
            first == bet and text == cells[first] for first, _, text in row.merged
        )

    def _is_no_hand(self, cells: dict[str, str], row: Row) -> bool:
        """Whether the row is a remark, a total or the units under the header."""
        if "cards" in cells and (_DIGIT.search(cells.get("bet", "")) or _is_hand(cells["cards"])):
            return False
        written = [text for text in row.cells if text]
        banner = any(text == written[0] and first < last for first, last, text in row.merged)
        if len(written) == 1 and (row.cells[0] or banner):
            # A lone number is half a row, and a lone cell with many numbers a row with another separator.
            numbers = re.findall(r"\d[^\s,;|]*(?:[\s,;|]|$)", written[0][:300])
            return not written[0].isdigit() and len(numbers) < 4
        if _TOTAL.fullmatch(written[0]) and cells.get("cards", written[0]) == written[0]:
            return True
        return not cells or (self.rows == 0 and not _DIGIT.search("".join(cells.values())))

    def _note_unheaded(self, texts: list[str], cells: dict[str, str]) -> None:
        beyond = [index for index in range(self._width, len(texts)) if texts[index]]
        self._unheaded_in_use.update(index for index in self._unheaded if index < len(texts) and texts[index])
        if self.header.grid.worksheet is not None:
            self._unheaded_in_use.update(beyond)
        elif beyond:
            cells[MISSHAPEN] = (
                f"This row has {len(texts)} cells and the header {self._width}. "
                "Put quotation marks around a cell that holds the separator."
            )

    def _note(self, row: int, cells: dict[str, str]) -> None:
        for column in ("round", "shoe"):
            if column in cells:
                cells[column] = plain_number(cells[column])
        for column in self._amounts:
            if (text := cells.get(column)) and not text.isdigit():
                self._marks.update(decimal_marks(text))
        if "time" in cells and ":" not in cells["time"]:
            self._clocks.add(clocks.style_shown(cells["time"]))
        if self._order is None and (text := times.dated(cells.get("date", ""), cells.get("time", ""))):
            shown = times.order_shown(text)
            if shown == "either":
                self._unclear_date = self._unclear_date or (row, text)
            else:
                self._order = shown


def _is_hand(text: str) -> bool:
    with suppress(ValueError):
        return bool(read_hands(text[:MAX_CELL_LENGTH]))
    return False
