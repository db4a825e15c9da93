"""Making accounts and switching them off. A role and a badge never change: the record names them."""

import secrets
from collections.abc import Sequence
from typing import Annotated

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db.models.expressions import RawSQL
from django.db.models.functions import Upper
from msgspec import Meta

from casino.staff.models import Account, SignIn
from tables.actors import MACHINE_ROLES, SYSTEM, Actor, Role
from tables.errors import Invalid, WrongState
from tables.forms import Form
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import AccountAdded, AccountChanged, PasswordChanged, PasswordReset
from tables.values.text import Name

# No look-alikes, since people copy these from a screen.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class NewAccount(Form):
    """An account. Any but a device's or a reader's gets a password, which is shown once."""

    name: Name
    role: Role
    badge: Annotated[Name, Meta(description="The person's badge. By default the account's name.")] | None = (
        None
    )


class AccountChange(Form):
    """An account that is not active cannot sign in, and its keys do not work. Its sign-ins end for good."""

    active: bool


def add_account(
    form: NewAccount, *, by: Actor, with_password: bool = True, seed: bytes | None = None
) -> Account:
    name, badge = form.name.strip(), (form.badge or form.name).strip()
    for field, text in (("name", name), ("badge", badge)):
        if fault := fault_in(field, text):
            raise fault
    account = Account(name=name, badge=badge, role=form.role)
    if with_password and form.role not in MACHINE_ROLES:
        _give_password(account, seed)
    else:
        account.set_unusable_password()
    add_accounts([account], by=by)
    return account


def fault_in(field: str, text: str) -> Invalid | None:
    """What is wrong with an account's name or badge, if anything."""
    if not text or not text.isprintable() or text.casefold() == SYSTEM.name:
        return Invalid(f"Write a {field} of printable characters, such as D-114.", pointer=f"/{field}")
    return None


def add_accounts(accounts: Sequence[Account], *, by: Actor) -> None:
    """Their passwords are hashed already: every exchange waits for the house's lock."""
    with house_journal(by=by) as journal:
        named = RawSQL("SELECT upper(unnest(%s::text[]))", [[each.name for each in accounts]])
        if taken := Account.objects.alias(key=Upper("name")).filter(key__in=named).first():
            raise WrongState("already_exists", f"There is an account {taken.name} already.", pointer="/name")
        for account in accounts:
            account.created_at = journal.now
        for account in Account.objects.bulk_create(accounts):
            journal.append(AccountAdded(account.as_actor()))


def change_account(account: Account, change: AccountChange, *, by: Actor) -> Account:
    if account.id == by.id and not change.active:
        raise WrongState("own_account", "You cannot switch off your own account. Ask another admin.")
    with house_journal(by=by) as journal:
        account.refresh_from_db(fields=["times_switched_off"])
        account.is_active = change.active
        if not change.active:
            account.times_switched_off += 1
        account.save(update_fields=["is_active", "times_switched_off"])
        journal.append(AccountChanged(account.as_actor(), change.active))
    return account


def reset_password(account: Account, *, by: Actor, seed: bytes | None = None) -> Account:
    if account.role in MACHINE_ROLES:
        raise WrongState("device_account", f"A {account.role} has no password. Issue it a key.")
    _give_password(account, seed)
    store_passwords([account], by=by)
    return account


def store_passwords(accounts: Sequence[Account], *, by: Actor) -> None:
    """The new ones that they were given, which are hashed already."""
    with house_journal(by=by) as journal:
        Account.objects.bulk_update(accounts, ["password"], batch_size=200)
        for account in accounts:
            journal.append(PasswordReset(account.as_actor()))
        # This also ends a lockout, which is read from this log.
        SignIn.objects.bulk_create(
            SignIn(at=journal.now, name=each.name, purpose="password_reset", outcome="accepted")
            for each in accounts
        )


def change_password(account: Account, new: str, again: str) -> None:
    if new != again:
        raise Invalid("The two new passwords differ. Type the same one twice.", pointer="/again")
    try:
        validate_password(new, account)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), pointer="/new") from None
    account.set_password(new)
    with house_journal(by=account.as_actor()) as journal:
        account.save(update_fields=["password"])
        journal.append(PasswordChanged(account.as_actor()))


def password_from(seed: bytes) -> str:
    """Make a password from a seed of 32 bytes that nobody can guess."""
    number, base = int.from_bytes(seed), len(_LETTERS)
    letters = "".join(_LETTERS[number // base**place % base] for place in range(16))
    return "-".join(letters[start : start + 4] for start in range(0, 16, 4))


def _give_password(account: Account, seed: bytes | None) -> None:
    account.new_password = password_from(seed or secrets.token_bytes(32))
    account.set_password(account.new_password)
