"""Views and filters of rating slips."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

import msgspec
from django.utils import timezone
from msgspec import Meta, Struct

from casino.audit.protection.odds import house_edges
from casino.resources.filters import ByPatron, ByPlayer, ByShift, ByTable, FromDay, ToDay
from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from tables.actors import Actor
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.journal.payloads.rating_slips import Ending
from tables.models import RatingSlip
from tables.patrons.links import patron_ids
from tables.protection.slip_play import theoretical_loss
from tables.values.money import Amount
from tables.values.names import RuleSetName

RatingSlipStatus = Literal["open", "paused", "closed", "void"]


class StretchView(Struct):
    """Unbroken play at one average bet. It has no `until` while it goes on."""

    since: datetime
    until: datetime | None
    average_bet: Amount


class RatingSlipView(Struct):
    """A supervisor's rating of a player, in one seat and shift. Until it closes, its figures are those so far."""

    id: UUID
    table: str
    shift: UUID
    gaming_day: date
    player: str
    patron: Annotated[UUID | None, Meta(description="Whose card `player` is now.")]
    seat: int | None
    status: RatingSlipStatus
    opened_at: datetime
    closed_at: datetime | None
    ending: Ending | None
    minutes: Annotated[float, Meta(description="Played, without the pauses.")]
    average_bet: Annotated[Amount, Meta(description="Weighted by time.")]
    latest_bet: Annotated[Amount, Meta(description="The last average bet that was given.")]
    stretches: list[StretchView]
    ruleset: RuleSetName
    rounds_per_hour: int
    house_edge_percent: float
    theoretical_loss: Annotated[Amount, Meta(description="Zero if it is void.")]
    follows: Annotated[UUID | None, Meta(description="The slip that a move or a roll closed for this one.")]
    followed_by: UUID | None
    by: str
    closed_by: str | None
    reference: str | None
    voided_at: datetime | None
    voided_by: str | None
    reason: str | None
    warnings: Annotated[list[ExchangeWarning], Meta(description="All that it has been given, oldest first.")]


def loss_of(slip: RatingSlip, house_edge_percent: float, now: datetime) -> Amount:
    seconds, bet = slip.play_by(now)
    counted = 0 if slip.status == RatingSlip.Status.VOID else seconds
    return Amount(round(theoretical_loss(bet, counted, slip.rounds_per_hour, house_edge_percent)))


@resource(RatingSlip.objects.select_related("table", "ruleset", "followed_by"), table="table__code")
def RATING_SLIPS(row: RatingSlip, actor: Actor) -> RatingSlipView:
    return rating_slip_views([row])[0]


def rating_slip_views(rows: Sequence[RatingSlip]) -> list[RatingSlipView]:
    """Present rating slips, with one statement for all their patrons and one for each rule set's odds."""
    now, patrons = timezone.now(), patron_ids(row.player for row in rows)
    edges = house_edges({row.ruleset for row in rows})
    return [_view(row, now, patrons.get(row.player), edges[row.ruleset_id]) for row in rows]


def _view(row: RatingSlip, now: datetime, patron: UUID | None, edge: float) -> RatingSlipView:
    seconds, bet = row.play_by(now)
    follower = getattr(row, "followed_by", None)
    return copied(
        row,
        RatingSlipView,
        table=row.table.code,
        patron=patron,
        minutes=round(seconds / 60, 1),
        average_bet=Amount(round(bet)),
        latest_bet=Amount(row.average_bet),
        stretches=[StretchView(each.since, each.until, Amount(each.average_bet)) for each in row.stretches],
        ruleset=row.ruleset.name,
        house_edge_percent=edge,
        theoretical_loss=loss_of(row, edge, now),
        followed_by=follower and follower.id,
        warnings=msgspec.convert(row.warnings, list[ExchangeWarning]),
    )


class RatingSlipFilters(Paging):
    table: ByTable = None
    shift: ByShift = None
    player: ByPlayer = None
    patron: ByPatron = None
    status: RatingSlipStatus | None = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
