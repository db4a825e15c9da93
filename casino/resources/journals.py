"""Views and filters of the journals, and of the logs of refused requests and sign-ins."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Raw, Struct

from casino.audit.models import Refusal
from casino.audit.refusals import readable_body
from casino.resources.filters import ByName
from casino.resources.listing import Limit, Page, Paging, Where
from casino.resources.registry import copied, resource
from casino.staff.models import SignIn
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.forms import Code, Form
from tables.journal.reading import open_records
from tables.models import Record, Table
from tables.values.text import Moment

SignInPurpose = Literal[
    "sign_in",
    "signature",
    "password_change",
    "password_reset",
    "code",
    "recovery_code",
    "second_factor_change",
    "second_factor_reset",
]

SignInOutcome = Literal["accepted", "code_needed", "refused", "locked_out"]


class RecordView(Struct):
    """A journal's line. `record` is its exact bytes."""

    number: int
    kind: str
    time: datetime
    record: Raw


class RefusalView(Struct):
    """A request that was refused."""

    id: UUID
    at: datetime
    account: str
    badge: str
    role: str
    request: str
    table: str | None
    code: str
    detail: str
    pointer: str | None


class RefusalInFull(RefusalView):
    """With what was sent: `body` is its first 8 KiB, and `body_length` and `body_sha256` are of all its bytes.
    All are null while it could hold a card of a round still in play."""

    body: str | None
    body_is_cut: bool | None
    body_length: int | None
    body_sha256: str | None


class SignInView(Struct):
    """An attempt with a password or a code. `name` is as it was typed, and need be no account's.
    `code_needed` is a right password, after which the second factor was asked for."""

    id: int
    at: datetime
    name: str
    address: str | None
    purpose: SignInPurpose
    outcome: SignInOutcome


@resource(Record.objects.all())
def RECORDS(row: Record, actor: Actor) -> RecordView:
    return RecordView(row.number, row.kind, row.time, Raw(row.body))


@resource(Refusal.objects.defer("body"))
def REFUSALS(row: Refusal, actor: Actor) -> RefusalView:
    return copied(row, RefusalView)


@resource(SignIn.objects.all())
def SIGN_INS(row: SignIn, actor: Actor) -> SignInView:
    return copied(row, SignInView)


class JournalPlace(Form):
    after: Annotated[int, Meta(ge=0, description="The last number already read.")] = 0
    limit: Limit = 100


class RefusalFilters(Paging):
    table: Annotated[Code | None, Where("table__iexact")] = None
    account: Annotated[ByName, Where("account__iexact")] = None
    code: ByName = None
    since: Annotated[Moment | None, Where("at__gte")] = None
    until: Annotated[Moment | None, Where("at__lt")] = None


class SignInFilters(Paging):
    name: Annotated[ByName, Where("name__iexact")] = None
    address: ByName = None
    purpose: SignInPurpose | None = None
    outcome: SignInOutcome | None = None
    since: Annotated[Moment | None, Where("at__gte")] = None
    until: Annotated[Moment | None, Where("at__lt")] = None


def refusal_in_full(row: Refusal) -> RefusalInFull:
    body, is_cut, length, sha256 = readable_body(row) or (None, None, None, None)
    return copied(row, RefusalInFull, body=body, body_is_cut=is_cut, body_length=length, body_sha256=sha256)


def read_journal(table: Table | None, query: JournalPlace) -> Page[Record]:
    with snapshot():
        records = list(open_records(table).filter(number__gt=query.after)[: query.limit + 1])
    return Page(records[: query.limit], {"after": records[-2].number} if len(records) > query.limit else None)
