"""Import a sheet of hands into a shift, or show what importing it would do."""

from typing import Annotated

from django.db import transaction
from msgspec import Meta

from casino.audit.models import Upload
from casino.audit.sheets.uploads import (
    MAX_IMPORT_ROWS,
    BadUpload,
    ReadingOptions,
    SheetFile,
    SheetResult,
    keep,
    listed,
    read_upload,
)
from tables.actors import Actor
from tables.errors import BadSheet
from tables.models import Shift
from tables.rounds.importing import import_rounds
from tables.rounds.recorder import as_found
from tables.sheets.payouts import PayoutTally
from tables.values.money import Amount


class ImportOptions(ReadingOptions):
    dry_run: Annotated[bool, Meta(description="Say what would happen, and post nothing.")] = False


def import_sheet(shift: Shift, file: SheetFile, options: ImportOptions, *, by: Actor) -> Upload:
    layout, read = read_upload(file, options, MAX_IMPORT_ROWS)
    with transaction.atomic():
        # A dry run is the real import, rolled back.
        with transaction.atomic():
            try:
                added, skipped = import_rounds(shift, read, layout.columns, by=by)
            except BadSheet as error:
                raise BadUpload(error.rows, layout.ignored) from None
            transaction.set_rollback(options.dry_run)
        wagers = [wager for _, round_ in added for wager in round_.view.wagers]
        result = SheetResult(
            rounds=len(added),
            due=Amount(sum(wager.due or 0 for wager in wagers)),
            paid=Amount(sum(wager.paid_or_due for wager in wagers)),
            findings=[
                each for sheet, round_ in added for each in listed(sheet, map(as_found, round_.standing))
            ],
            skipped=skipped,
        )
        tally = PayoutTally()
        tally.add(wagers)
        result.note_reading(layout, options.payouts, tally)
        kind = "dry_run" if options.dry_run else "import"
        return keep(kind, file, result, by, table=shift.table.code, shift=shift.id)
