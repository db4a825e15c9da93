"""Routes for sheets of hands: review, import and export."""

from uuid import UUID

from django.http import FileResponse

from casino.api.routing import route
from casino.audit.models import Upload
from casino.audit.sheets import importing, reviewing
from casino.audit.sheets.uploads import SheetFile
from casino.resources.listing import Page, page
from casino.resources.sheets import UPLOADS, RoundExport, UploadFilters, sheet_of_rounds
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor


@route("POST", "/reviews", Right.AUDIT)
def review_sheet(actor: Actor, file: SheetFile, query: reviewing.ReviewOptions) -> Upload:
    """Check a sheet of hands, and set it against the record. It posts nothing.

    Where a row's table is known, its `round` is that table's round number. With a bad row the sheet is
    refused: the problem's `rows` lists every one, and its `result` is that of the other rounds.
    """
    return reviewing.review_sheet(file, query, by=actor)


@route("POST", "/shifts/{id}/imports", Right.RUN_SHIFTS)
def import_sheet(actor: Actor, id: UUID, file: SheetFile, query: importing.ImportOptions) -> Upload:
    """Enter a sheet's rounds into a shift, and post them.

    With a bad row nothing is imported, and the problem's `rows` lists every one.
    """
    return importing.import_sheet(SHIFTS.get(actor, id=id), file, query, by=actor)


@route("GET", "/sheets", Right.AUDIT)
def list_sheets(actor: Actor, query: UploadFilters) -> Page[Upload]:
    """List the sheets that were reviewed or imported."""
    return page(UPLOADS.matching(actor, query).defer("result"), query)


@route("GET", "/sheets/{id}", Right.AUDIT)
def read_sheet(actor: Actor, id: UUID) -> Upload:
    """Read what came of a sheet."""
    return UPLOADS.get(actor, id=id)


@route("GET", "/rounds/export", Right.READ_PLAY)
def export_sheet(actor: Actor, query: RoundExport) -> FileResponse:
    """Download the closed rounds that these filters list, all pages of them, as a sheet of hands."""
    return sheet_of_rounds(actor, query)
