"""Read an uploaded sheet of hands, and store the result of reviewing or importing it."""

import hashlib
import io
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple
from uuid import UUID

from django.utils import timezone
from msgspec import Meta, Struct

from casino.audit.models import Upload
from casino.audit.reports.guesses import Guesses
from tables.actors import Actor
from tables.blackjack.views import Finding
from tables.errors import BadSheet, Invalid
from tables.forms import Form
from tables.sheets.hands import BadRow, Layout, SheetRound, Unreadable
from tables.sheets.payouts import Payouts, PayoutTally
from tables.sheets.reading import read_sheet
from tables.sheets.times import DateOrder
from tables.values import codec
from tables.values.money import Amount

# An upload is worked on while its sender waits, and an import holds its table's lock.
MAX_REVIEW_ROWS = 50_000
MAX_IMPORT_ROWS = 10_000


Dates = Annotated[DateOrder | None, Meta(description="Where the sheet's dates could be either.")]


class ReadingOptions(Form):
    dates: Dates = None
    payouts: Annotated[Payouts, Meta(description="`gross` if the sheet's payouts include the stake.")] = "net"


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
    rider: int | None = None


class SheetDifference(Struct):
    """Where the sheet and the record of a round differ. Null is what one of them lacks."""

    round: str
    round_id: UUID | None
    row: int
    seat: int | None
    column: str
    sheet: str | None
    record: str | None
    rider: int | None = None
    guesses: Guesses = []


class SheetReentry(Struct):
    """A round of the sheet that was entered again, and was compared with its replacement."""

    round: str
    number: int
    round_id: UUID


class SheetResult(Struct, kw_only=True):
    """`due` and `paid` are net, from the players' side, however the sheet's `payouts` were read. One that is
    `unreported` counts as due, and `suggestion` says if they seem to include the stake. A review says how many rounds
    it `compared` with the record, and how many of their payouts were `not_seen` at the table. It is `partial` if it
    left out rounds with bad rows. An import counts only what it adds, and names as `skipped` the rounds on record
    already."""

    rounds: int
    due: Amount
    paid: Amount
    findings: list[SheetFinding]
    compared: int = 0
    differences: list[SheetDifference] = []
    skipped: list[str] = []
    entered_again: list[SheetReentry] = []
    unreported: int = 0
    not_seen: int = 0
    payouts: Payouts = "net"
    ignored_columns: list[str] = []
    suggestion: str | None = None
    partial: bool = False
    guessed: Annotated[
        int, Meta(description="A review's rounds that are inferred, or have assumed bets.")
    ] = 0
    excused: Annotated[
        int, Meta(description="The findings left out of those, since they rest on a guess.")
    ] = 0

    def note_reading(self, layout: Layout, payouts: Payouts, tally: PayoutTally) -> None:
        self.ignored_columns, self.payouts, self.unreported = layout.ignored, payouts, tally.unreported
        if payouts == "net":
            self.suggestion = tally.suggestion(
                layout, "read them as gross: payouts=gross, or --payouts gross"
            )


class BadUpload(BadSheet):
    """A review has the `result` of the rounds without a bad row, if there are any."""

    def __init__(self, rows: Iterable[BadRow], ignored: list[str], result: SheetResult | None = None) -> None:
        super().__init__(rows)
        self.ignored_columns, self.result = ignored, result


def read_upload(
    file: SheetFile, options: ReadingOptions, max_rows: int
) -> tuple[Layout, list[SheetRound | BadRow]]:
    try:
        sheet = read_sheet(
            io.BytesIO(file.content), dates=options.dates, payouts=options.payouts, max_rows=max_rows
        )
        read = list(sheet)
    except Unreadable as error:
        raise Invalid(str(error)) from None
    if not read:
        raise Invalid("The sheet has a header but no hands.")
    return sheet.layout, read


def listed(sheet: SheetRound, findings: Iterable[Finding]) -> Iterator[SheetFinding]:
    for each in findings:
        row = sheet.row_of(each.seat, each.rider)
        yield SheetFinding(sheet.name, row, each.seat, each.code, each.amount, each.detail, each.rider)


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
