"""Check a sheet of hands against the rules and the recorded rounds, without posting anything."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from casino.audit.models import Upload
from casino.audit.reports.guesses import guesses_of
from casino.audit.sheets.guesses import marked_by_the_record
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
from tables.blackjack.paid import wager_key
from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.blackjack.views import WagerView
from tables.errors import Invalid
from tables.forms import Code
from tables.models import Round
from tables.sheets.checking import CheckedRound, Checker, Terms
from tables.sheets.comparing import Difference, differences
from tables.sheets.completing import completed, seated, with_extra_cards_apart
from tables.sheets.hands import BadRow, Layout, SheetRound, WagerRow
from tables.sheets.playing import terms_under
from tables.sheets.same_riders import paired
from tables.values.money import Amount, format_amount
from tables.values.text import MAX_SEATS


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
    result.guessed, result.excused = checker.guessed, checker.excused
    result.note_reading(layout, options.payouts, checker.payouts)
    if bad:
        result.partial = True
        raise BadUpload(bad, layout.ignored, result if result.rounds else None)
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
        self.current = {table: rulesets.for_table(table) for table in tables if table}
        self.checker = Checker(self._terms_of)
        self.result = SheetResult(rounds=0, due=Amount(), paid=Amount(), findings=[])

    def add(self, sheet: SheetRound) -> BadRow | None:
        record = self.records.of(sheet)
        # Comparing a round in play would let an auditor guess at its hole card.
        if record and record.status != Round.Status.IN_PLAY:
            sheet = with_extra_cards_apart(seated(sheet, record.view, self.columns), record.view)
            checked = self._check_against(record, marked_by_the_record(sheet, record, self.columns))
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
            terms = terms_under(record.ruleset.rules, self.records.openings[record.id])
            return terms._replace(
                seats=MAX_SEATS
            )  # A seat that the table lacks is a difference, and no bad row.
        table = self.records.table_of(sheet)
        ruleset = self.current[table] if table else None
        return Terms(self.chosen or sheet.rules or (ruleset.rules if ruleset else PRESETS["shoe"]))

    def _check_against(self, record: Round, sheet: SheetRound) -> CheckedRound | BadRow:
        facts, result = self.records.facts(record), self.result
        checked = self.checker.check(completed(sheet, facts, self.columns))
        if isinstance(checked, BadRow):  # perhaps only with what the record added
            checked = self.checker.check(sheet)
        if isinstance(checked, BadRow):
            return checked
        found = [
            *self.records.shoe_differences(sheet, record),
            *differences(_as_paid(sheet, checked), facts, self.columns),
            *_other_dues(checked, record),
        ]
        guesses = guesses_of(record.confidence, assumed=record.assumed)
        result.compared += 1
        result.not_seen += sum(
            written.paid is not None and recorded.paid is None
            for written, _, recorded in _on_both(checked, record)
        )
        result.differences += [
            SheetDifference(sheet.name, record.id, *each, guesses=guesses) for each in found
        ]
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


def _as_paid(written: SheetRound, checked: CheckedRound) -> SheetRound:
    """The sheet as written, but with its riders as they were completed, and with gross payouts net of the
    wagers that only the record has too."""
    paid = {wager.key: wager.paid for wager in checked.view.wagers}
    rows = [
        replace(
            row,
            paid=paid[row.seat],
            riders=[
                replace(each, paid=paid[wager_key(row.seat, n)]) for n, each in enumerate(whole.riders, 1)
            ],
        )
        for row, whole in zip(written.seats, checked.sheet.seats, strict=True)
    ]
    return replace(written, seats=rows)


def _on_both(checked: CheckedRound, record: Round) -> Iterator[tuple[WagerRow, WagerView, WagerView]]:
    """Each wager that sheet and record both have: as written, as that plays, and as recorded."""
    recorded = {seat.seat: seat for seat in record.view.seats}
    rows = {row.seat: row for row in checked.sheet.seats}
    for played in checked.view.seats:
        if seat := recorded.get(played.seat):
            row = rows[played.seat]
            yield row, played, seat
            for written, rider in paired(row, seat):
                if written and rider:
                    yield written, played.riders[row.riders.index(written)], rider


def _other_dues(checked: CheckedRound, record: Round) -> Iterator[Difference]:
    for written, played, recorded in _on_both(checked, record):
        if played.due != recorded.due:
            dues = format_amount(played.due or 0), format_amount(recorded.due or 0)
            yield Difference(written.row, played.seat, "due", *dues, recorded.rider)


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
