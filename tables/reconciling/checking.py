"""One check in progress: it reads records, looks up what they name, and gathers the faults."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from functools import cache
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import Model, QuerySet

from tables.actors import Role
from tables.journal.kinds import RecordKind
from tables.journal.payloads.shifts import ShiftOpened, ShiftSignedOff
from tables.journal.payloads.timed import Timed
from tables.journal.records import HOUSE, AnyRecord, Envelope, read_record, table_code
from tables.models import Record, Table
from tables.models.journal import HOUSE_JOURNAL
from tables.reconciling.comparing import compare, difference, fault_of
from tables.reconciling.faults import Fault
from tables.reconciling.stored import Row, fetch, selected
from tables.values.names import RuleSetName

RECORD_COLUMNS = ("journal", "number", "kind", "time", "shift", "subject", "device", "body")
_GAPS_NAMED = 20
_TABLE_ID = "SELECT id FROM tables_table WHERE code = %(code)s"
_RULESET_ID = "SELECT id FROM tables_ruleset WHERE code = %(code)s AND version = %(version)s"


class ShiftDay(NamedTuple):
    """A shift's gaming day, and the number of the record that signed it off."""

    gaming_day: date | None
    signed_off_at: int | None


class Check:
    """Use it inside one snapshot, or what is being written will seem to disagree.

    A record names a table or a rule set by its code. The id is looked up in their rows, which the check of the
    set-up holds against the house's journal.
    """

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._table_ids: dict[str, int] = {}
        self.journal_id = cache(self._journal_id)
        self.ruleset_id = cache(_ruleset_id)
        self.shift_day = cache(self._shift_day)

    def look_up_all_tables(self) -> None:
        """For a check of the whole house, which would otherwise ask for each table's id in turn."""
        self._table_ids = dict(Table.objects.values_list("code", "id"))

    def compare(self, model: type[Model], expected: Iterable[Row], found: Iterable[Row]) -> None:
        self.faults += compare(model, expected, found)

    def take_faults(self) -> list[Fault]:
        """Each once: a record may have been read for several reasons."""
        faults, self.faults = self.faults, []
        return list(dict.fromkeys(faults)) if faults else faults

    def read(self, records: QuerySet[Record]) -> list[AnyRecord]:
        """Those that can be read, in each journal's order."""
        read = []
        # Sorted here: told to sort, the database might walk a whole journal rather than use a narrow index.
        for row in sorted(selected(records.values_list(*RECORD_COLUMNS)), key=lambda row: row[:2]):
            try:
                read.append(read_record(row[-1]))
            except msgspec.DecodeError:
                self.unreadable(row)
            else:
                self.hold_columns(row, read[-1])
        return read

    def unreadable(self, row: tuple[Any, ...]) -> None:
        self.faults.append(fault_of(Record, dict(zip(RECORD_COLUMNS, row, strict=True)), "cannot be read."))

    def hold_columns(self, row: tuple[Any, ...], record: Envelope[Any]) -> None:
        """The columns that help to find a record must say what its bytes do."""
        journal, by = self.journal_id(record.journal), record.by
        told = (
            row[0] if journal is None else journal,
            *(record.number, record.kind, record.time, record.shift, record.subject),
            by.id if by.role == Role.DEVICE else None,
        )
        if told != row[:-1]:
            expected, kept = (dict(zip(RECORD_COLUMNS, each, strict=False)) for each in (told, row))
            self.faults += difference(Record, expected, kept)

    def hold_numbers(self, journal: int, first: int, last: int) -> None:
        """A journal has no gaps."""
        there = Record.objects.filter(journal=journal, number__range=(first, last))
        if there.count() <= last - first:
            for number in islice(_missing(first, last, there.values_list("number", flat=True)), _GAPS_NAMED):
                self.faults.append(fault_of(Record, {"journal": journal, "number": number}, "is gone."))

    def _journal_id(self, name: str) -> int | None:
        if name == HOUSE:
            return HOUSE_JOURNAL
        code = table_code(name)
        return self._table_ids.get(code) or _id_from(_TABLE_ID, code=code)

    def _shift_day(self, shift_id: UUID) -> ShiftDay:
        kinds = (RecordKind.SHIFT_OPENED, RecordKind.SHIFT_SIGNED_OFF)
        records = Check().read(Record.objects.filter(shift=shift_id, kind__in=kinds))
        return ShiftDay(
            next((each.data.gaming_day for each in records if isinstance(each.data, ShiftOpened)), None),
            next((each.number for each in records if isinstance(each.data, ShiftSignedOff)), None),
        )


def known(**columns: object) -> Row:
    """Without those whose look-up found nothing: the row that they point to has a fault of its own."""
    return {name: value for name, value in columns.items() if value is not None}


def when(record: AnyRecord) -> datetime:
    """When it happened: as the sender dated it, or else when it came."""
    at = record.data.at if isinstance(record.data, Timed) else None
    return at.astimezone(UTC) if at else record.time


def _missing(first: int, last: int, numbers: Iterable[int]) -> Iterator[int]:
    there = set(numbers)
    return (number for number in range(first, last + 1) if number not in there)


def _ruleset_id(name: RuleSetName) -> int | None:
    return _id_from(_RULESET_ID, code=name.code, version=name.version)


def _id_from(statement: str, **params: object) -> int | None:
    return next((id_ for (id_,) in fetch(statement, params)), None)
