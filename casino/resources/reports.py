"""Views and filters of reports, and their downloads."""

from datetime import date, datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from django.http import FileResponse
from msgspec import Raw, Struct, field

from casino.audit.models import Report
from casino.audit.reports.downloads import MEDIA_TYPES, DownloadFormat, download, file_name
from casino.audit.reports.kinds import ReportKind, Result
from casino.resources.listing import Paging, Where
from casino.resources.registry import copied, resource
from tables.actors import Actor
from tables.forms import Form

ReportStatus = Literal["queued", "running", "done", "failed"]
ReportOccasion = Literal["day_ended", "counted", "signed_off"]


class ReportView(Struct):
    """A report. `result` comes once it is done, and is left out of lists.

    `parameters` is all that it was asked for with besides its days, `table` and `account` included.
    `occasion` is why it was scheduled. A cancelled report is `failed`, and has `cancelled_by`.
    """

    id: UUID
    kind: ReportKind
    status: ReportStatus
    from_day: date
    to_day: date
    table: str | None
    account: str | None
    scheduled: bool
    requested_by: str
    requested_at: datetime
    finished_at: datetime | None
    parts_done: int
    parts_total: int
    error: str | None
    result: Result | None
    parameters: dict[str, Any] = {}
    occasion: ReportOccasion | None = None
    cancelled_by: str | None = None


@resource(Report.objects.all())
def REPORTS(row: Report, actor: Actor) -> ReportView:
    stored = None if "result" in row.get_deferred_fields() else row.result
    # Passed on as stored: a kept report is never worked out or reshaped again.
    return copied(row, ReportView, result=Raw(stored) if stored else None)


class ReportFilters(Paging):
    kind: ReportKind | None = None
    status: ReportStatus | None = None
    scheduled: bool | None = None
    gaming_day: Annotated[date | None, Where("from_day")] = None


class DownloadOptions(Form):
    kind: DownloadFormat = field(default="csv", name="as")


def download_of(actor: Actor, id: UUID, query: DownloadOptions) -> FileResponse:
    report = REPORTS.get(actor, id=id)
    return FileResponse(
        download(report, query.kind),
        as_attachment=True,
        filename=file_name(report, query.kind),
        content_type=MEDIA_TYPES[query.kind],
    )
