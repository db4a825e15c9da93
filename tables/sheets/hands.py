"""The results of reading a sheet: rounds, bad rows, or an error for the whole file.

A round has its cards by hand, not in the order drawn. Amounts are cents.
"""

from datetime import date, datetime, time
from typing import Literal, NamedTuple

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Banker
from tables.blackjack.rules import Rules
from tables.blackjack.views import ExtraCard, RiderKind

# `give_up` is the letter R: a surrender, or on a doubled hand a rescue where the rules have one.
Move = Literal["hit", "stand", "double", "split", "surrender", "rescue", "give_up"]
Claim = Literal[
    "win",
    "lose",
    "push",
    "natural",
    "bust",
    "double",
    "surrender",
    "even_money",
    "dealer_natural",
    "dealer_bust",
]
# How a round was read from its cards. All but `yes` leave its dues in too much doubt for a mispay.
HowInferred = Literal["yes", "cut short", "near gap", "no reading"]
# As much as a sheet says of when a round was played.
When = datetime | date | time


class Layout(NamedTuple):
    """The `columns` that a sheet has, by Pitbook's names, and those `ignored`, as the file spells them.
    `said_net` is whether its payouts have a heading, such as Profit, that leaves out the stake."""

    columns: frozenset[str]
    ignored: list[str]
    said_net: bool


class Outcome(NamedTuple):
    """A result in words, and what each of its parts claims."""

    text: str
    claims: tuple[frozenset[Claim], ...]

    @property
    def all_claims(self) -> frozenset[Claim]:
        return frozenset().union(*self.claims)


class BadRow(NamedTuple):
    """`row` counts from 1, as a spreadsheet shows it. `message` says what to write."""

    row: int
    column: str | None
    message: str

    def __str__(self) -> str:
        return f"Row {self.row}{f', {self.column}' if self.column else ''}: {self.message}"


class Unreadable(Exception):
    """The file as a whole is not the kind of sheet that was asked for, is ambiguous, or is past a limit."""


class Choice(NamedTuple):
    """A seat's decision that a rider may follow. A split goes by the `hand` that it made, and a double by its
    `hand` and its `turn` among that hand's doubles. Both count from 1."""

    move: Literal["insure", "even_money", "split", "double"]
    hand: int = 1
    turn: int = 1


class RiderRow(Struct, kw_only=True):
    """A back bet or a tip. Its number is its place among its seat's riders. `paid` is net."""

    row: int
    kind: RiderKind
    bet: int
    player: str | None = None
    follows: frozenset[Choice] = frozenset()
    ruling: int | None = None
    paid: int | None = None
    was_gross: bool = False
    outcome: Outcome | None = None


class SeatRow(Struct, kw_only=True):
    """`moves` has a list for each hand, or is empty. `doubles` has each double's amount in the order of
    the row, or is empty when all were for the full stake. `paid` is net, and without the riders'. If it
    `was_gross`, every stake has been taken off it: only the rules tell which were free, and must be put back."""

    row: int
    seat: int
    bet: int
    hands: list[list[Card]]
    moves: list[list[Move]] = []
    doubles: list[int] = []
    insurance: int | None = None
    declined_insurance: bool = False
    even_money: bool = False
    # The actions call a double or a split free.
    said_free: bool = False
    side: dict[str, int] = {}
    fee: int | None = None
    ruling: int | None = None
    paid: int | None = None
    was_gross: bool = False
    outcome: Outcome | None = None
    player: str | None = None
    coupon: int | None = None
    riders: list[RiderRow] = []

    @property
    def wagers(self) -> "list[tuple[int | None, WagerRow]]":
        """The seat's own bet and then its riders, each with its number as a rider."""
        return [(None, self), *enumerate(self.riders, 1)]


WagerRow = SeatRow | RiderRow


class SheetRound(Struct, kw_only=True):
    """`name` is the sheet's `round`. `when` has an offset only if the sheet gave one. `void` is a reason,
    and `note` the reason for any ruling. `rules` are those that the sheet itself names for the round.
    `extra_cards` are in no hand; more may be written at the end of a hand that had finished, and where a
    person `typed` the sheet, that includes a doubled one. `empty_seats` has the row of each seat with no bet.
    With `late_hole_card` the seats played before the dealer had his. An export marks a round as `inferred`, and
    its bets as `assumed`. With `dues_in_doubt`, a payout is no mispay."""

    name: str
    seats: list[SeatRow]
    dealer_cards: list[Card]
    table: str | None = None
    shoe: str | None = None
    dealer: str | None = None
    when: When | None = None
    banker: Banker | None = None
    void: str | None = None
    note: str | None = None
    rules: Rules | None = None
    extra_cards: list[ExtraCard] = []
    empty_seats: dict[int, int] = {}
    late_hole_card: bool = False
    typed: bool = False
    inferred: bool = False
    dues_in_doubt: bool = False
    assumed: bool = False

    def row_of(self, seat: int | None, rider: int | None = None) -> int:
        """The row of that wager, or else the round's."""
        for each in self.seats:
            if each.seat == seat:
                return each.riders[rider - 1].row if rider else each.row
        return self.empty_seats.get(seat or 0, self.row)

    @property
    def row(self) -> int:
        return self.seats[0].row

    @property
    def time(self) -> datetime | None:
        """Midnight where the sheet has only the date, and None where it has none."""
        if isinstance(self.when, date) and not isinstance(self.when, datetime):
            return datetime.combine(self.when, datetime.min.time())
        return self.when if isinstance(self.when, datetime) else None
