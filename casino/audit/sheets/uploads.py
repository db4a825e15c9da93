"""Read an uploaded sheet of hands, and store the result of reviewing or importing it."""

import hashlib
import io
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple
from uuid import UUID

from django.utils import timezone
from msgspec import Meta, Struct

from casino.audit.models import Upload
from tables.actors import Actor
from tables.blackjack.views import Finding
from tables.errors import Invalid
from tables.sheets.hands import BadRow, SheetRound, Unreadable
from tables.sheets.reading import read_sheet
from tables.values import codec
from tables.values.money import Amount

# An upload is worked on while its sender waits, and an import holds its table's lock.
MAX_REVIEW_ROWS = 50_000
MAX_IMPORT_ROWS = 10_000

Dates = Annotated[Literal["dmy", "mdy"] | None, Meta(description="Where the sheet's dates could be either.")]


class SheetFile(NamedTuple):
    name: str | None
    content: bytes


class SheetFinding(Struct):
    """`round` is the sheet's name for it."""

    round: str
    row: int
    seat: int | None
    code: str
    amount: Amount | None
    detail: str


class SheetDifference(Struct):
    """Where the sheet and the record of a round differ. Null is what one of them lacks."""

    round: str
    round_id: UUID | None
    row: int
    seat: int | None
    column: str
    sheet: str | None
    record: str | None


class SheetResult(Struct, kw_only=True):
    """`due` and `paid` are from the players' side. A review says how many rounds it `compared` with the
    record. An import counts only what it adds, and names as `skipped` the rounds on record already."""

    rounds: int
    due: Amount
    paid: Amount
    findings: list[SheetFinding]
    compared: int = 0
    differences: list[SheetDifference] = []
    skipped: list[str] = []


def read_upload(file: SheetFile, dates: Dates, max_rows: int) -> list[SheetRound | BadRow]:
    try:
        read = list(read_sheet(io.BytesIO(file.content), dates=dates, max_rows=max_rows))
    except Unreadable as error:
        raise Invalid(str(error)) from None
    if not read:
        raise Invalid("The sheet has a header but no hands.")
    return read


def listed(sheet: SheetRound, findings: Iterable[Finding]) -> Iterator[SheetFinding]:
    rows = {row.seat: row.row for row in sheet.seats}
    for each in findings:
        yield SheetFinding(
            sheet.name, rows.get(each.seat or 0, sheet.row), each.seat, each.code, each.amount, each.detail
        )


def keep(kind: str, file: SheetFile, result: SheetResult, by: Actor, **where: object) -> Upload:
    return Upload.objects.create(
        kind=kind,
        name=file.name and "".join(filter(str.isprintable, file.name))[:200],
        sha256=hashlib.sha256(file.content).hexdigest(),
        at=timezone.now(),
        by=by.name,
        result=codec.encode(result).decode(),
        **where,
    )
