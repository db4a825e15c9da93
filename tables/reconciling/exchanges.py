"""Exchanges and markers, as the records entered, corrected and reversed them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from msgspec import UNSET, to_builtins

from tables.books.askings import as_stored
from tables.books.exchange_kinds import about
from tables.journal.payloads import exchanges as payloads
from tables.journal.payloads.markers import MarkerRecord, MarkerSigned, MarkerWrittenOff
from tables.journal.records import AnyRecord
from tables.models import Exchange, Finding, Marker, Record
from tables.reconciling.checking import Check, known, when
from tables.reconciling.stored import Row, stored

_KINDS = {about(kind).entered: kind for kind in Exchange.Kind}
_NOT_REVERSED = dict.fromkeys(("reversed_at", "reversed_by", "reason", "reversed_on"))


class Entered(NamedTuple):
    """An exchange's row, the record that entered it, and the number of its marker."""

    row: Row
    record: AnyRecord
    marker: int | None


def check_exchanges(
    check: Check, records: Sequence[AnyRecord], found: Sequence[Row], markers: Sequence[Row] = ()
) -> None:
    """`records` has every record of those exchanges. Their markers are checked too, with any others given."""
    entered = _entered(check, records)
    check.compare(Exchange, [each.row for each in entered], found)
    numbers = {each.marker for each in entered if each.marker}
    ids = {row["marker_id"] for row in found if row["marker_id"]} | {row["id"] for row in markers}
    if numbers or ids:
        _check_markers(check, numbers, ids, {each.row["id"] for each in entered if each.marker})


def _entered(check: Check, records: Iterable[AnyRecord]) -> list[Entered]:
    entered: dict[UUID | None, Entered] = {}
    for record in records:
        data = record.data
        if record.posted and (type(data) in _KINDS or isinstance(data, payloads.ExchangeCorrected)):
            marker = getattr(data, "marker", None) or None
            entered[record.subject] = Entered(_exchange_row(check, record, marker), record, marker)
        elif record.posted and isinstance(data, payloads.ExchangeReversed) and record.subject in entered:
            reversal = (record.time, record.by.name, data.reason, record.posted[0].day)
            entered[record.subject].row.update(zip(_NOT_REVERSED, reversal, strict=True))
            entered[record.subject].row["warnings"] += to_builtins(getattr(data, "warnings", None) or [])
    return list(entered.values())


def _exchange_row(check: Check, record: AnyRecord, marker: int | None) -> Row:
    data, posting = record.data, record.posted[0]
    row = {
        "id": record.subject,
        "kind": _KINDS.get(type(data)) or getattr(data, "kind", None),
        "tender": getattr(data, "tender", None),
        # Every transfer of an exchange moves its whole amount.
        "amount": posting.moves[0].cents,
        "player": getattr(data, "player", None),
        **(known(table_id=check.journal_id(record.journal)) if record.shift else {"table_id": None}),
        "shift_id": record.shift,
        "marker_id": getattr(data, "marker_id", None),
        "finding_id": getattr(data, "finding", None),
        "replaces_id": getattr(data, "replaces", None),
        "gaming_day": posting.day,
        "at": getattr(data, "at", None) or record.time,
        "by": record.by.name,
        "reference": getattr(data, "reference", None),
        "warnings": to_builtins(getattr(data, "warnings", None) or []),
        **_NOT_REVERSED,
    }
    if isinstance(data, payloads.ChipsSold | payloads.ChipsRedeemed):
        row["tender"] = "cash" if isinstance(data, payloads.ChipsSold) else "chips"
    if isinstance(data, payloads.MadeGood):
        row["player"] = Finding.objects.filter(id=data.finding).values_list("player", flat=True).first()
    if row["marker_id"] is UNSET:
        # Format 1 names a marker by its number alone, and not who owes it.
        row["marker_id"] = (
            marker and Marker.objects.filter(number=marker).values_list("id", flat=True).first()
        )
    if row["player"] is UNSET:
        buy_ins = Exchange.objects.filter(marker=row["marker_id"], kind=Exchange.Kind.BUY_IN, replaces=None)
        row["player"] = row["marker_id"] and buy_ins.values_list("player", flat=True).first()
    return row


def _check_markers(check: Check, numbers: Collection[int], ids: set[UUID], exchanges: set[UUID]) -> None:
    """A marker's records lie in several journals and days. Its exchanges' rows point to them."""
    found = stored(Marker.objects.filter(Q(number__in=numbers) | Q(id__in=ids)))
    ids = ids | {row["id"] for row in found}
    subjects = ids | exchanges | set(Exchange.objects.filter(marker__in=ids).values_list("id", flat=True))
    records = check.read(Record.objects.filter(subject__in=subjects))
    handed_over = {each.data.marker: each for each in records if isinstance(each.data, payloads.MarkerToCage)}
    by_number = defaultdict(list)
    # Ids sort by time.
    for each in sorted(_entered(check, records), key=lambda each: each.row["id"]):
        by_number[each.marker].append(each)
    signed = defaultdict(list)
    for record in records:
        if isinstance(record.data, MarkerRecord):
            signed[record.data.marker].append(record)
    expected = [
        _marker_row(check, number, its, handed_over.get(number)) | _as_signed(signed[number])
        for number, its in by_number.items()
        if number and its[0].row["kind"] == Exchange.Kind.BUY_IN
    ]
    check.compare(Marker, expected, found)


def _marker_row(check: Check, number: int, its: Sequence[Entered], handed_over: AnyRecord | None) -> Row:
    first = its[0]
    buy_in = [each.row for each in its if each.row["kind"] == Exchange.Kind.BUY_IN][-1]
    repayments = [each.row for each in its if each.row["kind"] == Exchange.Kind.REPAYMENT]
    standing = [row for row in repayments if not row["reversed_at"]]
    owed, closed_at = buy_in["amount"] - sum(row["amount"] for row in standing), None
    status = Marker.Status.IN_CAGE if handed_over else Marker.Status.IN_PIT
    if buy_in["reversed_at"]:
        status, owed, closed_at = Marker.Status.VOID, 0, buy_in["reversed_at"]
    elif standing and not owed:
        status, closed_at = Marker.Status.REPAID, standing[-1]["at"]
    return {
        **known(id=first.row["marker_id"]),
        "number": number,
        "player": buy_in["player"],
        "amount": buy_in["amount"],
        "owed": owed,
        "status": status,
        **known(table_id=check.journal_id(first.record.journal)),
        # Release 1 kept a date that was ahead of the clock.
        "issued_at": first.row["at"] if first.record.format == 1 else min(first.row["at"], first.record.time),
        "transferred_at": handed_over and when(handed_over),
        "closed_at": closed_at,
    }


def _as_signed(records: Sequence[AnyRecord]) -> Row:
    """A marker's last record of these kinds says it all: nothing follows a write-off but its reversal."""
    row: Row = {"asking": None, "written_off": 0}
    match records[-1].data if records else None:
        case MarkerSigned(second=False, asking=asking):
            row["asking"] = as_stored(asking)
        case MarkerWrittenOff(owed=owed):
            row |= {"written_off": owed, "owed": 0}
            row |= {"status": Marker.Status.WRITTEN_OFF, "closed_at": when(records[-1])}
    return row
