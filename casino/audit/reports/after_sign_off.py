"""Find what was changed after its gaming day had been signed off."""

from datetime import date

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery

from ledger.models import Entry
from tables.journal.kinds import RecordKind
from tables.models import Exchange, Record, Shift, SignOff
from tables.models.journal import recorded_after

# Records that look back at the floor's work. They change none of it.
REVIEWING = (
    RecordKind.FINDING_RESOLVED,
    RecordKind.SELF_REVIEW,
    RecordKind.LEAD,
    RecordKind.SHIFT_SIGNED_OFF,
    RecordKind.DAY_SIGNED_OFF,
)
# A signature may still be given, and a marker may still be taken by the cage.
_NO_CHANGE = (*REVIEWING, RecordKind.COUNTERSIGNED, RecordKind.MARKER_TO_CAGE, RecordKind.SHOE_CLOSED)


def _late_records() -> QuerySet[Record]:
    """For a query over shifts: the records of each that came after its sign-off."""
    signed_at = SignOff.objects.filter(gaming_day=OuterRef(OuterRef("gaming_day"))).values("at")
    return Record.objects.filter(recorded_after(Subquery(signed_at)), shift=OuterRef("id")).exclude(
        kind__in=_NO_CHANGE
    )


def changed_shifts(shifts: QuerySet[Shift]) -> QuerySet[Shift]:
    return shifts.filter(Exists(_late_records()), signed_off=True)


def changed_days(days: tuple[date, date], table: str | None = None) -> set[date]:
    """Those that had a shift or an entry of the cage changed."""
    at_table = Q(table__code=table) if table else Q()
    shifts = changed_shifts(Shift.objects.filter(at_table, gaming_day__range=days))
    reversed_ = Exchange.objects.filter(
        at_table, gaming_day__range=days, reversed_at__isnull=False, reversed_on__gt=F("gaming_day")
    )
    return {*shifts.values_list("gaming_day", flat=True), *reversed_.values_list("gaming_day", flat=True)}


def entries_correcting(day: date) -> QuerySet[Entry]:
    """The later entries that put right a shift of the day, or one of its entries of the cage."""
    shifts = Shift.objects.filter(gaming_day=day).values_list("id", flat=True)
    at_the_cage = Exchange.objects.filter(gaming_day=day, shift=None, reversed_at__isnull=False)
    return Entry.objects.filter(corrects__in=[*shifts, *at_the_cage.values_list("id", flat=True)])
