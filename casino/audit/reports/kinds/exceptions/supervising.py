"""Exceptions in a supervisor's own papers: rating slips and rundowns that were voided."""

from collections.abc import Iterator

from django.db.models import Q

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope, of_shift
from tables.journal.kinds import RecordKind
from tables.journal.payloads.rating_slips import RatingOpened, RatingVoided
from tables.journal.payloads.rundowns import RundownTaken, RundownVoided
from tables.journal.records import AnyRecord, read_record
from tables.models import Finding, Record, Shift, SignOff
from tables.values.money import Amount, format_amount


def voided_rating_slips(scope: Scope) -> Iterator[Irregularity]:
    for opened, voided, listed in _voids(scope, RecordKind.RATING_OPENED, RecordKind.RATING_VOIDED):
        if isinstance(opened.data, RatingOpened) and isinstance(voided.data, RatingVoided):
            listed.player = opened.data.player
            listed.detail = (
                f"{opened.by.name} rated {opened.data.player} at {format_amount(opened.data.average_bet)} a round. "
                f"That was voided: {voided.data.reason}"
            )
            yield listed


def voided_rundowns(scope: Scope) -> Iterator[Irregularity]:
    for taken, voided, listed in _voids(scope, RecordKind.RUNDOWN, RecordKind.RUNDOWN_VOIDED):
        if isinstance(taken.data, RundownTaken) and isinstance(voided.data, RundownVoided):
            listed.amount = Amount(taken.data.chips.cents)
            listed.detail = f"{taken.by.name} counted this tray. That was voided: {voided.data.reason}"
            yield listed


def _voids(
    scope: Scope, first: RecordKind, void: RecordKind
) -> Iterator[tuple[AnyRecord, AnyRecord, Irregularity]]:
    """The paper's first record, and its void. One after the sign-off belongs to the day on which it was made."""
    late = Finding.objects.filter(code="changed_after_sign_off", gaming_day__range=scope.days).values("shift")
    shifts = Shift.objects.filter(scope.at_table(), Q(gaming_day__range=scope.days) | Q(id__in=late))
    for body in Record.objects.filter(shift__in=shifts.values("id"), kind=void).values_list(
        "body", flat=True
    ):
        record = read_record(body)
        shift = Shift.objects.select_related("table").get(id=str(record.shift))
        is_late = SignOff.objects.filter(gaming_day=shift.gaming_day, at__lt=record.time).exists()
        day = scope.house.gaming_day(record.time) if is_late else shift.gaming_day
        if scope.days[0] <= day <= scope.days[1]:
            about = {"gaming_day": day, "at": record.time, "by": record.by.name, "subject": record.subject}
            for each in Record.objects.filter(subject=record.subject, kind=first):
                yield read_record(each.body), record, of_shift(shift, code=void, detail="", **about)
