"""Putting right, with new entries, the shifts whose unrecorded play release 1 left in over/short."""

from django.db.models import Exists, OuterRef, Q

from ledger.models import Entry
from ledger.postings import Posting
from tables.accounting import unrecorded
from tables.accounting.win import COLUMNS
from tables.actors import SYSTEM
from tables.journal.locked_table import lock_table
from tables.journal.payloads.shifts import UnrecordedPlay
from tables.models import Shift


def book_unrecorded_play() -> None:
    """Safe to stop and to repeat. An entry goes on its shift's own day, since it changes no figure that was signed."""
    left = (
        Shift.objects.exclude(coverage=Shift.Coverage.FULL)
        .exclude(status=Shift.Status.OPEN)
        .filter(
            ~Q(closer=COLUMNS.expected_tray)
            | Q(id__in=Entry.objects.filter(corrects__isnull=False).values("corrects"))
        )
        .exclude(Exists(Entry.objects.filter(subject=OuterRef("id"), kind=unrecorded.ENTRY_KIND)))
    )
    for code, shift_id in left.order_by("id").values_list("table__code", "id"):
        with lock_table(code, by=SYSTEM) as locked:
            shift = locked.shift_by_id(shift_id)
            if moves := unrecorded.still_to_move(code, shift):
                posting = Posting(
                    kind=unrecorded.ENTRY_KIND,
                    day=shift.gaming_day,
                    period=shift.id,
                    subject=shift.id,
                    moves=moves,
                )
                locked.append(UnrecordedPlay(), shift=shift, posted=[posting])
