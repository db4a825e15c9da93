"""Working out all that is stored of a shift from its records, and comparing it both ways."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import BigIntegerField, Max, Q

from ledger.models import Account, Entry
from ledger.postings import net_by_account
from tables.accounting import chart, round_transfers
from tables.accounting.chart import Purpose
from tables.accounting.sums import SUMS, tally_moves, tally_round
from tables.books.sign_off import signed_figures
from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import ShiftOpened
from tables.journal.records import AnyRecord, Envelope, table_code
from tables.models import (
    DealerTurn,
    Draw,
    DropCount,
    Exchange,
    Finding,
    Record,
    Round,
    Shift,
    Signature,
    Slip,
)
from tables.reconciling.checking import Check
from tables.reconciling.comparing import compare
from tables.reconciling.draws import draw_rows
from tables.reconciling.entries import check_entries
from tables.reconciling.exchanges import check_exchanges
from tables.reconciling.faults import Fault
from tables.reconciling.findings import finding_rows, resolutions_of
from tables.reconciling.papers import Papers
from tables.reconciling.rating_slips import check_rating_slips
from tables.reconciling.rounds import Checked, Checker
from tables.reconciling.rundowns import check_rundowns
from tables.reconciling.shoes import ShoeCounts, check_shoes
from tables.reconciling.stored import fetch, stored, stored_with
from tables.values.money import format_amount

ROUNDS_AT_A_TIME = 500
_OF_THE_OPENER = (Purpose.OPENER, Purpose.OPENER_DIFFERENCE)

_ROUND_IDS = f"""
SELECT id FROM (
    SELECT id FROM tables_round WHERE shift_id = %(shift)s
    UNION SELECT subject FROM tables_record WHERE shift = %(shift)s AND kind = '{RecordKind.ROUND}'
    UNION SELECT subject FROM ledger_entry WHERE (period = %(shift)s OR corrects = %(shift)s) AND kind = ANY(%(kinds)s)
) named WHERE id IS NOT NULL ORDER BY id
"""


class ShiftFault(NamedTuple):
    """A fault, with the id and number of its round if it is a round's."""

    fault: Fault
    round: UUID | None = None
    number: int | None = None


class CheckedShift(NamedTuple):
    """`shift` is as the journal tells it, or None if it has no opener there. `records` are all but its rounds'."""

    shift: Shift | None
    table: str | None
    replayed: int
    faults: list[ShiftFault]
    records: Sequence[AnyRecord] = ()


class _Totals:
    """What a shift's records add up to, and what its rounds leave for the other checks."""

    def __init__(self, shift_id: UUID, table: str) -> None:
        self.shift_id, self.table = shift_id, table
        self.sums: Counter[str] = Counter(dict.fromkeys(SUMS, 0))
        self.into_tray = 0
        self.shoes = ShoeCounts()
        self.findings: set[UUID] = set()
        self.faults: list[ShiftFault] = []

    def replay(self, round_ids: Sequence[UUID], take: Callable[[Sequence[Checked]], None]) -> None:
        checker = Checker(self.table)
        for start in range(0, len(round_ids), ROUNDS_AT_A_TIME):
            own, records = [], []
            for checked in checker.check(round_ids[start : start + ROUNDS_AT_A_TIME]):
                self.faults += [ShiftFault(fault, checked.id, checked.number) for fault in checked.faults]
                if checked.history and checked.history.records[0].shift == self.shift_id:
                    if checked.view:
                        assumed = checked.history.opening.assumed
                        self.sums.update(tally_round(checked.view, checked.history.inferred, assumed=assumed))
                    self.shoes.add(checked)
                    own.append(checked)
                    records += checked.history.records
            take(own)
            self.add(records)

    def add(self, records: Sequence[Envelope[Any]]) -> None:
        moves = [move for record in records for each in record.posted if each.period for move in each.moves]
        self.sums.update(tally_moves(self.table, moves))
        since_opener = (each for each in moves if each.purpose not in _OF_THE_OPENER)
        self.into_tray += net_by_account(since_opener)[chart.tray(self.table)]
        self.findings.update(each.id for record in records for each in record.raised)


