"""Reports."""

from datetime import date, datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from msgspec import Raw, Struct

from casino.api.listing import Page, Paging, Where, filtered, page
from casino.api.resources import copied, resource
from casino.api.routing import route
from casino.audit.models import Report
from casino.audit.reports import requesting
from casino.audit.reports.kinds import ReportKind, Result
from casino.staff.rights import Right
from tables.actors import Actor

ReportStatus = Literal["queued", "running", "done", "failed"]


class ReportView(Struct):
    """A report. `result` comes once it is done, and is left out of lists.

    `parameters` is all that it was asked for with besides its days, `table` and `account` included.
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


@route("POST", "/reports", Right.AUDIT, status=202)
def request_report(actor: Actor, form: requesting.NewReport) -> Report:
    """Ask for a report. Read it again until it is `done` or `failed`."""
    return requesting.request_report(form, by=actor)


@route("GET", "/reports", Right.AUDIT)
def list_reports(actor: Actor, query: ReportFilters) -> Page[Report]:
    """List reports, without their results."""
    return page(filtered(REPORTS.visible(actor).defer("result"), query), query)


@route("GET", "/reports/{id}", Right.AUDIT)
def read_report(actor: Actor, id: UUID) -> Report:
    """Read a report."""
    return REPORTS.get(actor, id=id)
