"""Import a sheet of tables, staff or patrons, all or nothing, or say what importing it would do."""

import io
from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from casino.audit.models import MoveIn
from casino.audit.sheets.uploads import BadUpload, SheetFile
from casino.moving_in.floor import Tables
from casino.moving_in.intake import Intake, MovedRow, MoveInOptions, MoveInResult, shown
from casino.moving_in.patrons import PatronOptions, Patrons
from casino.moving_in.staff import Staff, StaffOptions, passwords_of
from ledger.ids import new_id
from tables.actors import Actor
from tables.errors import Invalid
from tables.journal.locked_house import locked_house, the_house
from tables.models import Record
from tables.models.journal import HOUSE_JOURNAL
from tables.sheets.hands import Unreadable
from tables.sheets.lists import ListSheet, read_list
from tables.values import codec


def import_tables(file: SheetFile, options: MoveInOptions, *, by: Actor) -> MoveIn:
    return _move_in(Tables, Tables, file, options, by)


def import_staff(file: SheetFile, options: StaffOptions, *, by: Actor, seed: bytes) -> MoveIn:
    """The passwords are made from the seed, which nobody must be able to guess."""
    return _move_in(Staff, partial(Staff, options=options, seed=seed), file, options, by)


def import_patrons(file: SheetFile, options: PatronOptions, *, by: Actor) -> MoveIn:
    return _move_in(Patrons, partial(Patrons, options=options), file, options, by)


def show_passwords(move: MoveIn, seed: bytes) -> None:
    """Work an import's passwords out again for a repeat, since they are not stored."""
    move.passwords = passwords_of(move, seed)


def _move_in(
    kind: type[Intake],
    begin: Callable[[ListSheet, UUID, Actor], Intake],
    file: SheetFile,
    options: MoveInOptions,
    by: Actor,
) -> MoveIn:
    try:
        sheet = read_list(io.BytesIO(file.content), kind.LIST)
    except Unreadable as error:
        raise Invalid(str(error)) from None
    intake = begin(sheet, new_id(), by)
    journal_length = the_house().journal_length
    _match(intake)
    with transaction.atomic():
        if options.dry_run:
            for entry in intake.entries:
                entry.result.read_as = {column: shown(value) for column, value in entry.given.items()}
        elif any(entry.result.outcome != "already_there" for entry in intake.entries):
            intake.prepare()
            _store(intake, journal_length)
        rows = [entry.result for entry in intake.entries]
        added = sum(entry.is_new for entry in intake.entries)
        result = MoveInResult(added, len(rows) - added, rows, list(sheet.ignored.values()), sheet.skipped)
        move = MoveIn(id=intake.id, kind=kind.LIST.things, at=timezone.now(), by=by.name)
        move.is_dry_run, move.passwords = options.dry_run, intake.passwords
        if not options.dry_run:
            # Even a heading can name a person.
            numbered = [f"column {number}" for number in sheet.ignored]
            move.result = _as_json(replace(result, ignored_columns=numbered) if kind.PERSONAL else result)
            move.save(force_insert=True)
    move.result = _as_json(result)
    return move


def _match(intake: Intake) -> None:
    for entry in intake.entries:
        entry.result = MovedRow(entry.line.number, "added", None)
    intake.match()
    if bad := [each for line in intake.sheet.lines for each in line.bad]:
        raise BadUpload(bad, list(intake.sheet.ignored.values()))


def _store(intake: Intake, matched_at: int) -> None:
    """The rows were matched without the lock, when the house's journal had this length."""
    with locked_house():
        since = Record.objects.filter(journal=HOUSE_JOURNAL, number__gt=matched_at)
        if since.filter(kind__in=intake.CHANGED_BY).exists():
            _match(intake)
        intake.store()


def _as_json(result: MoveInResult) -> str:
    return codec.encode(result).decode()
