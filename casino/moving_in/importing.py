"""Import a sheet of tables, staff or patrons, all or nothing, or say what importing it would do."""

import io
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from uuid import UUID

from django.utils import timezone
from msgspec.structs import replace

from casino.audit.models import MoveIn
from casino.audit.sheets.uploads import BadUpload, SheetFile
from casino.moving_in.floor import Tables
from casino.moving_in.intake import Intake, MoveInOptions, MoveInResult, shown
from casino.moving_in.patrons import PatronOptions, Patrons
from casino.moving_in.staff import Staff, StaffOptions, passwords_of
from ledger.ids import new_id
from tables.actors import Actor
from tables.errors import Invalid
from tables.journal.locked_house import locked_house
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
    """For a repeat, which has only what was stored."""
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
    intake, ignored = begin(sheet, new_id(), by), list(sheet.ignored.values())
    only_looking = options.dry_run or any(line.bad for line in sheet.lines)
    with nullcontext() if only_looking else locked_house():
        intake.match()
        if bad := [each for line in sheet.lines for each in line.bad]:
            raise BadUpload(bad, ignored)
        if options.dry_run:
            for entry in intake.entries:
                entry.result.read_as = {column: shown(value) for column, value in entry.given.items()}
        else:
            intake.store()
        rows = [entry.result for entry in intake.entries]
        added = sum(entry.is_new for entry in intake.entries)
        result = MoveInResult(added, len(rows) - added, rows, ignored, sheet.skipped)
        move = MoveIn(id=intake.id, kind=kind.LIST.things, at=timezone.now(), by=by.name)
        move.is_dry_run, move.passwords = options.dry_run, intake.passwords
        if not options.dry_run:
            # Even a heading can name a person.
            numbered = [f"column {number}" for number in sheet.ignored]
            move.result = _as_json(replace(result, ignored_columns=numbered) if kind.PERSONAL else result)
            move.save(force_insert=True)
    move.result = _as_json(result)
    return move


def _as_json(result: MoveInResult) -> str:
    return codec.encode(result).decode()
