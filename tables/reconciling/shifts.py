"""Comparing all that is stored of a shift with its journal and its ledger entries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.db.models import Max, Min
from msgspec.structs import astuple

from ledger.models import Account, Entry
from ledger.postings import net_by_account
from ledger.reading import stored_postings, summed_moves
from tables.accounting import chart, round_transfers
from tables.accounting.chart import Purpose
from tables.accounting.shift_figures import figures_of
from tables.accounting.sums import MONEY_SUMS, SUMS, tally_moves, tally_round
from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import (
    CloserCorrected,
    CoverageChanged,
    OpenerCorrected,
    ShiftClosed,
    ShiftOpened,
    ShiftSignedOff,
)
from tables.journal.records import AnyRecord, read_record
from tables.models import Finding, Record, Shift
from tables.reconciling.faults import Fault, departing_entries
from tables.reconciling.rounds import Checker
from tables.values.money import format_amount

ROUNDS_AT_A_TIME = 500


class ShiftFault(NamedTuple):
    """A fault, with the id and number of its round if it is a round's."""

    fault: Fault
    round: UUID | None = None
    number: int | None = None


class CheckedShift(NamedTuple):
    replayed: int
    faults: list[ShiftFault]


def check_shift(shift: Shift) -> CheckedShift:
    """Replay every round of the shift, then check its papers and totals. Run it in one snapshot."""
    round_ids = _round_ids(shift)
    checker = Checker(shift.table.code)
    faults: list[ShiftFault] = []
    counts: Counter[str] = Counter()
    for start in range(0, len(round_ids), ROUNDS_AT_A_TIME):
        for checked in checker.check(round_ids[start : start + ROUNDS_AT_A_TIME]):
            counts.update(tally_round(checked.view) if checked.view else {})
            faults += [ShiftFault(fault, checked.id, checked.number) for fault in checked.faults]
    faults += map(ShiftFault, _own_faults(shift, counts))
    return CheckedShift(len(round_ids), faults)


def _round_ids(shift: Shift) -> list[UUID]:
    """Every round that any of the three copies books to this shift."""
    ids: set[UUID | None] = set(shift.rounds.values_list("id", flat=True))
    ids.update(
        Record.objects.filter(shift=shift.id, kind=RecordKind.ROUND)
        .values_list("subject", flat=True)
        .distinct()
    )
    ids.update(
        Entry.objects.filter(period=shift.id, kind__in=round_transfers.ENTRY_KINDS).values_list(
            "subject", flat=True
        )
    )
    return sorted(id_ for id_ in ids if id_)


def _own_faults(shift: Shift, round_counts: Mapping[str, int]) -> Iterator[Fault]:
    """`round_counts` is the tally of the shift's replayed rounds."""
    records = Record.objects.filter(shift=shift.id)
    yield from _gaps(shift, records.aggregate(first=Min("number"), last=Max("number")))
    try:
        bodies = records.exclude(kind=RecordKind.ROUND).order_by("number").values_list("body", flat=True)
        papers = [read_record(body) for body in bodies]
        yield from _against_journal(shift, papers)
    except msgspec.DecodeError:
        yield Fault("journal", "A record of this shift cannot be read.")
    yield from _against_ledger(shift, round_counts)


def _gaps(shift: Shift, span: Mapping[str, int | None]) -> Iterator[Fault]:
    first, last = span["first"], span["last"]
    if first is None or last is None:
        return
    if shift.is_open:
        last = shift.table.journal_length
    if (
        missing := last
        - first
        + 1
        - Record.objects.filter(journal=shift.table_id, number__range=(first, last)).count()
    ):
        yield Fault("journal", f"The journal lacks {missing} of its records {first} to {last}.")


def _against_journal(shift: Shift, papers: list[AnyRecord]) -> Iterator[Fault]:
    told: dict[str, object] = {"opener": None, "closer": None, "signed_off": False}
    for paper in papers:
        data = paper.data
        if isinstance(data, ShiftSignedOff):
            told["signed_off"] = True
            if astuple(data) != astuple(figures_of(shift)):
                yield Fault("result", "The shift's figures are not those that were signed off.")
            break
        if isinstance(data, ShiftOpened):
            told["gaming_day"] = data.gaming_day
        if isinstance(data, ShiftOpened | OpenerCorrected):
            told["opener"] = data.chips.cents
        if isinstance(data, ShiftClosed | CloserCorrected):
            told["closer"] = data.chips.cents
        if isinstance(data, ShiftOpened | ShiftClosed | CoverageChanged) and data.coverage:
            told["coverage"] = data.coverage
    if changed := [name for name, value in told.items() if getattr(shift, name) != value]:
        yield Fault("result", f"The stored shift differs from the journal in: {', '.join(changed)}.")

    posted = {each.id: each for paper in papers for each in paper.posted if each.period == shift.id}
    entries = Entry.objects.filter(period=shift.id).exclude(kind__in=round_transfers.ENTRY_KINDS)
    stored = {each.id: each for each in stored_postings(entries)}
    yield from (fault for _, fault in departing_entries(posted, stored))

    raised = {each.id for paper in papers for each in paper.raised}
    if missing := len(raised) - Finding.objects.filter(id__in=raised).count():
        yield Fault("findings", f"Of the findings that the journal raised on this shift, {missing} are gone.")


def _against_ledger(shift: Shift, round_counts: Mapping[str, int]) -> Iterator[Fault]:
    code = shift.table.code
    moves = summed_moves(Entry.objects.filter(period=shift.id))
    sums = {**tally_moves(code, moves), **round_counts}
    # A round voided after the sign-off still counts in the figures that were signed.
    compared = MONEY_SUMS if shift.signed_off else SUMS
    if changed := [name for name in compared if getattr(shift, name) != sums.get(name, 0)]:
        yield Fault(
            "result", f"The shift's totals differ from its entries and rounds in: {', '.join(changed)}."
        )

    since_opener = (each for each in moves if each.purpose not in (Purpose.OPENER, Purpose.OPENER_DIFFERENCE))
    reached = shift.opener + net_by_account(since_opener)[chart.tray(code)]
    actual = Account.objects.get(code=chart.tray(code)).balance if shift.closer is None else shift.closer
    if reached != actual:
        what = "balance" if shift.closer is None else "closer"
        detail = f"The entries take the tray to {format_amount(reached)}, but its {what} is {format_amount(actual)}."
        yield Fault("ledger", detail)
