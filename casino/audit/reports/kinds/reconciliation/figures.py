"""The reconciliation's result, put together from a check of each shift."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.expressions import Combinable
from msgspec import DecodeError, Struct, field
from msgspec.structs import asdict

from casino.audit.models import Report
from casino.audit.reports.cage_corrections import CageCorrection, cage_corrections_among
from casino.audit.reports.corrections import Correction, corrections
from casino.audit.reports.finality import Finality, SignedDay, finality_of, overall, signed_days
from casino.audit.reports.guesses import Guesses, with_guesses
from casino.audit.reports.kinds.reconciliation import checks
from casino.audit.reports.kinds.reconciliation.checks import Discrepancy
from casino.audit.reports.make_goods import ListedMakeGood, make_goods
from ledger.models import Entry
from ledger.snapshot import snapshot
from tables.accounting.figures import Figures, total
from tables.accounting.shift_figures import figures_of
from tables.journal.kinds import RecordKind
from tables.journal.records import Envelope
from tables.models import Finding, Record, Shift
from tables.models.journal import recorded_after
from tables.reconciling.alerts import Alert
from tables.values import codec
from tables.values.money import Amount

# The part for what is booked to the days, and to none of their shifts.
DAYS = "days"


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
    rider: int | None = None
    guesses: Guesses = []


class ReconciledShift(Figures, kw_only=True):
    """A shift as its journal told it at one instant. `replayed` counts its rounds of any status."""

    id: UUID
    table: str
    gaming_day: date
    opened_at: datetime
    closed_at: datetime | None
    finality: Finality = field(name="standing")
    replayed: int
    discrepancies: list[Discrepancy]
    make_goods: list[ListedMakeGood] = []


class Reconciliation(Figures, kw_only=True, tag_field="kind", tag="reconciliation"):
    """The totals of `shifts`. On untouched books `discrepancies` is empty: mispays are `findings`.

    `corrections` and `cage_corrections` were booked on these days to earlier ones, and are not in the totals.
    """

    gaming_day: date | None
    from_day: date
    to_day: date
    finality: Finality = field(name="standing")
    signed_off: list[SignedDay]
    replayed: int
    shifts: list[ReconciledShift]
    corrections: list[Correction]
    cage_corrections: list[CageCorrection] = []
    findings: list[ListedFinding]
    discrepancies: list[Discrepancy]


class Part(Struct):
    shift: ReconciledShift | None
    findings: list[ListedFinding] = []
    lost: list[Discrepancy] = []
    corrections: list[Correction] = []
    signed_off: list[SignedDay] = []
    cage_corrections: list[CageCorrection] = []


def plan(report: Report) -> list[str]:
    return [*sorted(map(str, checks.shifts_of(report))), DAYS]


def work(report: Report, key: str) -> Part:
    with snapshot():
        return _reconcile_days(report) if key == DAYS else _reconcile_shift(report, UUID(key))


def _reconcile_days(report: Report) -> Part:
    return Part(
        None,
        findings=with_guesses(_later_findings(report)),
        lost=checks.of_house(report),
        corrections=corrections(*report.days, report.table),
        cage_corrections=[]
        if report.table
        else cage_corrections_among(Entry.objects.filter(day__range=report.days)),
        signed_off=signed_days(report),
    )


def _reconcile_shift(report: Report, shift_id: UUID) -> Part:
    """A shift of another day is checked for what these days book to it, but its figures are not listed."""
    checked, found = checks.of_shift(shift_id)
    shift, table = checked.shift, checked.table
    if shift is None or table is None or not report.from_day <= shift.gaming_day <= report.to_day:
        return Part(None, lost=found)
    reconciled = ReconciledShift(
        id=shift.id,
        table=table,
        gaming_day=shift.gaming_day,
        opened_at=shift.opened_at,
        closed_at=shift.closed_at,
        finality=finality_of(shift),
        replayed=checked.replayed,
        discrepancies=found,
        make_goods=make_goods(Q(shift=shift.id)),
        **asdict(figures_of(shift)),
    )
    return Part(reconciled, with_guesses(_findings(shift)))


def assemble(report: Report, results: list[str]) -> Reconciliation:
    parts = [codec.decode(result, Part) for result in results]
    shifts = sorted(
        (part.shift for part in parts if part.shift), key=lambda each: (each.table, each.opened_at)
    )
    # Several parts may come upon the same row.
    discrepancies: dict[object, Discrepancy] = {}
    for found in (*(shift.discrepancies for shift in shifts), *(part.lost for part in parts)):
        for each in found:
            discrepancies.setdefault((each.row, each.detail) if each.row else each, each)
    _alert(report, shifts, discrepancies.values())
    corrected = [each for part in parts for each in part.corrections]
    signed = [each for part in parts for each in part.signed_off]
    return Reconciliation(
        gaming_day=report.from_day if report.from_day == report.to_day else None,
        from_day=report.from_day,
        to_day=report.to_day,
        finality=overall((each.finality for each in shifts), (each.gaming_day for each in corrected), signed),
        signed_off=signed,
        corrections=corrected,
        cage_corrections=[each for part in parts for each in part.cage_corrections],
        replayed=sum(shift.replayed for shift in shifts),
        shifts=shifts,
        findings=sorted(
            (each for part in parts for each in part.findings), key=lambda each: (each.table, each.id)
        ),
        discrepancies=list(discrepancies.values()),
        **asdict(total(shifts)),
    )


def _alert(report: Report, shifts: Sequence[ReconciledShift], found: Iterable[Discrepancy]) -> None:
    days: dict[UUID | None, date] = {shift.id: shift.gaming_day for shift in shifts}
    alerts = [
        Alert(
            days.get(each.shift, report.to_day),
            each.table,
            f"Round {each.number} at {each.table}: {each.detail}" if each.number else each.detail,
        )
        for each in found
        if each.place != "engine"  # Nothing was changed.
    ]
    if alerts:
        checks.alert(report, alerts)


def _findings(shift: Shift) -> Iterator[ListedFinding]:
    """Of a signed-off shift, those that stood at the sign-off, as they stood."""
    records = Record.objects.filter(shift=shift.id)
    signed_at = records.filter(kind=RecordKind.SHIFT_SIGNED_OFF).values_list("time", flat=True).first()
    stood = ~Q(status=Finding.Status.SUPERSEDED)
    if signed_at is None:
        return _listed(shift.findings.filter(stood), F("status"))
    for body in records.filter(recorded_after(signed_at)).values_list("body", flat=True):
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
    plain = ("id", "shift", "round", "seat", "rider", "code", "amount", "dealer", "player", "detail")
    joined = {"table": "table__code", "gaming_day": "shift__gaming_day", "number": "round__number"}
    # One that has lost its table or its shift is among the discrepancies.
    placed = findings.filter(table__code__isnull=False, shift__gaming_day__isnull=False)
    for row in placed.values_list(*plain, *joined.values(), status):
        fields = dict(zip((*plain, *joined, "status"), row, strict=True))
        yield ListedFinding(amount=Amount.of(fields.pop("amount")), **fields)
