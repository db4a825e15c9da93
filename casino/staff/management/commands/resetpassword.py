"""The `resetpassword` command: give an account a new password."""

from casino.staff.accounts import reset_password
from casino.staff.management.base_command import AccountCommand
from casino.staff.models import Account
from tables.actors import SYSTEM


class Command(AccountCommand):
    help = "Print a new password for an account."

    def mend(self, account: Account) -> str | None:
        return reset_password(account, by=SYSTEM).new_password
