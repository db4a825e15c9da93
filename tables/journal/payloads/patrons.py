"""The payloads of the records of patrons. None holds a name, an ID or the reason for a bar."""

from datetime import date
from uuid import UUID

from msgspec import Struct

from tables.values.money import Amount


class PatronState(Struct, kw_only=True):
    """The base of them all: what holds for the record's subject from now on."""

    cards: list[str]
    status: str
    until: date | None
    id_on_file: bool
    credit_limit: Amount | None


class PatronAdded(PatronState):
    pass


class PatronChanged(PatronState):
    """`details` says which personal details were changed. `absorbed` is a patron who was merged into this one."""

    details: list[str] = []
    absorbed: UUID | None = None


class PatronMerged(PatronState):
    into: UUID


class PatronErased(PatronState):
    pass


class CreditLimitSet(PatronState):
    reason: str | None
