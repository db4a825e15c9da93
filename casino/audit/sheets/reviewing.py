"""Check a sheet of hands against the rules and the recorded rounds, without posting anything."""

from typing import Annotated

from msgspec import Meta

from casino.audit.models import Upload
from casino.audit.sheets.uploads import (
    MAX_REVIEW_ROWS,
    Dates,
    SheetDifference,
    SheetFile,
    SheetResult,
    keep,
    listed,
    read_upload,
)
from tables import rulesets
from tables.actors import Actor
from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.errors import BadSheet, Invalid
from tables.forms import Code, Form
from tables.models import Round, Table
from tables.rounds.importing import is_number
from tables.rounds.reading import histories
from tables.sheets.checking import CheckedRound, Checker, Terms
from tables.sheets.comparing import differences
from tables.sheets.hands import BadRow, SheetRound
from tables.values.money import Amount, format_amount


class ReviewOptions(Form):
    table: Annotated[Code | None, Meta(description="The table of rows that name none.")] = None
    ruleset: Annotated[Code | None, Meta(description="The rules of rounds that are not on record.")] = None
    preset: Annotated[Code | None, Meta(description="The same, as a preset.")] = None
    dates: Dates = None


def review_sheet(file: SheetFile, options: ReviewOptions, *, by: Actor) -> Upload:
    read = read_upload(file, options.dates, MAX_REVIEW_ROWS)
    review = _Review(options, [each for each in read if isinstance(each, SheetRound)])
    checker = Checker(review.terms_of)
    result = SheetResult(rounds=0, due=Amount(), paid=Amount(), findings=[])
    bad = []
    for each in read:
        checked = each if isinstance(each, BadRow) else checker.check(each)
        if isinstance(checked, BadRow):
            bad.append(checked)
            continue
        result.findings += listed(checked.sheet, checked.findings)
        result.compared += review.closed_record(checked.sheet) is not None
        result.differences += review.compare(checked)
    if bad:
        raise BadSheet(bad)
    result.rounds, result.due, result.paid = checker.rounds, Amount(checker.due), Amount(checker.paid)
    return keep("review", file, result, by, table=options.table)


class _Review:
    """Finds the recorded round that a sheet's round names: the table's round of that number."""

    def __init__(self, options: ReviewOptions, sheets: list[SheetRound]) -> None:
        self.options, self.chosen = options, _chosen_rules(options)
        self.tables = {table.code.casefold(): table for table in Table.objects.all()}
        if options.table and options.table.casefold() not in self.tables:
            raise Invalid(f"There is no table {options.table}.", pointer="/table")
        numbers: dict[Table, list[int]] = {}
        for sheet in sheets:
            if (table := self._table_of(sheet)) and is_number(sheet.name):
                numbers.setdefault(table, []).append(int(sheet.name))
        self.records = {
            (table.id, each.number): each
            for table, named in numbers.items()
            for each in table.rounds.filter(number__in=named).select_related("ruleset")
        }
        self.openings = {
            id_: history.opening for id_, history in histories(each.id for each in self.records.values())
        }
        self.current = {
            table: rulesets.newest(table.ruleset) for table in set(map(self._table_of, sheets)) if table
        }

    def _table_of(self, sheet: SheetRound) -> Table | None:
        return self.tables.get((sheet.table or self.options.table or "").casefold())

    def _record(self, sheet: SheetRound) -> Round | None:
        table = self._table_of(sheet)
        return self.records.get((table.id, int(sheet.name))) if table and is_number(sheet.name) else None

    def closed_record(self, sheet: SheetRound) -> Round | None:
        record = self._record(sheet)
        return record if record and record.status != Round.Status.IN_PLAY else None

    def terms_of(self, sheet: SheetRound) -> Terms:
        if record := self._record(sheet):
            opening = self.openings[record.id]
            return Terms(record.ruleset.rules, min_bet=opening.min_bet, max_bet=opening.max_bet)
        table = self._table_of(sheet)
        ruleset = self.current[table] if table else None
        return Terms(self.chosen or sheet.rules or (ruleset.rules if ruleset else PRESETS["shoe"]))

    def compare(self, checked: CheckedRound) -> list[SheetDifference]:
        sheet = checked.sheet
        if not (sheet.table or self.options.table):
            return []
        record = self.closed_record(sheet)
        if record is None:
            # Comparing a round in play would let an auditor guess at its hole card.
            stands = "in play" if self._record(sheet) else None
            return [SheetDifference(sheet.name, None, sheet.row, None, "round", sheet.name, stands)]
        found = [SheetDifference(sheet.name, record.id, *each) for each in differences(sheet, record.view)]
        recorded, rows = (
            {seat.seat: seat.due for seat in record.view.seats},
            {row.seat: row.row for row in sheet.seats},
        )
        for seat in checked.view.seats:
            if (due := recorded.get(seat.seat, seat.due)) != seat.due:
                dues = format_amount(seat.due or 0), format_amount(due or 0)
                found.append(SheetDifference(sheet.name, record.id, rows[seat.seat], seat.seat, "due", *dues))
        return found


def _chosen_rules(options: ReviewOptions) -> Rules | None:
    if options.ruleset:
        if options.preset:
            raise Invalid("Name a rule set or a preset, not both.", pointer="/preset")
        if ruleset := rulesets.newest(options.ruleset):
            return ruleset.rules
        raise Invalid(f"There is no rule set {options.ruleset}.", pointer="/ruleset")
    try:
        return resolve(options.preset, {}) if options.preset else None
    except InvalidRules as error:
        raise Invalid(str(error), pointer="/preset") from None
