"""Check a request for a report and queue it, or cancel it."""

from datetime import date
from typing import Annotated, Any

from django.utils import timezone
from msgspec import Meta, defstruct, to_builtins

from casino.audit.models import Report
from casino.audit.queue import enqueue, job_named, one_at_a_time
from casino.audit.reports.kinds import KINDS, PARAMETERS, ReportKind
from casino.audit.reports.lanes import lane_of
from tables.actors import Actor
from tables.errors import Invalid, Refused, WrongState
from tables.forms import Form
from tables.journal.locked_house import the_house
from tables.values import codec
from tables.values.gaming_day import check_date

MAX_DAYS = 366
# Unfinished reports in one lane. Scheduled ones are neither counted nor refused.
MAX_OF_ONE_ACCOUNT = 50
MAX_OF_THE_HOUSE = 100

# A field for each parameter that any kind takes.
_AnyParameters: Any = defstruct(
    "AnyParameters",
    [
        (each.name, Annotated[each.type, Meta(description=each.description)] | None, None)
        for each in PARAMETERS
    ],
    bases=(Form,),
    kw_only=True,
)


class NewReport(_AnyParameters):  # type: ignore[misc]
    """A report for one `gaming_day`, or for `from_day` to `to_day`. By default, for the current day."""

    kind: ReportKind
    gaming_day: date | None = None
    from_day: date | None = None
    to_day: date | None = None


class TooManyReports(Refused):
    code = "too_many_reports"
    # Seconds, for `Retry-After`.
    wait = 10


def request_report(form: NewReport, *, by: Actor) -> Report:
    the_house()  # Its first use opens the ledger's accounts.
    first, last = _days(form)
    now = timezone.now()
    report = Report(
        kind=form.kind, from_day=first, to_day=last, requested_by=by.name, requested_at=now, stirred_at=now
    )
    report.parameters = _parameters(form)
    with one_at_a_time(job_named("request a report")):
        _check_room(report)
        report.save(force_insert=True)
    enqueue("work_on_reports")
    return report


def cancel_report(report: Report, *, by: Actor) -> Report:
    """Fail an unfinished report. Those that share its work go on, and with none left the work stops."""
    if report.scheduled:
        raise WrongState("report_scheduled", "The schedule's reconciliation of a day cannot be cancelled.")
    Report.objects.filter(id=report.id, finished_at=None).update(
        status=Report.Status.FAILED,
        error=f"It was cancelled by {by.name}.",
        cancelled_by=by.name,
        finished_at=timezone.now(),
    )
    report.refresh_from_db()
    if not report.cancelled_by:
        raise WrongState("report_finished", f"This report is {report.status}, so there is nothing to cancel.")
    return report


def _check_room(report: Report) -> None:
    lane = lane_of(report)
    unfinished = Report.objects.filter(finished_at=None, scheduled=False)
    askers = [each.requested_by for each in unfinished if lane_of(each) == lane]
    for whose, number, most in (
        ("You have", askers.count(report.requested_by), MAX_OF_ONE_ACCOUNT),
        ("The house has", len(askers), MAX_OF_THE_HOUSE),
    ):
        if number >= most:
            raise TooManyReports(
                f"{whose} {most} {lane} queued or running, which is the most. "
                "Ask again once one has finished, or cancel one."
            )


def _parameters(form: NewReport) -> dict[str, Any]:
    """Those given, checked and as they are written in JSON."""
    kind, given = KINDS[form.kind], {}
    for parameter in PARAMETERS:
        name, value = parameter.name, getattr(form, parameter.name)
        if value is None:
            if parameter in kind.required:
                detail = f"Name the {kind.name}'s `{name}`, such as {parameter.example}."
                raise Invalid(detail, pointer=f"/{name}")
        elif parameter in kind.parameters:
            parameter.check(value)
            given[name] = to_builtins(value, enc_hook=codec.enc_hook)
        else:
            detail = f"The `{kind.name}` report takes no `{name}`. Leave it out."
            raise Invalid(detail, pointer=f"/{name}")
    return given


def _days(form: NewReport) -> tuple[date, date]:
    for name in ("gaming_day", "from_day", "to_day"):
        if day := getattr(form, name):
            check_date(day, f"/{name}")
    if not (form.from_day or form.to_day):
        day = form.gaming_day or the_house().gaming_day(timezone.now())
        return day, day
    if form.gaming_day or not (form.from_day and form.to_day):
        raise Invalid("Give either `gaming_day`, or both `from_day` and `to_day`.", pointer="/from_day")
    if not 0 <= (form.to_day - form.from_day).days < MAX_DAYS:
        raise Invalid(f"A range runs forwards, for {MAX_DAYS} days at most.", pointer="/to_day")
    return form.from_day, form.to_day
