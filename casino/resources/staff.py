"""Views and filters of accounts and API keys."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from msgspec import Struct

from casino.resources.listing import Paging, Where
from casino.resources.registry import resource
from casino.staff.models import Account, ApiKey
from tables.actors import Actor, Role
from tables.forms import Code
from tables.values.text import Name


class AccountView(Struct):
    """An account. `password` is given once, when it is made or reset."""

    id: int
    name: str
    badge: str
    role: Role
    active: bool
    created_at: datetime
    password: str | None
    second_factor: bool
    recovery_codes_left: int


class KeyView(Struct):
    """An API key. `key` is given once, when it is issued."""

    id: UUID
    account: str
    prefix: str
    table: str | None
    created_at: datetime
    revoked_at: datetime | None
    key: str | None


class CallerView(Struct):
    """Whose key this is, and what it may do."""

    name: str
    badge: str
    role: Role | None
    table: str | None
    may: list[str]


@resource(Account.objects.all())
def ACCOUNTS(row: Account, actor: Actor) -> AccountView:
    return AccountView(
        row.id,
        row.name,
        row.badge,
        Role(row.role),
        row.is_active,
        row.created_at,
        row.new_password,
        row.has_second_factor,
        len(row.recovery_digests),
    )


@resource(ApiKey.objects.select_related("account"))
def KEYS(row: ApiKey, actor: Actor) -> KeyView:
    return KeyView(
        row.id, row.account.name, row.prefix, row.table, row.created_at, row.revoked_at, row.secret
    )


class AccountFilters(Paging):
    name: Annotated[Name | None, Where("name__iexact")] = None
    badge: Annotated[Name | None, Where("badge__player_key")] = None
    role: Role | None = None
    active: Annotated[bool | None, Where("is_active")] = None
    second_factor: Annotated[bool | None, Where("has_second_factor")] = None


class KeyFilters(Paging):
    account: Annotated[Name | None, Where("account__name__iexact")] = None
    table: Code | None = None
    active: Annotated[bool | None, Where("revoked_at__isnull")] = None
