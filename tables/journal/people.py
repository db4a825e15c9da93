"""Which dealer a finding names, and whose badges it concerns."""

from django.db.models import Func, Q, QuerySet, TextField, Value

from tables.journal.kinds import RecordKind
from tables.models import DealerTurn, Finding, Record, Shift
from tables.values import codec
from tables.values.finding_codes import CREDIT_CODES, ROUND_CODES

# The sender comes before the data in a record, so the first badge is theirs. It is taken as a JSON string.
_SENDER = Func("body", Value(r'"badge":("(?:[^"\\]|\\.)*")'), function="substring", output_field=TextField())
# An auditor's own work on a shift gives them no stake in its other findings.
_REVIEWING = (
    RecordKind.FINDING_RESOLVED,
    RecordKind.SELF_REVIEW,
    RecordKind.SHIFT_SIGNED_OFF,
    RecordKind.COUNT_REVERSED,
    RecordKind.VARIANCES,
    RecordKind.UNRECORDED_PLAY,
)
# These arise at one moment of play. A shift's other findings may come of any moment in it.
_OF_THE_MOMENT = (*ROUND_CODES, "unplaced_card", "unusual_make_good", *CREDIT_CODES)


def dealer_to_name(shift: Shift, code: str) -> str | None:
    """For a new finding that has no round. One about a whole shift names a dealer only if nobody else dealt."""
    if code in _OF_THE_MOMENT:
        return shift.dealer
    if code == "opener_differs":  # The chips changed before this shift's first card.
        return None
    dealt_alone = (
        shift.dealer
        and shift.turns.filter(since__lte=shift.opened_at).exists()
        and not shift.turns.exclude(dealer__player_key=shift.dealer).exists()
        and not shift.rounds.exclude(dealer__player_key=shift.dealer).exists()
    )
    return shift.dealer if dealt_alone else None


def badges_concerned(finding: Finding) -> set[str]:
    """In lower case. For a round's finding, its dealer and its senders; for a shift's, all who worked the shift."""
    badges = {finding.dealer} if finding.dealer else set()
    if finding.code == "self_review":
        badges = _senders(Record.objects.filter(subject=finding.subject, kind=RecordKind.SELF_REVIEW))
    elif finding.round_id:
        badges |= _senders(Record.objects.filter(subject=finding.round_id))
    elif finding.shift_id:
        shifts = [finding.shift_id]
        if finding.code == "opener_differs":  # The last closer may be the wrong one of the two.
            earlier = Shift.objects.filter(table=finding.table, id__lt=finding.shift_id).order_by("-id")
            shifts += earlier.values_list("id", flat=True)[:1]
        badges |= set(DealerTurn.objects.filter(shift__in=shifts).values_list("dealer", flat=True))
        raised_it = Q(time=finding.raised_at) & ~Q(kind=RecordKind.SHIFT_SIGNED_OFF)
        badges |= _senders(Record.objects.filter(~Q(kind__in=_REVIEWING) | raised_it, shift__in=shifts))
    elif finding.subject:
        badges |= _senders(Record.objects.filter(subject=finding.subject))
    return {badge.strip().casefold() for badge in badges}


def _senders(records: QuerySet[Record]) -> set[str]:
    return {codec.decode(badge, str) for badge in records.values_list(_SENDER, flat=True).distinct() if badge}
