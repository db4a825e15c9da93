"""Comparing what is stored of a shift, apart from its rounds, with its journal and its ledger entries."""

from collections.abc import Iterator, Mapping
from uuid import UUID

import msgspec
from django.db.models import Max, Min
from msgspec.structs import astuple

from ledger.models import Account, Entry
from ledger.postings import Posting, net_by_account
from ledger.reading import stored_postings, summed_moves
from tables.accounting import chart, round_transfers
from tables.accounting.chart import Purpose
from tables.accounting.shift_figures import figures_of
from tables.accounting.sums import MONEY_SUMS, SUMS, tally_moves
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
from tables.reconciling.rounds import Fault
from tables.values.money import format_amount


def shift_faults(shift: Shift, round_counts: Mapping[str, int]) -> Iterator[Fault]:
    """`round_counts` is the tally of the shift's replayed rounds. Run it in the same snapshot."""
    records = Record.objects.filter(shift=shift.id)
    yield from _gaps(shift, records.aggregate(first=Min("number"), last=Max("number")))
    try:
        bodies = records.exclude(kind=RecordKind.ROUND).order_by("number").values_list("body", flat=True)
        papers = [read_record(body) for body in bodies]
        yield from _against_journal(shift, papers)
    except msgspec.DecodeError:
        yield Fault("journal", "A record of this shift cannot be read.")
    yield from _against_ledger(shift, round_counts)


def departing_entries(
    posted: Mapping[UUID, Posting], stored: Mapping[UUID, Posting]
) -> Iterator[tuple[Posting, str]]:
    """Each entry on which the journal and the ledger disagree, with a sentence that says so."""
    for id_ in sorted(posted.keys() | stored.keys()):
        if posted.get(id_) != stored.get(id_):
            posting = posted.get(id_) or stored[id_]
            yield posting, f"Entry {id_} ({posting.kind}) is not as the journal says it was posted."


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
    for _, detail in departing_entries(posted, stored):
        yield Fault("ledger", detail)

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
