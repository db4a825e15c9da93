"""The `resetpassword` command: give an account a new password."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casino.staff.accounts import reset_password
from casino.staff.models import Account
from tables.actors import SYSTEM
from tables.errors import Refused


class Command(BaseCommand):
    help = "Print a new password for an account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *, name: str, **_: Any) -> str | None:
        account = Account.objects.filter(name__iexact=name).first() if name.isprintable() else None
        if account is None:
            raise CommandError(f"There is no account {name}.")
        try:
            return reset_password(account, by=SYSTEM).new_password
        except Refused as refusal:
            raise CommandError(refusal.detail) from None
