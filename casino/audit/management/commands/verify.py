"""The `verify` command: check a bundle of evidence offline."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tables.evidence.notes import MAX_NOTE_BYTES, Malformed, VerifierKey
from tables.evidence.verifying import UnreadableBundle, verify
from tables.values.text import printable


class Command(BaseCommand):
    help = "Check an evidence bundle. It needs no server or database."
    needs_database = False
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the bundle")
        parser.add_argument(
            "--key", required=True, action="append", help="what `publickey` prints, or a file that holds it"
        )
        parser.add_argument(
            "--checkpoint", type=Path, metavar="FILE", help="a checkpoint kept from an earlier bundle"
        )

    def handle(self, *, file: Path, key: list[str], checkpoint: Path | None, **_: Any) -> None:
        try:
            keys = [VerifierKey.parse(line) for each in key for line in _key_text(each).split() or [""]]
            with file.open("rb") as bundle:
                verdict = verify(bundle, keys, _start_of(checkpoint) if checkpoint else None)
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.", returncode=2) from None
        except Malformed as error:
            raise CommandError(f"--key: {error}", returncode=2) from None
        except UnreadableBundle as error:
            raise CommandError(_one_line(f"{file} was not checked. {error}"), returncode=2) from None
        more = [f"And {verdict.more_broken} more."] if verdict.more_broken else []
        holds = "Holds" if verdict.broken else "Proved"
        for title, sentences in (
            ("Broken", verdict.broken + more),
            (holds, verdict.proved),
            ("Note", verdict.notes),
        ):
            for sentence in sentences:
                self.stdout.write(f"{title + ':':<8}{_one_line(sentence)}")
        self.stdout.write("Do not trust this bundle." if verdict.broken else "The bundle is sound.")
        if verdict.broken:
            sys.exit(1)


def _key_text(given: str) -> str:
    return given if not os.path.isfile(given) else _start_of(Path(given)).decode("utf-8-sig", "replace")  # noqa: PTH113 (Path raises on a long name)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_NOTE_BYTES)


def _one_line(text: str) -> str:
    """A forged record's text must not be able to write lines of the verdict."""
    return printable(text[:2000])
