"""The `grant` command: give the application's database role the privileges that it needs."""

from typing import Any

from django.core.management import BaseCommand, CommandParser

from casino.operations import privileges


class Command(BaseCommand):
    help = "Give a database role just what the application needs. Run it as the owner, after each `migrate`."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("role", help="the role that the web servers and workers connect as")

    def handle(self, *, role: str, **options: Any) -> None:
        privileges.grant(role)
        self.stdout.write(f"{role} can now run Pitbook, and cannot edit the journals or the ledger.")
