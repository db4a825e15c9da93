"""What each record does to a rating slip. The service and the reconciliation both build the row with it."""

from datetime import UTC, datetime

from msgspec import to_builtins
from msgspec.structs import replace

from tables.journal.payloads import rating_slips as payloads
from tables.models.rating_slips import RatingSlip, Stretch


def counted_time(at: datetime | None, now: datetime) -> datetime:
    """A time ahead of the clock earns no hours."""
    return min(at or now, now).astimezone(UTC)


def apply(slip: RatingSlip, data: payloads.RatingSlipRecord, now: datetime, by: str) -> None:
    """`now` and `by` are the record's. Nothing is stored."""
    at = counted_time(data.at, now)
    played = [] if isinstance(data, payloads.RatingOpened) else slip.stretches
    match data:
        case payloads.RatingOpened():
            slip.player, slip.seat, slip.average_bet = data.player, data.seat, int(data.average_bet)
            slip.rounds_per_hour, slip.follows_id = data.rounds_per_hour, data.follows
            slip.opened_at, slip.by, slip.reference = at, by, data.reference
            carried = [Stretch(each.since, each.until, int(each.average_bet)) for each in data.carried]
            played = carried if data.follows else [Stretch(at, None, slip.average_bet)]
            if not played or played[-1].until:
                slip.status = RatingSlip.Status.PAUSED
        case payloads.RatingBetChanged():
            slip.average_bet = int(data.average_bet)
            if slip.status == RatingSlip.Status.OPEN:
                played = [*up_to(played, at), Stretch(at, None, slip.average_bet)]
        case payloads.RatingPaused():
            slip.status, played = RatingSlip.Status.PAUSED, up_to(played, at)
        case payloads.RatingResumed():
            slip.status, played = RatingSlip.Status.OPEN, [*played, Stretch(at, None, slip.average_bet)]
        case payloads.RatingClosed():
            slip.status, slip.ending = RatingSlip.Status.CLOSED, data.ending
            slip.closed_at, slip.closed_by = max(at, slip.opened_at), by
            played = up_to(played, at)
            if data.average_bet:
                slip.average_bet = int(data.average_bet)
                played = [replace(each, average_bet=slip.average_bet) for each in played]
        case payloads.RatingVoided():
            slip.status, slip.closed_at, played = (
                RatingSlip.Status.VOID,
                slip.closed_at or at,
                up_to(played, at),
            )
            slip.voided_at, slip.voided_by, slip.reason = now, by, data.reason
    slip.played = to_builtins(played)
    slip.warnings = slip.warnings + [each for each in to_builtins(data.warnings) if each not in slip.warnings]


def up_to(played: list[Stretch], end: datetime) -> list[Stretch]:
    return [replace(each, until=min(each.until or end, end)) for each in played if each.since < end]


def from_on(played: list[Stretch], start: datetime) -> list[Stretch]:
    return [
        replace(each, since=max(each.since, start)) for each in played if not each.until or each.until > start
    ]
