"""The three lanes that reports wait in, so that a long report never holds up a short one."""

from enum import StrEnum

from casino.audit.models import Report
from casino.audit.reports.kinds import KINDS


class Lane(StrEnum):
    SHORT = "short reports"
    DAY = "reconciliations of one day"
    RANGE = "reconciliations of several days"


def lane_of(report: Report) -> Lane:
    if not KINDS[report.kind].replays:
        return Lane.SHORT
    return Lane.DAY if report.from_day == report.to_day else Lane.RANGE
