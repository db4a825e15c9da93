"""The roles, and the account that is acting, as services and journals know it."""

from enum import StrEnum

from msgspec import Struct


class Role(StrEnum):
    ADMIN = "admin"
    PIT = "pit"
    DEVICE = "device"
    DEALER = "dealer"
    CAGE = "cage"
    SECURITY = "security"
    COUNT = "count"
    AUDITOR = "auditor"
    READER = "reader"


# These are programs and not people: they have keys, and no password.
MACHINE_ROLES = (Role.DEVICE, Role.READER)


class Actor(Struct, frozen=True, omit_defaults=True):
    """An account, as it stood when it acted. `table` is the one table its key is bound to, if any."""

    id: int
    name: str
    badge: str
    role: Role | None
    table: str | None = None


# A command run on the server, or Pitbook's own schedule. No account can have this name.
SYSTEM = Actor(0, "(system)", "(system)", None)
