"""The counters in a table's row, read back from the end of its journal."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from tables.journal.kinds import RecordKind
from tables.journal.payloads.play import RoundData
from tables.journal.records import AnyRecord, journal_name
from tables.models import Record, Round, Shift
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row
from tables.values.players import same_player


def highest(rows: QuerySet[Any]) -> int:
    return rows.order_by("-number").values_list("number", flat=True).first() or 0


def table_counters(check: Check, code: str) -> Row:
    if (table_id := check.journal_id(journal_name(code))) is None:
        return {}
    records = Record.objects.filter(journal=table_id)
    return {
        "id": table_id,
        "journal_length": highest(records),
        "closed_at_record": highest(
            records.filter(kind__in=(RecordKind.SHOE_CLOSED, RecordKind.SHIFT_CLOSED))
        ),
        # Each round is held against the journal with its own day.
        "rounds_dealt": highest(Round.objects.filter(table=table_id)),
        **_bank(check, table_id),
    }


def _bank(check: Check, table_id: int) -> Row:
    """Who banked the last settled round, and how many in a row. The run means nothing without a banker."""
    banker, run = None, 0
    if Shift.objects.filter(table=table_id, status=Shift.Status.OPEN).exists():
        later: tuple[str, int] | None = None
        for player, record in _settled_backwards(check, table_id):
            # A closer that does not roll ends a run, and release 1 told players apart by their exact names.
            ended = Shift.objects.filter(table=table_id, id__gt=record.shift, rolled_from=None)
            same = later is None or (player == later[0] if later[1] == 1 else same_player(player, later[0]))
            if not player or not same or ended.exists():
                break
            banker, run, later = banker or player, run + 1, (player, record.format)
    return {"banker": banker, "banker_run": run} if banker else {"banker": None}


def _settled_backwards(check: Check, table_id: int) -> Iterator[tuple[str | None, AnyRecord]]:
    """The banker of each live round that was settled, also if it was voided later, and the record that settled it."""
    live = Round.objects.filter(table=table_id, source="live").order_by("-number").values_list("number", "id")
    found = live.first()
    while found:
        records = check.read(Record.objects.filter(subject=found[1], kind=RecordKind.ROUND))
        told = [(each, each.data) for each in records if isinstance(each.data, RoundData)]
        opening = told[0][1].opening if told else None
        closing = next(((each, data.outcome) for each, data in told if data.outcome), None)
        if opening and closing and closing[1].status == "settled":
            yield opening.banker.player if opening.banker else None, closing[0]
        found = live.filter(number__lt=found[0]).first()
