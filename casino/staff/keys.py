"""API keys: shown once, stored hashed, revocable."""

import hashlib
import secrets
from typing import Annotated

from msgspec import Meta

from casino.staff.models import Account, ApiKey
from ledger import sql
from tables.actors import Actor, Role
from tables.errors import Invalid, WrongState
from tables.forms import Code, Form
from tables.journal.locked_house import house_journal
from tables.journal.payloads.house import KeyIssued, KeyRevoked
from tables.models import Table
from tables.values.text import Name

# The roles whose whole work is at tables. A key of another role reads or moves things house-wide.
BINDABLE = (Role.DEVICE, Role.PIT, Role.DEALER)

_HOLDER = """
SELECT account.id, account.name, account.badge, account.role, key."table"
FROM staff_apikey key JOIN staff_account account ON account.id = key.account_id
WHERE key.digest = %(digest)s AND key.revoked_at IS NULL AND account.is_active
"""
_STILL_HELD = f"""{_HOLDER}
    AND account.id = %(holder)s AND account.name = %(name)s AND account.badge = %(badge)s AND account.role = %(role)s
    AND key."table" IS NOT DISTINCT FROM %(bound_to)s AND {sql.CHECKED}
"""

# By digest, who held each key when this process last looked it up.
_holders: dict[str, Actor] = {}


class NewKey(Form):
    """A key for an account. It is shown once."""

    account: Annotated[Name, Meta(description="The account's name.")]
    table: Annotated[Code, Meta(description="The one table it works at.")] | None = None


def digest_of(secret: str) -> str:
    # A key is 256 random bits, so a fast hash is as safe as a slow one, and this runs for every card.
    return hashlib.sha256(secret.encode()).hexdigest()


def holder_of(secret: str) -> Actor | None:
    digest = digest_of(secret)
    for id_, name, badge, role, table in sql.execute(_HOLDER, {"digest": digest}):
        actor = _holders[digest] = Actor(id_, name, badge, Role(role), table)
        return actor
    _holders.pop(digest, None)
    return None


def last_holder_of(secret: str) -> Actor | None:
    """From memory, so the key may have been revoked since. Use it with `only_if_held`."""
    return _holders.get(digest_of(secret))


def only_if_held(secret: str, by: Actor, writes: sql.Writes) -> None:
    holder = {"holder": by.id, "name": by.name, "badge": by.badge, "role": str(by.role), "bound_to": by.table}
    writes.only_if(_STILL_HELD, digest=digest_of(secret), **holder)


def key_from(seed: bytes) -> str:
    """Make an API key from a seed of 32 bytes that nobody can guess."""
    return f"pb_{seed.hex()}"


def issue_key(form: NewKey, *, by: Actor, seed: bytes | None = None) -> ApiKey:
    secret = key_from(seed or secrets.token_bytes(32))
    with house_journal(by=by) as journal:
        if ApiKey.objects.filter(digest=digest_of(secret)).exists():
            raise WrongState("already_exists", "This key has been issued already.")
        account = Account.objects.filter(name__iexact=form.account.strip()).first()
        if account is None or not account.is_active:
            raise Invalid(f"There is no active account {form.account}.", pointer="/account")
        table = str(form.table) if form.table else None
        if table and account.role not in BINDABLE:
            raise Invalid(
                f"Only a key of these roles can name a table: {', '.join(BINDABLE)}.", pointer="/table"
            )
        if table and not Table.objects.filter(code=table).exists():
            raise Invalid(f"There is no table {table}. Add the table first.", pointer="/table")
        key = ApiKey.objects.create(
            account=account, digest=digest_of(secret), prefix=secret[:9], table=table, created_at=journal.now
        )
        journal.append(KeyIssued(account.as_actor(table), key.prefix, key.digest), subject=key.id)
    key.secret = secret
    return key


def revoke_key(key: ApiKey, *, by: Actor) -> ApiKey:
    with house_journal(by=by) as journal:
        key.refresh_from_db()
        if key.revoked_at is None:
            key.revoked_at = journal.now
            key.save()
            journal.append(KeyRevoked(key.account.as_actor(), key.prefix), subject=key.id)
    return key