def check_shift(shift_id: UUID, take: Callable[[Sequence[Checked]], None]) -> CheckedShift:
    """Replay every round of the shift, then work out its papers and totals. Run it in one snapshot.

    `take` is given the rounds, a few hundred at a time, for checks of rows that `tables` does not know.
    """
    check, kept = Check(), Shift.objects.filter(id=shift_id)
    own = Record.objects.filter(shift=shift_id)
    records = check.read(own.exclude(kind=RecordKind.ROUND, subject__isnull=False))
    opened = records[0] if records else None
    if opened is None or not isinstance(opened.data, ShiftOpened):
        check.faults += _without_opener(shift_id)
        return CheckedShift(None, None, 0, list(map(ShiftFault, check.take_faults())))

    table = table_code(opened.journal)
    table_id = check.journal_id(opened.journal) or own.values_list("journal", flat=True)[0]
    papers, totals, round_ids = (
        Papers(opened, opened.data, table_id),
        _Totals(shift_id, table),
        _round_ids(shift_id),
    )
    for record in records[1:]:
        papers.apply(record)
    totals.replay(round_ids, take)
    totals.add(records)
    shift = Shift(**(row := papers.with_sums(totals.sums)))

    if papers.signed and any(papers.signed != signed_figures(each) for each in (shift, *kept)):
        detail = "The shift's figures are not those that were signed off."
        check.faults.append(Fault("result", detail, Shift._meta.db_table, str(shift_id)))
    check.compare(Shift, [row], stored_with(Shift, "id", [shift_id]))
    _check_papers(check, papers, records, totals)
    stretch = _check_stretch(check, table_id, opened)
    shoes = check_shoes(check, row, records, totals.shoes)
    draws = Draw.objects.filter(table=table_id, record__range=stretch)
    check.compare(Draw, draw_rows(check, table_id, records, shoes), stored(draws))
    check.faults += _tray_faults(shift, table, totals.into_tray)
    faults = [*totals.faults, *map(ShiftFault, check.take_faults())]
    return CheckedShift(shift, table, len(round_ids), faults, records)


def _without_opener(shift_id: UUID) -> Iterator[Fault]:
    """Name whatever is booked to a shift that the journal never opened."""
    detail = f"The journal has no opener for the shift {shift_id}."
    yield Fault("journal", detail, Shift._meta.db_table, str(shift_id))
    for model, column in ((Round, "shift"), (Finding, "shift"), (Entry, "period")):
        yield from compare(model, [], stored(model._default_manager.filter(**{column: shift_id})))


def _round_ids(shift_id: UUID) -> list[UUID]:
    """Every round that any copy books to this shift, so that none can hide by vanishing from one."""
    return [
        id_ for (id_,) in fetch(_ROUND_IDS, {"shift": shift_id, "kinds": list(round_transfers.ENTRY_KINDS)})
    ]


def _check_papers(check: Check, papers: Papers, records: Sequence[AnyRecord], totals: _Totals) -> None:
    id_ = totals.shift_id
    for model, rows in (
        (DealerTurn, papers.turns),
        (DropCount, papers.counts),
        (Slip, list(papers.slips.values())),
    ):
        check.compare(model, rows, stored_with(model, "shift_id", [id_]))
    signatures = Signature.objects.filter(Q(shift=id_) | Q(slip__in=list(papers.slips)))
    check.compare(Signature, papers.signatures, stored(signatures))
    check_rundowns(check, id_, records)
    check_exchanges(check, records, stored_with(Exchange, "shift_id", [id_]))
    check_rating_slips(check, papers.shift, records)

    entries = Entry.objects.filter(Q(period=id_) | Q(corrects=id_))
    check_entries(
        check, records, stored(entries.exclude(kind__in=round_transfers.ENTRY_KINDS, subject__isnull=False))
    )

    # Those that a round's records raised have been compared with the round.
    findings = finding_rows(check, records, resolutions_of(check, records))
    of_rounds = totals.findings - {row["id"] for row in findings}
    others = set(Finding.objects.filter(shift=id_).values_list("id", flat=True)) - of_rounds
    check.compare(Finding, findings, stored_with(Finding, "id", others))


def _check_stretch(check: Check, table_id: int, opened: AnyRecord) -> tuple[int, int]:
    """The table's journal from this opener to the next must be whole. Gives those records' numbers."""
    later = Record.objects.filter(journal=table_id, number__gte=opened.number)
    openers = later.filter(kind=RecordKind.SHIFT_OPENED, number__gt=opened.number).order_by("number")
    following = openers.values_list("number", flat=True).first()
    last = following - 1 if following else later.aggregate(last=Max("number", default=0))["last"]
    check.hold_numbers(table_id, opened.number, last)
    # Late entries for other shifts, and any record whose columns were changed to hide it.
    check.read(later.filter(number__lte=last).exclude(shift=opened.shift))
    return opened.number, last if following else BigIntegerField.MAX_BIGINT


def _tray_faults(shift: Shift, table: str, into_tray: int) -> Iterator[Fault]:
    reached = shift.opener + into_tray
    if shift.closer is None:
        tray = Account.objects.filter(code=chart.tray(table))
        yield from compare(Account, [{"code": chart.tray(table), "balance": reached}], stored(tray))
    elif reached != shift.closer:
        figures = f"{format_amount(reached)}, but its closer is {format_amount(shift.closer)}"
        yield Fault("ledger", f"The entries take the tray to {figures}.")
