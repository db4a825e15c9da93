"""Reports as files."""

from uuid import UUID

from django.http import FileResponse
from msgspec import field

from casino.api.routes.reports import REPORTS
from casino.api.routing import route
from casino.audit.reports.downloads import MEDIA_TYPES, DownloadFormat, download, file_name
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Form


class DownloadOptions(Form):
    kind: DownloadFormat = field(default="csv", name="as")


@route("GET", "/reports/{id}/download", Right.AUDIT)
def download_report(actor: Actor, id: UUID, query: DownloadOptions) -> FileResponse:
    """Download a report that is done, as CSV, as a workbook or as a PDF to sign."""
    report = REPORTS.get(actor, id=id)
    return FileResponse(
        download(report, query.kind),
        as_attachment=True,
        filename=file_name(report, query.kind),
        content_type=MEDIA_TYPES[query.kind],
    )
