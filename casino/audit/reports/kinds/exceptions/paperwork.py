"""Exceptions in the paperwork: slips, exchanges, signatures and markers."""

from collections.abc import Iterator
from datetime import timedelta
from typing import assert_never

from django.db.models import Exists, F, OuterRef, Q, Value
from django.db.models.functions import Least

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope, of_shift
from casino.audit.reports.make_goods import make_goods
from tables.blackjack.views import wager_name
from tables.books.markers import IN_PIT_AT_MOST
from tables.books.mending import in_words
from tables.books.signatures import unsigned_papers
from tables.books.slips import void_signatures, waiting_for, withdrawn_voids
from tables.journal.coverage import lowering_closer
from tables.journal.kinds import RecordKind, kinds_under
from tables.journal.payloads.shifts import (
    CloserCorrected,
    CountReversed,
    CoverageChanged,
    OpenerCorrected,
    ShiftCorrected,
)
from tables.journal.records import read_record
from tables.models import Exchange, Marker, Record, Shift, Signature, Slip
from tables.values.money import Amount, format_amount

_CHUNK = 500
_OF_A_MAKE_GOOD = ("gaming_day", "at", "by", "table", "shift", "round", "number", "amount", "player")


def _slips(scope: Scope, **only: object) -> Iterator[Slip]:
    slips = Slip.objects.filter(shift__in=scope.shifts, **only).distinct().order_by("number")
    return slips.select_related("shift__table").prefetch_related("signatures").iterator(_CHUNK)


def voided_slips(scope: Scope) -> Iterator[Irregularity]:
    for slip in _slips(scope, status=Slip.Status.VOID):
        voiders = void_signatures(slip)
        reasons = "; ".join(dict.fromkeys(each.reason for each in voiders if each.reason))
        yield of_shift(
            slip.shift,
            code=f"{slip.kind}_voided",
            at=slip.voided_at,
            by=" and ".join(each.by for each in voiders),
            detail=f"Slip {slip.number}, requested by {slip.by}, was voided: {reasons}",
            subject=slip.id,
            amount=Amount(slip.amount),
        )


def voids_withdrawn(scope: Scope) -> Iterator[Irregularity]:
    for slip in _slips(scope, signatures__paper="void_withdrawal"):
        for asked, withdrawn in withdrawn_voids(slip):
            why = f": {withdrawn.reason}" if withdrawn.reason else "."
            yield of_shift(
                slip.shift,
                code="void_withdrawn",
                at=withdrawn.at,
                by=withdrawn.by,
                detail=f"{asked.by} asked to void slip {slip.number} ({asked.reason}). That was withdrawn{why}",
                subject=slip.id,
                amount=Amount(slip.amount),
            )


def pending_slips(scope: Scope) -> Iterator[Irregularity]:
    for slip in _slips(scope, status=Slip.Status.PENDING):
        yield of_shift(
            slip.shift,
            code=f"{slip.kind}_pending",
            at=slip.at,
            by=slip.by,
            detail=f"Slip {slip.number} awaits: {', '.join(waiting_for(slip))}.",
            subject=slip.id,
            amount=Amount(slip.amount),
        )


def reversals(scope: Scope) -> Iterator[Irregularity]:
    rows = Exchange.objects.filter(scope.at_table(), reversed_on__range=scope.days)
    for each in rows.select_related("table", "replaced_by").order_by("reversed_at").iterator():
        if each.reversed_on and each.reversed_at:
            right = getattr(each, "replaced_by", None)
            what = f"corrected to {in_words(right)}" if right else "reversed"
            yield Irregularity(
                code=f"{each.kind}_reversed",
                gaming_day=each.reversed_on,
                at=each.reversed_at,
                by=each.reversed_by,
                detail=f"Entered by {each.by} for {each.gaming_day}, and {what}: {each.reason}",
                table=each.table.code if each.table else None,
                shift=each.shift_id,
                subject=each.id,
                amount=Amount(each.amount),
                player=each.player,
            )


def payouts_made_good(scope: Scope) -> Iterator[Irregularity]:
    for each in make_goods(Q(shift__in=scope.shifts)):
        wager = wager_name(each.seat or 0, each.rider).lower()
        yield Irregularity(
            code="make_good",
            detail=f"Paid for {wager} of round {each.number} at {each.round_table}.",
            subject=each.id,
            status="reversed" if each.reversed else None,
            **{name: getattr(each, name) for name in _OF_A_MAKE_GOOD},
        )


