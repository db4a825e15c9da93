"""Reconcile a gaming day when it has ended, when its last box is counted, and when it is signed off.

Counts and sign-offs are found by looking, so it does not matter whether they came through the API, the console or
a script. Each occasion has a key in the database, so looking twice, or from two workers, schedules it once.
"""

from datetime import date, datetime, timedelta
from uuid import UUID

from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from casino.audit.models import Report
from casino.audit.queue import enqueue
from casino.audit.reports.kinds import reconciliation
from ledger.ids import first_id_at
from ledger.snapshot import snapshot
from tables.actors import SYSTEM
from tables.books.counts import Contents
from tables.journal.locked_house import the_house
from tables.models import DropCount, Shift, SignOff

# How far back the look of every few seconds goes.
RECENTLY = timedelta(minutes=5)
# How far back the sweep makes up for a time in which Pitbook was not running.
CATCH_UP = timedelta(days=31)


def schedule_recent() -> None:
    _schedule_counted_and_signed(timezone.now() - RECENTLY)


def catch_up() -> None:
    now = timezone.now()
    _schedule_counted_and_signed(now - CATCH_UP)
    today = the_house().gaming_day(now)
    done = Report.objects.filter(scheduled=True, from_day__gte=today - CATCH_UP).values("from_day")
    ended = Shift.objects.filter(gaming_day__gte=today - CATCH_UP, gaming_day__lt=today).exclude(
        gaming_day__in=done
    )
    for day in ended.order_by("gaming_day").values_list("gaming_day", flat=True).distinct():
        _schedule(day, Report.Occasion.DAY_ENDED)


def latest_of(day: date) -> Report | None:
    return Report.objects.filter(scheduled=True, from_day=day).order_by("id").last()


def _schedule_counted_and_signed(since: datetime) -> None:
    """For what was entered since then, however old its gaming day."""
    since = max(since, _upgraded_at())
    # A count's `at` is the sender's word. Its id has the server's time.
    entered = DropCount.objects.filter(id__gte=first_id_at(since)).order_by("shift__gaming_day")
    for day in entered.values_list("shift__gaming_day", flat=True).distinct():
        # Until a day has ended, no box is known to be its last.
        if day < the_house().gaming_day(timezone.now()) and (counts := _counts_if_all_agree(day)):
            _schedule(day, Report.Occasion.COUNTED, counts)
    for day in SignOff.objects.filter(at__gte=since).order_by("pk").values_list("pk", flat=True):
        _schedule(day, Report.Occasion.SIGNED_OFF)


def _upgraded_at() -> datetime:
    """What a release without these occasions counted and signed off is not reconciled all over again."""
    applied: datetime = MigrationRecorder.Migration.objects.get(app="audit", name="0004_report_runs").applied
    return applied


def _counts_if_all_agree(day: date) -> int | None:
    """How many figures it took to count the day's boxes. Each recount raises it."""
    with snapshot():
        if Shift.objects.filter(gaming_day=day, cash_now=None).exists():
            return None
        entered = list(DropCount.objects.filter(shift__gaming_day=day))
    standing: dict[tuple[UUID, str], Contents] = {}
    counts = 0
    for each in entered:
        # A counter who repeats their own standing figure changes nothing.
        if standing.get((each.shift_id, each.badge)) != Contents.of(each):
            counts += 1
        if not each.struck:
            standing[each.shift_id, each.badge] = Contents.of(each)
    return counts


def _schedule(day: date, occasion: Report.Occasion, counts: int = 0) -> None:
    now = timezone.now()
    _, new = Report.objects.defer("result").get_or_create(
        kind=reconciliation.KIND.name,
        from_day=day,
        scheduled=True,
        occasion=occasion,
        counts=counts,
        defaults={"to_day": day, "requested_by": SYSTEM.name, "requested_at": now, "stirred_at": now},
    )
    if new:
        enqueue("work_on_reports")
