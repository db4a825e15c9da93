"""Rate limits: count events by the minute, and say how long to wait once there are too many."""

import time

from casino.staff.models import Throttle
from ledger import sql

_COUNT = """
INSERT INTO staff_throttle AS old (subject, minute, count) VALUES (%(subject)s, %(minute)s, 1)
ON CONFLICT (subject) DO UPDATE
SET count = CASE WHEN old.minute = excluded.minute THEN old.count + 1 ELSE 1 END, minute = excluded.minute
RETURNING count
"""


def seconds_to_wait(subject: str, limit: int) -> int:
    """Count one more event. Gives 0 while this minute has had no more than `limit`."""
    minute, second = divmod(int(time.time()), 60)
    [(count,)] = sql.execute(_COUNT, {"subject": subject, "minute": minute})
    return 60 - second if count > limit else 0


def forget_past_minutes() -> None:
    Throttle.objects.filter(minute__lt=int(time.time()) // 60).delete()
