"""Views and filters of sheets that were reviewed or imported, and the export of rounds."""

from datetime import datetime
from typing import IO, Literal
from uuid import UUID

from django.http import FileResponse
from msgspec import Raw, Struct, field

from casino.audit.models import Upload
from casino.audit.sheets.exporting import SheetFormat, export_rounds
from casino.audit.sheets.uploads import SheetResult
from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from casino.resources.round_search import find_rounds
from casino.resources.rounds import RoundFilters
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


def sheet_of_rounds(actor: Actor, query: RoundExport) -> FileResponse:
    file = export_rounds(find_rounds(actor, query), query.kind)
    return sheet_download(file, f"hands-{query.table or 'all'}", query.kind)


def sheet_download(file: IO[bytes], name: str, kind: SheetFormat) -> FileResponse:
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{name}.{kind}", content_type=MEDIA_TYPES[kind])
