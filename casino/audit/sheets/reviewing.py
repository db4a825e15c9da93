"""Check a sheet of hands against the rules and the recorded rounds, without posting anything."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from casino.audit.models import Upload
from casino.audit.sheets.records import Records
from casino.audit.sheets.uploads import (
    MAX_REVIEW_ROWS,
    BadUpload,
    ReadingOptions,
    SheetDifference,
    SheetFile,
    SheetReentry,
    SheetResult,
    keep,
    listed,
    read_upload,
)
from tables import rulesets
from tables.actors import Actor
from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.errors import Invalid
from tables.forms import Code
from tables.models import Round
from tables.sheets.checking import CheckedRound, Checker, Terms
from tables.sheets.comparing import Difference, differences
from tables.sheets.completing import completed, seated
from tables.sheets.hands import BadRow, Layout, SheetRound
from tables.values.money import Amount, format_amount


class ReviewOptions(ReadingOptions):
    table: Annotated[Code | None, Meta(description="The table of rows that name none.")] = None
    ruleset: Annotated[Code | None, Meta(description="The rules of rounds that are not on record.")] = None
    preset: Annotated[Code | None, Meta(description="The same, as a preset.")] = None


def review_sheet(file: SheetFile, options: ReviewOptions, *, by: Actor) -> Upload:
    """With a bad row nothing is kept, and the BadUpload has the result of the other rounds."""
    layout, read = read_upload(file, options, MAX_REVIEW_ROWS)
    sheets = [each for each in read if isinstance(each, SheetRound)]
    review = _Review(options, layout, sheets)
    bad = [each for each in read if isinstance(each, BadRow)]
    bad += filter(None, map(review.add, sheets))
    result, checker = review.result, review.checker
    result.rounds, result.due, result.paid = checker.rounds, Amount(checker.due), Amount(checker.paid)
    result.note_reading(layout, options.payouts, checker.payouts)
    if bad:
        result.partial = True
        raise BadUpload(bad, layout, result if result.rounds else None)
    return keep("review", file, result, by, table=options.table)


class _Review:
    def __init__(self, options: ReviewOptions, layout: Layout, sheets: list[SheetRound]) -> None:
        self.options, self.columns, self.chosen = options, layout.columns, _chosen_rules(options)
        # Rounds that are named only by their order in the file name no round on record.
        self.numbered = "round" in layout.columns
        self.records = Records(sheets if self.numbered else (), options.table)
        if options.table and options.table.casefold() not in self.records.tables:
            raise Invalid(f"There is no such table as {options.table}.", pointer="/table")
        tables = set(map(self.records.table_of, sheets))
        self.current = {table: rulesets.newest(table.ruleset) for table in tables if table}
        self.checker = Checker(self._terms_of)
        self.result = SheetResult(rounds=0, due=Amount(), paid=Amount(), findings=[])

    def add(self, sheet: SheetRound) -> BadRow | None:
        record = self.records.of(sheet)
        # Comparing a round in play would let an auditor guess at its hole card.
        if record and record.status != Round.Status.IN_PLAY:
            checked = self._check_against(record, seated(sheet, record.view, self.columns))
        else:
            checked = self.checker.check(sheet)
            if isinstance(checked, CheckedRound):
                self._note_not_compared(sheet, in_play=record is not None)
        if isinstance(checked, BadRow):
            return checked
        self.result.findings += listed(checked.sheet, checked.findings)
        return None

    def _terms_of(self, sheet: SheetRound) -> Terms:
        if record := self.records.of(sheet):
            opening = self.records.openings[record.id]
            return Terms(
                record.ruleset.rules,
                min_bet=opening.min_bet,
                max_bet=opening.max_bet,
                kept=opening.kept,
                side_min_bet=opening.side_min_bet,
                side_max_bet=opening.side_max_bet,
            )
        table = self.records.table_of(sheet)
        ruleset = self.current[table] if table else None
        return Terms(self.chosen or sheet.rules or (ruleset.rules if ruleset else PRESETS["shoe"]))

    def _check_against(self, record: Round, sheet: SheetRound) -> CheckedRound | BadRow:
        facts, result = self.records.facts(record), self.result
        checked = self.checker.check(
            completed(sheet, facts, self.columns, gross=self.options.payouts == "gross")
        )
        if isinstance(checked, BadRow):  # perhaps only with what the record added
            checked = self.checker.check(sheet)
        if isinstance(checked, BadRow):
            return checked
        found = [
            *self.records.shoe_differences(sheet, record),
            *differences(_as_paid(sheet, checked.sheet), facts, self.columns),
            *_other_dues(checked, record),
        ]
        result.compared += 1
        not_seen = {seat.seat for seat in record.view.seats if seat.paid is None}
        result.not_seen += sum(row.paid is not None and row.seat in not_seen for row in sheet.seats)
        result.differences += [SheetDifference(sheet.name, record.id, *each) for each in found]
        if record.number != int(sheet.name):
            result.entered_again.append(SheetReentry(sheet.name, record.number, record.id))
        return checked

    def _note_not_compared(self, sheet: SheetRound, *, in_play: bool) -> None:
        if sheet.table and not self.records.table_of(sheet):
            found = Difference(sheet.row, None, "table", sheet.table, "no such table")
        elif self.numbered and self.records.table_of(sheet):
            found = Difference(sheet.row, None, "round", sheet.name, "in play" if in_play else None)
        else:
            return
        self.result.differences.append(SheetDifference(sheet.name, None, *found))


def _as_paid(written: SheetRound, whole: SheetRound) -> SheetRound:
    """The sheet as written, but with gross payouts net of the wagers that only the record has too."""
    rows = zip(written.seats, whole.seats, strict=True)
    return replace(written, seats=[replace(row, paid=other.paid) for row, other in rows])


def _other_dues(checked: CheckedRound, record: Round) -> Iterator[Difference]:
    recorded = {seat.seat: seat.due for seat in record.view.seats}
    rows = {row.seat: row.row for row in checked.sheet.seats}
    for seat in checked.view.seats:
        if (due := recorded.get(seat.seat, seat.due)) != seat.due:
            yield Difference(
                rows[seat.seat], seat.seat, "due", format_amount(seat.due or 0), format_amount(due or 0)
            )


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
