"""The format of a journal record. No Django, so that a journal can be read without the database."""

from datetime import datetime
from typing import Any, Generic, Literal, TypeVar
from uuid import UUID

from msgspec import Struct

from ledger.postings import Posting
from tables.actors import Actor
from tables.blackjack.events import Banker, Bet, Event
from tables.blackjack.rules import Rules
from tables.values.money import Amount
from tables.values.names import RuleSetName

FORMAT = 1
HOUSE = "house"

Data = TypeVar("Data")
Source = Literal["live", "late", "sheet"]


def journal_name(table: str) -> str:
    return f"table/{table}"


class Raised(Struct, frozen=True, omit_defaults=True):
    """A finding that followed from a record."""

    id: UUID
    code: str
    seat: int | None = None
    amount: Amount | None = None


class Envelope(Struct, Generic[Data], kw_only=True, omit_defaults=True):
    """What was sent (`data`), by whom and when, and what followed."""

    format: int
    journal: str
    number: int
    kind: str
    time: datetime
    by: Actor
    # A card has only 52 values: without this, a record's hash would give it away.
    salt: str
    shift: UUID | None = None
    subject: UUID | None = None
    data: Data
    posted: list[Posting] = []
    raised: list[Raised] = []
    superseded: list[UUID] = []


class ShoeData(Struct, kw_only=True, omit_defaults=True):
    """A `shoe_opened` record. It holds the rules in full, so that a table's journal replays alone."""

    ruleset: RuleSetName
    rules: Rules
    burn: list[str] = []
    cut_by: str | None = None
    at: datetime | None = None
    reference: str | None = None


class Opening(Struct, kw_only=True, omit_defaults=True):
    """How a round began. It has `rules` of its own only when it has no shoe."""

    number: int
    shoe: UUID | None = None
    ruleset: RuleSetName
    rules: Rules | None = None
    seats: int
    min_bet: Amount
    max_bet: Amount | None = None
    dealer: str | None = None
    bets: list[Bet]
    banker: Banker | None = None
    source: Source = "live"
    at: datetime | None = None
    reference: str | None = None
    replaces: UUID | None = None


class Outcome(Struct, omit_defaults=True):
    """What that revision of the engine made of a closed round, by seat."""

    engine: int
    status: str
    due: dict[int, Amount]
    paid: dict[int, Amount] = {}


class Drawn(Struct):
    """The event at `place` of this record is the card of the `draw` record of that number."""

    place: int
    record: int


class RoundData(Struct, kw_only=True, omit_defaults=True):
    """A `round` record: the first has the opening, and each one of a closed round has the outcome."""

    opening: Opening | None = None
    events: list[Event] = []
    drawn: list[Drawn] = []
    outcome: Outcome | None = None
    replaced_by: UUID | None = None


RoundRecord = Envelope[RoundData]
# A record of any kind, with its data as plain JSON.
PlainRecord = Envelope[dict[str, Any]]
