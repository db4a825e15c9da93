"""The counters in the tables' rows, read back from the end of each journal. All tables are asked about at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import BigIntegerField, OuterRef, QuerySet, Subquery

from ledger import sql
from tables.journal.kinds import RecordKind
from tables.journal.payloads.play import RoundData
from tables.journal.records import AnyRecord
from tables.models import Record, Round, Shift, Table
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row
from tables.values.players import same_player

_LIVE_ROUND_BEFORE = """
SELECT asked.table_id, round.number, round.id
FROM unnest(%(tables)s::bigint[], %(numbers)s::bigint[]) asked(table_id, number), LATERAL (
    SELECT number, id FROM tables_round
    WHERE table_id = asked.table_id AND source = 'live' AND number < asked.number ORDER BY number DESC LIMIT 1
) round
"""


@dataclass
class _Bank:
    """Who banked a table's last settled round, and how many in a row. It is given the rounds from the last back."""

    table_id: int
    banker: str | None = None
    run: int = 0
    # The banker of the round after, and the format of its record.
    later: tuple[str, int] | None = None

    def take(self, records: Iterable[AnyRecord]) -> bool:
        """One round's records. Gives whether the run may go further back. A later void changes nothing."""
        told = [(each, each.data) for each in records if isinstance(each.data, RoundData)]
        opening = told[0][1].opening if told else None
        closing = next(((each, data.outcome) for each, data in told if data.outcome), None)
        if not (opening and closing and closing[1].status == "settled"):
            return True
        player, record = opening.banker and opening.banker.player, closing[0]
        if not player or not self._goes_on(player, record):
            return False
        self.banker, self.run, self.later = self.banker or player, self.run + 1, (player, record.format)
        return True

    def _goes_on(self, player: str, record: AnyRecord) -> bool:
        """A closer that does not roll ends a run, and release 1 told players apart by their exact names."""
        later = self.later
        same = later is None or (player == later[0] if later[1] == 1 else same_player(player, later[0]))
        ended = Shift.objects.filter(table=self.table_id, id__gt=record.shift, rolled_from=None)
        return same and not ended.exists()


def highest(rows: QuerySet[Any]) -> int:
    return _numbers_backwards(rows).first() or 0


def table_counters(check: Check) -> dict[str, Row]:
    """By the table's code."""
    records = Record.objects.filter(journal=OuterRef("id"))
    numbered: dict[str, QuerySet[Any]] = {
        "journal_length": records,
        "closed_at_record": records.filter(kind__in=(RecordKind.SHOE_CLOSED, RecordKind.SHIFT_CLOSED)),
        # Each round is held against the journal with its own day.
        "rounds_dealt": Round.objects.filter(table=OuterRef("id")),
    }
    highests = (Subquery(_numbers_backwards(rows)[:1]) for rows in numbered.values())
    last_time = Subquery(records.order_by("-number").values("time")[:1])
    banks = _banks(check)
    counters: dict[str, Row] = {}
    for code, id_, written_at, *numbers in Table.objects.values_list("code", "id", last_time, *highests):
        bank = banks.get(id_)
        counters[code] = {
            "id": id_,
            "written_at": written_at,
            **{name: number or 0 for name, number in zip(numbered, numbers, strict=True)},
            # The run means nothing without a banker.
            **({"banker": bank.banker, "banker_run": bank.run} if bank and bank.banker else {"banker": None}),
        }
    return counters


def _numbers_backwards(rows: QuerySet[Any]) -> QuerySet[Any, int]:
    return rows.order_by("-number").values_list("number", flat=True)


def _banks(check: Check) -> dict[int, _Bank]:
    """Of the open tables, by id. Each step goes one round back at every table whose run has not ended."""
    open_tables = Shift.objects.filter(status=Shift.Status.OPEN).values_list("table", flat=True)
    banks = {id_: _Bank(id_) for id_ in open_tables}
    reached = dict.fromkeys(banks, BigIntegerField.MAX_BIGINT)
    while reached:
        rounds = _rounds_before(check, reached)
        reached = {table: number for table, number, records in rounds if banks[table].take(records)}
    return banks


def _rounds_before(check: Check, numbers: Mapping[int, int]) -> Iterator[tuple[int, int, list[AnyRecord]]]:
    """For each table's id, the number and the records of its last live round before that number."""
    rounds = sql.execute(_LIVE_ROUND_BEFORE, {"tables": list(numbers), "numbers": list(numbers.values())})
    records = defaultdict(list)
    for each in check.read(
        Record.objects.filter(subject__in=[id_ for *_, id_ in rounds], kind=RecordKind.ROUND)
    ):
        records[each.subject].append(each)
    return ((table, number, records[id_]) for table, number, id_ in rounds)
