"""The `resetsecondfactor` command, for when no admin can sign in to do it."""

from casino.staff import second_factor
from casino.staff.management.base_command import AccountCommand
from casino.staff.models import Account
from tables.actors import SYSTEM


class Command(AccountCommand):
    help = "Take away an account's second factor, as after a lost phone."

    def mend(self, account: Account) -> str:
        second_factor.reset(account, by=SYSTEM)
        return f"{account.name} is signed out everywhere, and can sign in with the password alone."
