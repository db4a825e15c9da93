"""The payloads of the records of rating slips. The record's subject is the slip."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from tables.journal.payloads.exchanges import ExchangeWarning
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount
from tables.values.names import RuleSetName

Ending = Literal["left", "moved", "rolled", "shift_closed"]


class RatingSlipRecord(Timed, kw_only=True):
    """The base of them all."""

    warnings: list[ExchangeWarning] = []


class Carried(Struct):
    """A stretch of play that a slip takes over from the one it follows."""

    since: datetime
    until: datetime | None
    average_bet: Amount


class RatingOpened(RatingSlipRecord):
    """`carried` is for one that `follows` another. It opens paused unless the last of those goes on."""

    player: str
    seat: int | None
    average_bet: Amount
    ruleset: RuleSetName
    rounds_per_hour: int
    shift: UUID | None
    follows: UUID | None = None
    carried: list[Carried] = []


class RatingBetChanged(RatingSlipRecord):
    average_bet: Amount


class RatingPaused(RatingSlipRecord):
    pass


class RatingResumed(RatingSlipRecord):
    pass


class RatingClosed(RatingSlipRecord):
    """A slip has a second one if the close of its sitting gave it an earlier end, or another average bet."""

    ending: Ending
    average_bet: Amount | None = None


class RatingVoided(RatingSlipRecord):
    reason: str


AnyRating = RatingOpened | RatingBetChanged | RatingPaused | RatingResumed | RatingClosed | RatingVoided
