"""The reconciliation's result, put together from a check of each shift."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.expressions import Combinable
from msgspec import DecodeError, Struct, field
from msgspec.structs import asdict

from casino.audit.models import Report
from casino.audit.reports.corrections import Correction, corrections
from casino.audit.reports.finality import Finality, SignedDay, finality_of, overall, signed_days
from ledger.models import Entry
from ledger.snapshot import snapshot
from tables.accounting.figures import Figures, total
from tables.accounting.shift_figures import figures_of
from tables.journal.kinds import RecordKind
from tables.journal.records import Envelope
from tables.models import Finding, Record, Shift
from tables.reconciling.days import balance_faults, correction_faults
from tables.reconciling.shifts import check_shift
from tables.values import codec
from tables.values.money import Amount

# The part for what is booked to the days, and to none of their shifts.
DAYS = "days"


class Discrepancy(Struct, kw_only=True):
    """A place where a fresh replay of the journal, the stored results and the ledger disagree."""

    table: str | None = None
    shift: UUID | None = None
    round: UUID | None = None
    number: int | None = None
    place: str
    detail: str


class ListedFinding(Struct):
    """A finding that stood when the report ran. `gaming_day` is its shift's, and `number` its round's."""

    id: UUID
    table: str
    shift: UUID
    gaming_day: date
    round: UUID | None
    number: int | None
    seat: int | None
    code: str
    amount: Amount | None
    status: str
    dealer: str | None
    player: str | None
    detail: str


class ReconciledShift(Figures, kw_only=True):
    """A shift as it stood at one instant. `replayed` counts its rounds of any status."""

    id: UUID
    table: str
    gaming_day: date
    opened_at: datetime
    closed_at: datetime | None
    finality: Finality = field(name="standing")
    replayed: int
    discrepancies: list[Discrepancy]


class Reconciliation(Figures, kw_only=True, tag_field="kind", tag="reconciliation"):
    """The totals of `shifts`. On untouched books `discrepancies` is empty: mispays are `findings`.

    `corrections` were booked on these days to earlier ones, and are not in the totals.
    """

    gaming_day: date | None
    from_day: date
    to_day: date
    finality: Finality = field(name="standing")
    signed_off: list[SignedDay]
    replayed: int
    shifts: list[ReconciledShift]
    corrections: list[Correction]
    findings: list[ListedFinding]
    discrepancies: list[Discrepancy]


class Part(Struct):
    shift: ReconciledShift | None
    findings: list[ListedFinding] = []
    lost: list[Discrepancy] = []
    corrections: list[Correction] = []
    signed_off: list[SignedDay] = []


def plan(report: Report) -> list[str]:
    """One part a shift. The ledger is asked too, so that a shift cannot hide by losing its row or its day."""
    days = report.days
    shifts = Shift.objects.filter(gaming_day__range=days)
    ids = set(shifts.values_list("id", flat=True))
    booked = Entry.objects.filter(day__range=days, period__isnull=False).values_list("period", flat=True)
    ids.update(id_ for id_ in booked.distinct() if id_)
    if report.table:
        ids &= set(Shift.objects.filter(id__in=ids, table__code=report.table).values_list("id", flat=True))
    return [*sorted(map(str, ids)), DAYS]


def work(report: Report, key: str) -> Part:
    return _reconcile_days(report) if key == DAYS else _reconcile_shift(key)


def _reconcile_days(report: Report) -> Part:
    with snapshot():
        found = [
            Discrepancy(
                table=shift.table.code if shift else None,
                shift=shift.id if shift else None,
                **fault._asdict(),
            )
            for shift, fault in correction_faults(*report.days, report.table)
        ]
        return Part(
            None,
            findings=list(_later_findings(report)),
            lost=found,
            corrections=corrections(*report.days, report.table),
            signed_off=signed_days(report),
        )


def _reconcile_shift(key: str) -> Part:
    with snapshot():
        shift = Shift.objects.select_related("table").filter(id=key).first()
        if shift is None:
            detail = "The ledger has entries for this shift, but the shift is gone."
            return Part(None, lost=[Discrepancy(shift=UUID(key), place="result", detail=detail)])
        code, checked = shift.table.code, check_shift(shift)
        found = [
            Discrepancy(table=code, shift=shift.id, round=round_id, number=number, **fault._asdict())
            for fault, round_id, number in checked.faults
        ]
        reconciled = ReconciledShift(
            id=shift.id,
            table=code,
            gaming_day=shift.gaming_day,
            opened_at=shift.opened_at,
            closed_at=shift.closed_at,
            finality=finality_of(shift),
            replayed=checked.replayed,
            discrepancies=found,
            **asdict(figures_of(shift)),
        )
        return Part(reconciled, list(_findings(shift)))


def assemble(report: Report, results: list[str]) -> Reconciliation:
    parts = [codec.decode(result, Part) for result in results]
    shifts = sorted(
        (part.shift for part in parts if part.shift), key=lambda each: (each.table, each.opened_at)
    )
    discrepancies = [each for shift in shifts for each in shift.discrepancies]
    unbalanced = [Discrepancy(**fault._asdict()) for fault in balance_faults()]
    corrected = [each for part in parts for each in part.corrections]
    signed = [each for part in parts for each in part.signed_off]
    return Reconciliation(
        gaming_day=report.from_day if report.from_day == report.to_day else None,
        from_day=report.from_day,
        to_day=report.to_day,
        finality=overall((each.finality for each in shifts), (each.gaming_day for each in corrected), signed),
        signed_off=signed,
        corrections=corrected,
        replayed=sum(shift.replayed for shift in shifts),
        shifts=shifts,
        findings=sorted(
            (each for part in parts for each in part.findings), key=lambda each: (each.table, each.id)
        ),
        discrepancies=[*discrepancies, *(each for part in parts for each in part.lost), *unbalanced],
        **asdict(total(shifts)),
    )


def _findings(shift: Shift) -> Iterator[ListedFinding]:
    """Of a signed-off shift, those that stood at the sign-off, as they stood."""
    records = Record.objects.filter(shift=shift.id)
    signed_at = records.filter(kind=RecordKind.SHIFT_SIGNED_OFF).values_list("time", flat=True).first()
    stood = ~Q(status=Finding.Status.SUPERSEDED)
    if signed_at is None:
        return _listed(shift.findings.filter(stood), F("status"))
    for body in records.filter(time__gt=signed_at).values_list("body", flat=True):
        with suppress(DecodeError):  # The replay reports a record that cannot be read.
            stood |= Q(id__in=codec.decode(body, Envelope[Any]).superseded)
    status = Case(When(resolved_at__lte=signed_at, then=Value("resolved")), default=Value("open"))
    return _listed(shift.findings.filter(stood, raised_at__lte=signed_at), status)


def _later_findings(report: Report) -> Iterator[ListedFinding]:
    """Those raised on these days by a correction to a signed-off shift."""
    rows = Finding.objects.filter(gaming_day__range=report.days, shift__gaming_day__lt=F("gaming_day"))
    rows = rows.filter(table__code=report.table) if report.table else rows
    return _listed(rows.exclude(status=Finding.Status.SUPERSEDED), F("status"))


def _listed(findings: QuerySet[Finding], status: Combinable) -> Iterator[ListedFinding]:
    plain = ("id", "shift", "round", "seat", "code", "amount", "dealer", "player", "detail")
    joined = {"table": "table__code", "gaming_day": "shift__gaming_day", "number": "round__number"}
    for row in findings.values_list(*plain, *joined.values(), status):
        fields = dict(zip((*plain, *joined, "status"), row, strict=True))
        yield ListedFinding(amount=Amount.of(fields.pop("amount")), **fields)
