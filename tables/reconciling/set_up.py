"""The house's settings, rule sets, tables and limits, as the house's journal set them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import time
from typing import Any

import msgspec
from django.db.models import OuterRef, Subquery
from msgspec.structs import asdict

from tables.blackjack.rules import Rules
from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import RuleSetPublished, SettingsChanged, TableSetUp
from tables.journal.records import AnyRecord, journal_name
from tables.models import House, Limits, Marker, Record, RuleSet, Slip, Table
from tables.models.journal import HOUSE_JOURNAL
from tables.reconciling.checking import Check, known
from tables.reconciling.counters import highest, table_counters
from tables.reconciling.days import Span
from tables.reconciling.stored import Row, stored
from tables.values import codec


def house_records(check: Check, *kinds: RecordKind) -> list[AnyRecord]:
    return check.read(Record.objects.filter(journal=HOUSE_JOURNAL, kind__in=kinds))


def check_set_up(check: Check, span: Span, written: Sequence[AnyRecord]) -> list[str]:
    """All that is in force now, and the limits that were set in this time. Gives the codes of the tables."""
    check.look_up_all_tables()
    _check_house(check)
    _check_rulesets(check)
    # Limits change too often to read them all. Each table's latest row points to the record in force.
    latest = Limits.objects.filter(table=OuterRef("id")).order_by("-since").values("since")[:1]
    times: set[Any] = {
        *Table.objects.values_list(Subquery(latest), flat=True),
        *Limits.objects.filter(since__range=span).values_list("since", flat=True),
    }
    pointed_to = check.read(Record.objects.filter(journal=HOUSE_JOURNAL, time__in=times))
    records = {
        each.number: each for each in (*house_records(check, RecordKind.TABLE_ADDED), *written, *pointed_to)
    }
    changes = [(each, each.data) for _, each in sorted(records.items()) if isinstance(each.data, TableSetUp)]

    limits = [
        known(table_id=check.journal_id(journal_name(data.table)))
        | {"since": each.time, "set_by": each.by.name, **_set_up(data)}
        for each, data in changes
    ]
    times.update(each.time for each, _ in changes)
    check.compare(Limits, limits, stored(Limits.objects.filter(since__in=times)))

    in_force = {data.table: data for _, data in changes}
    counters = table_counters(check)
    expected = [{"code": code, **_set_up(data), **counters.get(code, {})} for code, data in in_force.items()]
    check.compare(Table, expected, stored(Table.objects.all()))
    return list(in_force)


def _set_up(data: TableSetUp) -> Row:
    return {name: value for name, value in asdict(data).items() if name != "table"}


def _check_house(check: Check) -> None:
    settings = [
        each.data
        for each in house_records(check, RecordKind.SETTINGS)
        if isinstance(each.data, SettingsChanged)
    ]
    row: Row = {
        "id": 1,
        "journal_length": highest(Record.objects.filter(journal=HOUSE_JOURNAL)),
        # Each slip and marker is held against the journal with its own day.
        "slips_issued": highest(Slip.objects.all()),
        "markers_issued": highest(Marker.objects.all()),
    }
    if settings:
        row |= asdict(settings[-1]) | {"day_starts_at": time.fromisoformat(settings[-1].day_starts_at)}
        row["account_numbers"] = asdict(settings[-1].account_numbers)
    check.compare(House, [row] if settings else [], stored(House.objects.all()))


def _check_rulesets(check: Check) -> None:
    expected = [
        {
            "code": data.ruleset.code,
            "version": data.ruleset.version,
            "preset": data.preset,
            "created_by": each.by.name,
            "created_at": each.time,
            "rules_json": codec.encode(data.rules).decode(),
        }
        for each in house_records(check, RecordKind.RULESET)
        if isinstance(data := each.data, RuleSetPublished)
    ]
    found = stored(RuleSet.objects.all())
    for row in found:
        with suppress(msgspec.DecodeError):  # An earlier release wrote the same rules with fewer settings.
            row["rules_json"] = codec.encode(codec.decode(row["rules_json"], Rules)).decode()
    check.compare(RuleSet, expected, found)
