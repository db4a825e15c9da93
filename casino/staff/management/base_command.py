"""The base of the commands that mend one account."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casino.staff.models import Account
from tables.errors import Refused


class AccountCommand(BaseCommand, ABC):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *, name: str, **_: Any) -> str | None:
        account = Account.objects.filter(name__iexact=name).first() if name.isprintable() else None
        if account is None:
            raise CommandError(f"There is no account {name}.")
        try:
            return self.mend(account)
        except Refused as refusal:
            raise CommandError(refusal.detail) from None

    @abstractmethod
    def mend(self, account: Account) -> str | None:
        """Make the change, and give what to print."""
