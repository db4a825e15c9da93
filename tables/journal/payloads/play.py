"""The payloads of records of play: shoes, burns, draws and rounds."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Banker, Bet, Burn, Event
from tables.blackjack.kept import Kept
from tables.blackjack.rules import Rules
from tables.inference.inferred import Decisions, Inferred
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount
from tables.values.names import RuleSetName

Source = Literal["live", "late", "sheet"]


class ShoeOpened(Timed, kw_only=True, omit_defaults=True):
    """It holds the rules in full, so that a table's journal replays alone."""

    ruleset: RuleSetName
    rules: Rules
    burn: list[str] = []
    cut_by: str | None = None


class ShoeClosed(Struct):
    pass


class CardsBurned(Struct):
    """Between rounds. A burn within a round is one of its events."""

    events: list[Burn]


class CardDrawn(Timed):
    """`status` is as it was on arrival: `waiting` or `unplaced`. With `gap`, it waits after a missing card."""

    card: Card
    sequence: int | None
    after_gap: bool
    status: str
    gap: bool = False


class StandingBetsSet(Struct, omit_defaults=True):
    """The bets that a shoe's rounds begin with from now on, in the shift that is its subject."""

    bets: list[Bet]
    banker: Banker | None = None


class RefusalTold(Struct):
    """A refusal told something of a waiting card. With a round in play, a `round` record raises the finding."""


class Opening(Struct, kw_only=True, omit_defaults=True):
    """How a round began. It has `rules` of its own only when it has no shoe, and a `reason` if it `replaces` one.

    Whatever a replay depends on belongs here, with a default that means what release 1 did.
    """

    number: int
    shoe: UUID | None = None
    ruleset: RuleSetName
    rules: Rules | None = None
    seats: int
    min_bet: Amount
    max_bet: Amount | None = None
    side_min_bet: Amount | None = None
    side_max_bet: Amount | None = None
    kept: tuple[Kept, ...] = ()
    dealer: str | None = None
    bets: list[Bet]
    banker: Banker | None = None
    source: Source = "live"
    at: datetime | None = None
    reference: str | None = None
    replaces: UUID | None = None
    reason: str | None = None
    order_unknown: bool = False
    fingerprint: str | None = None
    # `inferred` for a live round that is read when it ends.
    decisions: Decisions = "keyed"
    # The bets are the table's standing bets, which nobody saw.
    assumed: bool = False


class Outcome(Struct, omit_defaults=True):
    """What that revision of the engine made of a closed round, by seat (`"1"`) and rider (`"1/2"`)."""

    engine: int
    status: str
    due: dict[str, Amount]
    paid: dict[str, Amount] = {}


class Drawn(Struct):
    """The event at `place` of this record is the card of the `draw` record of that number."""

    place: int
    record: int


class RoundData(Struct, kw_only=True, omit_defaults=True):
    """A `round` record: the first has the opening, and each one of a closed round has the outcome.

    `drawn` are the cards that came from the shoe, and `claimed` the burns and cards by hand that took a draw's place.
    `inferred` says which events were chosen. With `reread`, those take the place of the ones chosen before.
    """

    opening: Opening | None = None
    events: list[Event] = []
    drawn: list[Drawn] = []
    claimed: list[Drawn] = []
    inferred: Inferred | None = None
    reread: list[Event] | None = None
    outcome: Outcome | None = None
    replaced_by: UUID | None = None
