"""Routes for reports."""

from uuid import UUID

from casino.api.routing import route
from casino.audit.models import Report
from casino.audit.reports import requesting
from casino.resources.listing import Page, filtered, page
from casino.resources.reports import REPORTS, ReportFilters
from casino.staff.rights import Right
from tables.actors import Actor


@route("POST", "/reports", Right.AUDIT, status=202)
def request_report(actor: Actor, form: requesting.NewReport) -> Report:
    """Ask for a report. Read it again until it is `done` or `failed`. With too many unfinished, it is 429."""
    return requesting.request_report(form, by=actor)


@route("GET", "/reports", Right.AUDIT)
def list_reports(actor: Actor, query: ReportFilters) -> Page[Report]:
    """List reports, without their results."""
    return page(filtered(REPORTS.visible(actor).defer("result"), query), query)


@route("GET", "/reports/{id}", Right.AUDIT)
def read_report(actor: Actor, id: UUID) -> Report:
    """Read a report."""
    return REPORTS.get(actor, id=id)


@route("POST", "/reports/{id}/cancel", Right.AUDIT, status=200)
def cancel_report(actor: Actor, id: UUID) -> Report:
    """Cancel a report that is queued or running. It is then `failed`, and has `cancelled_by`."""
    return requesting.cancel_report(REPORTS.get(actor, id=id), by=actor)
