"""The `backup` command: write the private database and the keys to one file."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from casino.local.backup.base_command import PrivateHouseCommand
from casino.local.backup.writing import back_up


class Command(PrivateHouseCommand):
    help = "Write the database, the keys and the checkpoints to one file. Play may go on."
    failure = "No backup was written"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write; an earlier backup is replaced")

    def handle(self, *, file: Path, **_: Any) -> None:
        back_up(file)
        self.stdout.write(f"Backed up {settings.PITBOOK_HOME} to {file} ({file.stat().st_size:,} bytes).")
        self.stdout.write("It holds the signing key and is not encrypted. Keep it safe, on another machine.")
