"""The journals, and the logs of refused requests and of sign-ins."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Raw, Struct

from casino.api.filters import ByName
from casino.api.listing import Limit, Page, Paging, Where, page
from casino.api.resources import copied, resource
from casino.api.routes.set_up import TABLES
from casino.api.routing import route
from casino.audit.models import Refusal
from casino.audit.refusals import readable_body
from casino.staff.models import SignIn
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.forms import Code, Form
from tables.journal.reading import open_records
from tables.models import Record, Table
from tables.values.text import Moment

SignInPurpose = Literal["sign_in", "signature", "password_change", "password_reset"]
SignInOutcome = Literal["accepted", "refused", "locked_out"]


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
    """With what was sent. `body` is null while it could hold a card of a round still in play."""

    body: str | None


class SignInView(Struct):
    """An attempt with a password. `name` is as it was typed, and need be no account's."""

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
    table: Code | None = None
    account: ByName = None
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


def _read(table: Table | None, query: JournalPlace) -> Page[Record]:
    with snapshot():
        records = list(open_records(table).filter(number__gt=query.after)[: query.limit + 1])
    return Page(records[: query.limit], {"after": records[-2].number} if len(records) > query.limit else None)


@route("GET", "/house/journal", Right.AUDIT)
def follow_house_journal(actor: Actor, query: JournalPlace) -> Page[Record]:
    """Read the house's journal: settings, rule sets, tables, accounts and the cage."""
    return _read(None, query)


@route("GET", "/tables/{code}/journal", Right.AUDIT)
def follow_table_journal(actor: Actor, code: Code, query: JournalPlace) -> Page[Record]:
    """Read a table's journal, without gaps. It stops before the first secret: a round in play, or a waiting draw."""
    return _read(TABLES.get(actor, code=code), query)


@route("GET", "/refusals", Right.AUDIT)
def list_refusals(actor: Actor, query: RefusalFilters) -> Page[Refusal]:
    """List refused writes, and reads that a role was denied."""
    return page(REFUSALS.matching(actor, query), query)


@route("GET", "/refusals/{id}", Right.AUDIT)
def read_refusal(actor: Actor, id: UUID) -> RefusalInFull:
    """Read a refused request, with what was sent."""
    row = REFUSALS.get(actor, id=id)
    return copied(row, RefusalInFull, body=readable_body(row))


@route("GET", "/sign-ins", Right.AUDIT)
def list_sign_ins(actor: Actor, query: SignInFilters) -> Page[SignIn]:
    """List attempts with a password, whether to sign in, to sign a paper or to change it."""
    return page(SIGN_INS.matching(actor, query), query)
