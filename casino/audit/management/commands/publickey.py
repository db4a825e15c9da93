"""The `publickey` command: print the key that checkpoints are verified with."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casino.audit.evidence.signer import Signer
from tables.errors import Refused


class Command(BaseCommand):
    help = "Print the key that checks checkpoints."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help="the retired keys too, a line each")

    def handle(self, *, all: bool, **_: Any) -> str:
        try:
            signer = Signer()
        except Refused as refusal:
            raise CommandError(refusal.detail, returncode=2) from None
        return "\n".join([str(signer.public_key), *(signer.keys.retired if all else ())])
