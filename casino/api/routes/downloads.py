"""Routes for downloading reports."""

from uuid import UUID

from django.http import FileResponse

from casino.api.routing import route
from casino.resources.reports import DownloadOptions, download_of
from casino.staff.rights import Right
from tables.actors import Actor


@route("GET", "/reports/{id}/download", Right.AUDIT)
def download_report(actor: Actor, id: UUID, query: DownloadOptions) -> FileResponse:
    """Download a report that is done, as CSV, as a workbook or as a PDF to sign."""
    return download_of(actor, id, query)