def shift_corrections(scope: Scope) -> Iterator[Irregularity]:
    """One made after its shift was signed off belongs to the day that it is booked to."""
    first, last = scope.days
    shifts = scope.shifts_changed()
    records = Record.objects.filter(shift__in=shifts.values("id"), kind__in=kinds_under(ShiftCorrected))
    for body in records.order_by("time").values_list("body", flat=True).iterator():
        record = read_record(body)
        shift = Shift.objects.select_related("table").get(id=str(record.shift))
        day = max((each.day for each in record.posted if each.corrects), default=shift.gaming_day)
        if not first <= day <= last:
            continue
        data = record.data
        assert isinstance(data, ShiftCorrected), "only these kinds were asked for"
        detail = _what_was_corrected(data)
        if day != shift.gaming_day:
            detail += f", for {shift.gaming_day}"
        detail += f": {data.reason}" if data.reason else "."
        by = None if isinstance(data, CoverageChanged) and data.automatic else record.by.name
        yield of_shift(shift, code=record.kind, gaming_day=day, at=record.time, by=by, detail=detail)
    yield from _lowered_by_closers(scope)


def _lowered_by_closers(scope: Scope) -> Iterator[Irregularity]:
    """Whoever takes the closer can see the tray, and would have no variance for it."""
    for shift in scope.shifts.exclude(coverage=Shift.Coverage.FULL).select_related("table").iterator(_CHUNK):
        if closer := lowering_closer(shift):
            yield of_shift(
                shift,
                code=RecordKind.COVERAGE_CHANGED,
                at=closer.time,
                by=closer.by.name,
                detail="The coverage was lowered with the closer.",
            )


def _what_was_corrected(data: OpenerCorrected | CloserCorrected | CountReversed | CoverageChanged) -> str:
    match data:
        case OpenerCorrected():
            return f"The opener was corrected to {format_amount(data.chips.cents)}"
        case CloserCorrected():
            return f"The closer was corrected to {format_amount(data.chips.cents)}"
        case CountReversed():
            return "The count was reversed"
        case CoverageChanged(automatic=True):
            return f"The coverage became {data.coverage} by itself"
        case CoverageChanged():
            return f"The coverage was changed to {data.coverage}"
        case _:
            assert_never(data)


def missing_signatures(scope: Scope) -> Iterator[Irregularity]:
    # Only so that fully signed shifts stay in the database. `unsigned_papers` has the last word.
    opener = Q(_signed("opener")) | Q(rolled_from__isnull=False)
    shifts = scope.shifts.exclude(opener & Q(_signed("closer"))).order_by("opened_at")
    shifts = shifts.select_related("table").prefetch_related("signatures")
    for shift in shifts.iterator(_CHUNK):
        for paper in unsigned_papers(shift):
            opening = paper == "opener"
            yield of_shift(
                shift,
                code=f"{paper}_unsigned",
                at=shift.opened_at if opening else shift.closed_at,
                by=shift.opened_by if opening else shift.closed_by,
                detail=f"No dealer has countersigned the {paper}.",
                amount=Amount.of(shift.opener if opening else shift.closer),
            )


def _signed(paper: str) -> Exists:
    return Exists(Signature.objects.filter(shift=OuterRef("id"), paper=paper, struck=False))


def overdue_markers(scope: Scope) -> Iterator[Irregularity]:
    """A marker is listed on every day on which it lay overdue in the pit."""
    markers = Marker.objects.annotate(left=Least("transferred_at", "closed_at", Value(scope.now))).filter(
        scope.at_table(),
        Q(left__gt=F("issued_at") + IN_PIT_AT_MOST),
        left__gt=scope.start,
        issued_at__lt=scope.end - IN_PIT_AT_MOST,
    )
    for marker in markers.select_related("table").order_by("number").iterator():
        overdue = marker.issued_at + IN_PIT_AT_MOST
        hours = (marker.left - marker.issued_at) // timedelta(hours=1)
        yield Irregularity(
            code="marker_overdue",
            gaming_day=max(scope.house.gaming_day(overdue), scope.days[0]),
            at=overdue,
            by=marker.exchanges.filter(kind=Exchange.Kind.BUY_IN).values_list("by", flat=True).first(),
            detail=f"Marker {marker.number} of {marker.player or 'no named patron'}: {hours} hours in the pit, "
            f"{format_amount(marker.owed)} still owed.",
            table=marker.table.code,
            subject=marker.id,
            amount=Amount(marker.amount),
            player=marker.player,
            status=marker.status,
        )
