"""Create the first admin's account in a house that has none."""

from django.db import transaction

from casino.staff.accounts import NewAccount, add_account
from casino.staff.keys import NewKey, issue_key
from casino.staff.models import Account
from tables.actors import SYSTEM, Role
from tables.journal.locked_house import the_house


@transaction.atomic
def welcome(address: str) -> list[str]:
    """Make the first admin if there is none, and say how to sign in. The secrets are never shown again."""
    the_house()
    docs = f"API reference: {address}/api/v1/docs"
    if Account.objects.filter(role=Role.ADMIN).exists():
        return [docs]
    name = "admin"
    while Account.objects.filter(name__iexact=name).exists():
        name += "1"
    admin = add_account(NewAccount(name=name, role=Role.ADMIN), by=SYSTEM)
    key = issue_key(NewKey(account=name), by=SYSTEM)
    return [
        docs,
        f"Sign in at {address} as the first admin. Keep these: they are shown only now.",
        f"  name:     {admin.name}",
        f"  password: {admin.new_password}",
        f"  API key:  {key.secret}",
    ]
