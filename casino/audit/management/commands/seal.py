"""The `seal` command: check each journal, and sign a checkpoint of what is new."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casino.audit.evidence.sealing import accept_restore, seal_all
from casino.audit.evidence.signer import Signer
from tables.actors import SYSTEM
from tables.errors import Refused
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import SigningKeyChanged
from tables.values.parsing import read_value
from tables.values.text import Reason


class Command(BaseCommand):
    help = "Check every journal against its last checkpoint, and seal what is new."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--new-key", action="store_true", help="retire the signing key, and sign with a new one"
        )
        parser.add_argument(
            "--after-restore",
            metavar="REASON",
            help="take journals that lost records as they now are, and say so on record",
        )

    def handle(self, *, new_key: bool, after_restore: str | None, **_: Any) -> None:
        try:
            if after_restore is not None:
                for journal in accept_restore(read_value(after_restore, Reason)):
                    self.stdout.write(f"{journal} begins a new epoch.")
            if new_key:
                self._rotate()
            broken = seal_all(thorough=True)
        except Refused as refusal:
            raise CommandError(refusal.detail, returncode=2) from None
        if broken:
            raise CommandError("\n".join(each.detail for each in broken))
        self.stdout.write("Every journal extends its last checkpoint, and is sealed.")

    def _rotate(self) -> None:
        old = Signer()
        old.rotate()
        new = Signer().public_key
        with house_journal(by=SYSTEM) as journal:
            journal.append(SigningKeyChanged(str(old.public_key), str(new)))
        self.stdout.write(f"The new key is {new}")
