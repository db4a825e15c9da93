"""Comparing what belongs to no single shift: corrections to signed-off days, and the ledger's balance."""

from collections.abc import Iterator
from datetime import date
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Q, QuerySet, Sum

from ledger.models import Account, Entry
from ledger.postings import Posting
from ledger.reading import stored_postings
from tables.journal.records import Envelope
from tables.models import Record, Shift
from tables.models.journal import HOUSE_JOURNAL
from tables.reconciling.faults import Fault, departing_entries
from tables.values import codec
from tables.values.money import format_amount


def correcting_entries(first: date, last: date) -> QuerySet[Entry]:
    return Entry.objects.filter(day__range=(first, last), corrects__isnull=False)


def correction_faults(first: date, last: date, table: str | None) -> Iterator[tuple[Shift | None, Fault]]:
    """Where these days' correcting entries and the records that posted them differ: a shift, and how."""
    stored = {each.id: each for each in stored_postings(correcting_entries(first, last))}
    posted = {each.id: each for each in _journalled(stored) if first <= each.day <= last}
    for posting, fault in departing_entries(posted, stored):
        shift = Shift.objects.filter(id=posting.corrects).first() if posting.corrects else None
        if table is None or (shift and shift.table.code == table):
            yield shift, fault


def _journalled(stored: dict[UUID, Posting]) -> Iterator[Posting]:
    """The journals are too long to search whole, so this reads the house's and the corrected shifts'."""
    corrected = {each.corrects for each in stored.values()}
    subjects = corrected | {each.subject for each in stored.values()}
    near = Q(journal=HOUSE_JOURNAL) | Q(shift__in=corrected) | Q(subject__in=subjects)
    records = Record.objects.filter(near, body__contains='"corrects":')
    for body in records.values_list("body", flat=True):
        try:
            yield from (each for each in codec.decode(body, Envelope[Any]).posted if each.corrects)
        except msgspec.DecodeError:
            continue  # Its entry then has no record, and is reported for that.


def balance_faults() -> Iterator[Fault]:
    for asset, cents in Account.objects.values_list("asset").annotate(Sum("balance")):
        if cents:
            detail = (
                f"The {asset} accounts add up to {format_amount(cents)}, not to zero. Run the trial balance."
            )
            yield Fault("ledger", detail)
