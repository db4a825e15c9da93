"""The `createkey` command: make an API key, and its account if that is new."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casino.staff.accounts import NewAccount, add_account
from casino.staff.keys import NewKey, issue_key
from casino.staff.models import Account
from tables.actors import SYSTEM, Role
from tables.errors import Refused
from tables.journal.locked_house import locked_house
from tables.values.parsing import read_form


class Command(BaseCommand):
    help = "Make the account if it is new, and print an API key for it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name")
        parser.add_argument("--role", required=True, choices=[role.value for role in Role])
        parser.add_argument("--table", metavar="CODE", help="the one table that the key works at")
        parser.add_argument("--badge", help="the person's badge, for a new account (default: its name)")

    def handle(self, *, name: str, role: str, table: str | None, badge: str | None, **_: Any) -> str | None:
        try:
            wanted = read_form({"name": name, "role": role, "badge": badge}, NewAccount)
            key = read_form({"account": name, "table": table}, NewKey)
            with locked_house():
                account = Account.objects.filter(name__iexact=name.strip()).first()
                if account is None:
                    add_account(wanted, by=SYSTEM, with_password=False)
                elif account.role != role or badge not in (None, account.badge):
                    raise CommandError(
                        f"{account.name} has the role {account.role} and the badge {account.badge}, and keeps "
                        "them. For a second job, use another name with the same --badge."
                    )
                return issue_key(key, by=SYSTEM).secret
        except Refused as refusal:
            raise CommandError(refusal.detail) from None
