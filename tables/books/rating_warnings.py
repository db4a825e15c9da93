"""What a supervisor is warned of with a rating slip. None of it stops the slip."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import F, Q

from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import RatingSlip, Shift
from tables.patrons.links import of_player
from tables.values.players import shown_name

LONG_BEFORE = timedelta(hours=24)


def seating_warnings(
    shift: Shift, player: str, seat: int | None, since: datetime, until: datetime | None
) -> Iterator[ExchangeWarning]:
    """For a slip that is not stored yet. It has an `until` if it is entered whole, from paper."""
    who, code = shown_name(player), shift.table.code
    meanwhile = RatingSlip.objects.exclude(status=RatingSlip.Status.VOID).filter(
        Q(closed_at=None) | Q(closed_at__gt=since) & Q(closed_at__gt=F("opened_at")),
        Q(opened_at__lt=until) if until else Q(),
    )
    theirs = meanwhile.filter(of_player(player))
    elsewhere = theirs.exclude(table=shift.table).values_list("table__code", "closed_at")
    for other, is_open in sorted({(table, closed_at is None) for table, closed_at in elsewhere}):
        has = "an open rating slip" if is_open else "a rating slip for some of this time"
        yield ExchangeWarning("rated_elsewhere", f"Player {who} has {has} at {other} too.")
    if seat and meanwhile.filter(shift=shift, seat=seat).exists():
        detail = f"Seat {seat} at {code} has another rating slip for some of this time."
        yield ExchangeWarning("rated_already", f"{detail} If they are for the same play, void one.")
    elif theirs.filter(Q(seat=None) if seat else Q(), table=shift.table).exists():
        detail = f"Player {who} has another rating slip at {code} for some of this time."
        yield ExchangeWarning("rated_already", f"{detail} If they are for the same play, void one.")
    if since < shift.opened_at - LONG_BEFORE:
        detail = "This rating slip begins more than 24 hours before its shift. If the date is wrong, void it."
        yield ExchangeWarning("long_before_shift", detail)
