"""The import of tables. A table is known by its code, in any letter case."""

import re
from collections import defaultdict
from functools import partial
from typing import Any
from uuid import UUID

from casino.moving_in.cells import ACTIVE, one_of, read_active
from casino.moving_in.intake import Entry, Intake
from tables import floor
from tables.actors import Actor
from tables.errors import Invalid
from tables.forms import Code
from tables.journal.kinds import RecordKind
from tables.models import RuleSet, Table
from tables.sheets.amounts import read_amount
from tables.sheets.grids import quoted
from tables.sheets.headings import key_of
from tables.sheets.list_header import ListOf, with_numbers
from tables.sheets.lists import Line, ListSheet
from tables.sheets.notation import NOTHING
from tables.sheets.numbered import read_code
from tables.values.money import Amount, Stake, Sum
from tables.values.parsing import read_value

_NO_LIMIT = NOTHING | {"no limit", "unlimited", "no max"}
_DECISIONS = dict.fromkeys(("keyed", "manual"), "keyed") | {"inferred": "inferred"}
_NUMBER = re.compile(r"\d{1,9}(?:[.,]\d{1,9})?", re.ASCII)
_NUMBERS = {"seats": floor.Seats, "rounds_per_hour": floor.RoundsPerHour, "round_pause": floor.RoundPause}


def _limit(*words: str) -> tuple[str, ...]:
    forms = ("{} bet", "{}", "table {}", "bet {}", "{} wager", "{} stake", "{} limit", "{} bet amount")
    return tuple(form.format(word) for form in forms for word in words)


def _side_limit(*words: str) -> tuple[str, ...]:
    forms = ("side {} bet", "side {}", "side bet {}", "{} side bet", "{} side")
    return tuple(form.format(word) for form in forms for word in words)


class Tables(Intake):
    LIST = ListOf(
        "tables",
        {
            "code": ("table code", *with_numbers("table"), "table", "table name", "name"),
            "ruleset": ("rules", "rule set code", "rule set name", "game", "game type", "variant"),
            "seats": (
                "spots",
                "boxes",
                "positions",
                "places",
                "number of seats",
                "no of seats",
                "seat count",
            ),
            "min_bet": _limit("min", "minimum"),
            "max_bet": _limit("max", "maximum"),
            "side_min_bet": _side_limit("min", "minimum"),
            "side_max_bet": _side_limit("max", "maximum"),
            "rounds_per_hour": ("rounds an hour", "rounds/hour", "rounds/hr", "hands per hour", "pace"),
            "decisions": (),
            "round_pause": ("pause", "pause between rounds"),
            "active": ACTIVE,
        },
        needs=(("code",), ("ruleset",)),
        max_rows=1000,
    )
    CHANGED_BY = (RecordKind.TABLE_ADDED, RecordKind.TABLE_CHANGED)
    TEMPLATE = ("code", "ruleset", "seats", *floor.LIMITS, "rounds_per_hour", "decisions", "round_pause")

    def __init__(self, sheet: ListSheet, id_: UUID, by: Actor) -> None:
        super().__init__(sheet, id_, by)
        self._mark = sheet.decimal_mark(*floor.LIMITS)
        self._rulesets: dict[str, list[str]] = defaultdict(list)
        for code in RuleSet.objects.filter(version=1).order_by("code").values_list("code", flat=True):
            self._rulesets[key_of(code)].append(code)
        self.entries = [self._entry(line) for line in sheet.lines]

    def match(self) -> None:
        on_file = {table.code.upper(): table for table in Table.objects.all()}
        seen: dict[str, int] = {}
        for entry in self.entries:
            code = entry.given.get("code", "")
            if code and not entry.is_first(seen, code.upper(), "code", "Give each table one row."):
                continue
            if table := on_file.get(code.upper()):
                advice = "Mend the row, or change the table under Tables."
                entry.found(table.code, _as_stored(table), f"Table {table.code}", advice)
                continue
            entry.result.subject = code
            if entry.given.get("active") is False:
                entry.line.refuse("active", "Only tables in use are imported. Take this row out.")
            for fault in floor.faults_of(Table(**{"min_bet": 0} | _settings(entry))):
                entry.refuse(fault)

    def store(self) -> None:
        forms = [floor.NewTable(**_settings(entry)) for entry in self.entries if entry.is_new]
        floor.add_tables(forms, by=self.by)

    def _entry(self, line: Line) -> Entry:
        values: dict[str, object] = {
            "code": line.read("code", _read_code),
            "ruleset": line.read("ruleset", self._read_ruleset),
            "decisions": line.read(
                "decisions", lambda text: one_of(_DECISIONS, text, "a way to get decisions")
            ),
            "active": line.read("active", read_active, empty=()),
        }
        for column in floor.LIMITS:
            read = partial(read_amount, kind=Stake if "max" in column else Sum, mark=self._mark)
            values[column] = line.read(column, read, empty=_NO_LIMIT)
        for column, kind in _NUMBERS.items():
            values[column] = line.read(column, partial(_read_number, kind=kind))
        for column, what in (("code", "code, such as BJ01"), ("ruleset", "rule set")):
            if values[column] is None:
                line.refuse(column, f"Write the table's {what}.")
        return Entry(line, {column: values[column] for column in self.LIST.headings})

    def _read_ruleset(self, text: str) -> Code:
        alike = self._rulesets.get(key_of(read_code(text)), [])
        if text in alike or len(alike) == 1:
            return Code(text if text in alike else alike[0])
        if alike:
            raise ValueError(f"{quoted(text)} may be {' or '.join(alike)}. Write it exactly.")
        codes = [code for each in self._rulesets.values() for code in each]
        known = f"write one of: {', '.join(codes[:20])}" if codes else "import again"
        raise ValueError(
            f"There is no rule set {quoted(text)}. Add it under Rules, {'or' if codes else 'and'} {known}."
        )


def _read_code(text: str) -> Code:
    """Spaces inside a code are ignored, as in searches."""
    return Code.parse(read_code(text).replace("\xa0", "").replace(" ", ""))


def _read_number(text: str, kind: Any) -> object:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{quoted(text)} is not a number. Write it in digits.")
    try:
        return read_value(float(text.replace(",", ".")), kind)
    except Invalid as error:
        raise ValueError(error.detail) from None


def _settings(entry: Entry) -> dict[str, Any]:
    return {column: value for column, value in entry.given.items() if column != "active"}


def _as_stored(table: Table) -> dict[str, object]:
    plain = {name: getattr(table, name) for name in ("ruleset", "decisions", *_NUMBERS)}
    return (
        plain
        | {name: Amount.of(getattr(table, name)) for name in floor.LIMITS}
        | {"active": not table.retired}
    )
