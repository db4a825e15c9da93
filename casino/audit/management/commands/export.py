"""The `export` command: write a journal, or one round, as a bundle of evidence."""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError

from casino.audit.evidence.export import Exported, export_journal, export_round
from casino.audit.management.options import read_as
from tables.errors import NotFound, Refused
from tables.models import Table


class Command(BaseCommand):
    help = "Seal a table's journal, and write it as an evidence bundle."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("table", nargs="?", help="the table's code")
        which.add_argument(
            "--house", action="store_true", help="the house's journal, with every table's checkpoint"
        )
        parser.add_argument(
            "--round", type=read_as(int), metavar="N", help="only the table's round of this number"
        )
        parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="the zip to write")

    def handle(self, *, table: str | None, round: int | None, out: Path, **_: Any) -> None:
        draft = out.absolute().parent / f".{out.name}.part"
        try:
            with draft.open("wb") as file:
                made = _export(table, round, file)
            draft.replace(out)
        except OSError as error:
            raise CommandError(f"Cannot write {out}: {error.strerror}.", returncode=2) from None
        except Refused as refusal:
            raise CommandError(
                refusal.detail, returncode=1 if refusal.code == "journal_broken" else 2
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()
        self.stdout.write(f"Wrote {made.records} records to {out}.")
        if made.manifest.stopped_before:
            self.stdout.write(
                f"It stops before record {made.manifest.stopped_before}: {made.manifest.stopped_because}."
            )
        if made.broken:
            raise CommandError("\n".join(each.detail for each in made.broken))


def _export(code: str | None, number: int | None, file: IO[bytes]) -> Exported:
    table = Table.objects.filter(code=code).first() if code and code.isprintable() else None
    if code is not None and table is None:
        raise NotFound(f"There is no table {code}.")
    if number is None:
        return export_journal(table, file)
    if round_ := table and table.rounds.filter(number=number).first():
        return export_round(round_, file)
    raise NotFound(f"{code or 'The house'} has no round {number}.")
