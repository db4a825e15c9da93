"""Sheets of hands: review, import and export."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.http import FileResponse
from msgspec import Raw, Struct, field

from casino.api.listing import Page, Paging, page
from casino.api.resources import copied, resource
from casino.api.routes.rounds import RoundFilters, find_rounds
from casino.api.routes.shifts import SHIFTS
from casino.api.routing import route
from casino.audit.models import Upload
from casino.audit.sheets import importing, reviewing
from casino.audit.sheets.exporting import SheetFormat, export_rounds
from casino.audit.sheets.uploads import SheetFile, SheetResult
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.sheets.saving import MEDIA_TYPES

UploadKind = Literal["review", "import", "dry_run"]


class UploadView(Struct):
    """A sheet that was reviewed or imported. `result` is left out of lists."""

    id: UUID
    kind: UploadKind
    name: str | None
    sha256: str
    table: str | None
    shift: UUID | None
    at: datetime
    by: str
    result: SheetResult | None


@resource(Upload.objects.all(), table="table")
def UPLOADS(row: Upload, actor: Actor) -> UploadView:
    return copied(row, UploadView, result=None if "result" in row.get_deferred_fields() else Raw(row.result))


class UploadFilters(Paging):
    kind: UploadKind | None = None
    table: Code | None = None
    shift: UUID | None = None


class RoundExport(RoundFilters):
    kind: SheetFormat = field(default="csv", name="as")


@route("POST", "/reviews", Right.AUDIT)
def review_sheet(actor: Actor, file: SheetFile, query: reviewing.ReviewOptions) -> Upload:
    """Check a sheet of hands, and set it against the record. It posts nothing.

    Where a row's table is known, its `round` is that table's round number.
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
    file = export_rounds(find_rounds(actor, query), query.kind)
    name = f"hands-{query.table or 'all'}.{query.kind}"
    return FileResponse(file, as_attachment=True, filename=name, content_type=MEDIA_TYPES[query.kind])
