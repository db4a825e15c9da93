"""The `importsheet` command: enter a sheet of hands into a shift."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from casino.audit.management.options import read_as
from casino.audit.management.printouts import ignored_columns
from casino.audit.management.sheet_options import add_reading_options
from casino.audit.sheets.importing import ImportOptions, import_sheet
from casino.audit.sheets.uploads import BadUpload, SheetFile, SheetResult
from casino.staff.models import Account
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Invalid, Refused
from tables.models import Shift
from tables.values import codec
from tables.values.money import format_amount
from tables.values.text import printable


class Command(BaseCommand):
    help = "Enter a sheet of hands into a shift, and post them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, TSV, xlsx, xls or ods file")
        parser.add_argument("--shift", required=True, type=read_as(UUID), metavar="ID", help="the shift's id")
        parser.add_argument(
            "--as", required=True, dest="name", metavar="NAME", help="the pit account to enter it as"
        )
        parser.add_argument("--dry-run", action="store_true", help="say what would happen, and post nothing")
        add_reading_options(parser)

    def handle(self, *, file: Path, shift: UUID, name: str, dry_run: bool, **given: Any) -> None:
        try:
            options = ImportOptions(dry_run=dry_run, dates=given["dates"], payouts=given["payouts"])
            upload = import_sheet(_shift(shift), _read(file), options, by=_actor(name))
        except BadUpload as error:
            self._name_unused(error.ignored_columns)
            rows = "\n".join(printable(str(row)) for row in error.rows)
            raise CommandError(f"Nothing was imported.\n{rows}", returncode=2) from None
        except Refused as error:
            raise CommandError(printable(error.detail), returncode=2) from None
        result = codec.decode(upload.result, SheetResult)
        for each in result.findings:
            self.stdout.write(printable(f"Round {each.round} (row {each.row}), {each.code}: {each.detail}"))
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} {result.rounds} rounds into {upload.table}: "
            f"due {format_amount(result.due)}, paid {format_amount(result.paid)}. "
            f"{len(result.skipped)} were on record already."
        )
        self._name_unused(result.ignored_columns)
        if result.suggestion:
            self.stdout.write(result.suggestion)

    def _name_unused(self, columns: list[str]) -> None:
        if columns:
            self.stdout.write(f"Ignored {ignored_columns(columns)}")


def _actor(name: str) -> Actor:
    account = Account.objects.filter(name__iexact=printable(name), is_active=True).first()
    if account is None:
        raise Invalid(f"There is no active account {name}.")
    Right.RUN_SHIFTS.demand(account.as_actor())
    return account.as_actor()


def _shift(id_: UUID) -> Shift:
    if shift := Shift.objects.filter(id=id_).first():
        return shift
    raise Invalid("There is no such shift. GET /api/v1/shifts lists them.")


def _read(path: Path) -> SheetFile:
    try:
        with path.open("rb") as file:
            content = file.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
    except OSError as error:
        raise Invalid(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise Invalid("A sheet to import may be 4 MiB at most. Split it.")
    return SheetFile(path.name, content)
