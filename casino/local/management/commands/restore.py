"""The `restore` command: fill an empty data folder from a backup."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from casino.local.backup.base_command import PrivateHouseCommand
from casino.local.backup.restoring import restore


class Command(PrivateHouseCommand):
    help = "Make a house from a backup, in an empty data folder."
    failure = "Nothing was restored"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *, file: Path, **_: Any) -> None:
        manifest, kept_signer = restore(file)
        when = f"{manifest.made_at:%Y-%m-%d %H:%M:%S} UTC"
        self.stdout.write(f"Restored the house as of {when} to {settings.PITBOOK_HOME}.")
        if kept_signer:
            self.stdout.write(
                f"The signer's folder {settings.SIGNER_DIR} was kept as it is. If the `seal` command finds that "
                "records are gone, run `seal --after-restore REASON`."
            )
        self.stdout.write("Tell the auditors: a checkpoint that they took since then may no longer verify.")
