"""The format of a journal record. No Django, so that a journal can be read without the database."""

from datetime import date, datetime
from typing import Generic, TypeVar
from uuid import UUID

from msgspec import Struct

from ledger.postings import Posting
from tables.actors import Actor
from tables.journal.kinds import Payload, RecordKind, payload_type
from tables.journal.payloads.play import RoundData
from tables.values import codec
from tables.values.money import Amount

# Raise it with the first change that the last release could not read. Its `verify` then asks for a newer
# Pitbook, and does not take the new records for damaged ones. One journal holds records of several formats.
FORMAT = 2
HOUSE = "house"

Data = TypeVar("Data")


def journal_name(table: str) -> str:
    return f"table/{table}"


def table_code(journal: str) -> str:
    """The code in the name of a table's journal."""
    return journal.removeprefix("table/")


class Raised(Struct, frozen=True, omit_defaults=True):
    """A finding that followed from a record. Format 1 holds nothing of it after `amount`."""

    id: UUID
    code: str
    seat: int | None = None
    amount: Amount | None = None
    gaming_day: date | None = None
    table: str | None = None
    shoe: UUID | None = None
    round: UUID | None = None
    rule: str | None = None
    detail: str | None = None
    dealer: str | None = None
    player: str | None = None
    patron: UUID | None = None
    confidential: bool = False
    rider: int | None = None


class Envelope(Struct, Generic[Data], kw_only=True, omit_defaults=True):
    """What was sent (`data`), by whom and when, and what followed."""

    format: int
    journal: str
    number: int
    kind: str
    time: datetime
    by: Actor
    # A card has only 52 values: without this, a record's hash would give it away.
    salt: str
    shift: UUID | None = None
    subject: UUID | None = None
    data: Data
    posted: list[Posting] = []
    raised: list[Raised] = []
    superseded: list[UUID] = []


RoundRecord = Envelope[RoundData]
AnyRecord = Envelope[Payload]


class _Label(Struct):
    kind: RecordKind


def read_record(body: str | bytes) -> AnyRecord:
    """A record of any kind, with the payload of that kind. Raises `msgspec.DecodeError`."""
    record: AnyRecord = codec.decode(body, _ENVELOPES[codec.decode(body, _Label).kind])
    return record


_ENVELOPES = {kind: Envelope[payload_type(kind)] for kind in RecordKind}  # type: ignore[misc]
