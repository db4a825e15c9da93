"""A shift's rundowns for its page, and the hours in which a variance arose, with their dealers and rounds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from tables.books.rundown_figures import work_out
from tables.books.turns import Turn
from tables.books.variance_hours import Hours, variance_hours
from tables.models import Shift


def rundown_rows(shift: Shift, turns: Sequence[Turn]) -> dict[str, Any]:
    rundowns = work_out(shift, list(shift.rundowns.order_by("at", "id")))
    found = variance_hours(shift, rundowns)
    return {
        "rundowns": rundowns,
        "rundowns_agree": not found
        and any(each.tray_variance == 0 and not each.rundown.voided_at for each in rundowns),
        "variance_hours": [
            {
                "hours": hours,
                "amount": abs(hours.variance),
                "dealers": [] if hours.within_uncertain else _dealers(hours, turns),
                "rounds": _rounds(shift, hours),
                "made_up": any(other.variance == -hours.variance for other in found),
            }
            for hours in found
        ],
    }


def _dealers(hours: Hours, turns: Sequence[Turn]) -> list[str]:
    dealing = (
        turn.dealer
        for turn in turns
        if turn.since < hours.last.at and (turn.until is None or turn.until > hours.first.at)
    )
    return list(dict.fromkeys(dealing))


def _rounds(shift: Shift, hours: Hours) -> str:
    """The opener and the closer set no bound, so that a round with a wrong date is in some list."""
    bounds: dict[str, datetime] = {}
    if hours.first.paper == "rundown":
        in_play = (each.began for each in hours.first.under_way if each.kind == "round")
        bounds["since"] = min(in_play, default=hours.first.at)
    if hours.last.paper == "rundown":
        bounds["until"] = hours.last.at
    times = {name: moment.isoformat() for name, moment in bounds.items()}
    return f"{reverse('rounds')}?{urlencode({'shift': shift.id, **times, 'order': 'oldest'})}"
