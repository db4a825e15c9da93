"""Running reports, and reading them."""

from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from casino.audit.models import Report
from casino.audit.reports import requesting, schedule
from casino.audit.reports.after_sign_off import changed_days
from casino.audit.reports.finality import KEPT_FINALITY
from casino.audit.reports.kinds import KINDS, PARAMETERS, document_of
from casino.audit.reports.kinds.statement import ACCOUNT
from casino.audit.reports.parameters import TABLE, Parameter
from casino.audit.reports.staleness import out_of_date
from casino.audit.reports.verdicts import faults_of, verdicts
from casino.console.forms.base import ActionForm, FilterForm
from casino.console.forms.fields import DayField
from casino.console.forms.searching import AccountField, TableField
from casino.console.forms.spans import today
from casino.console.pages.audit.sections import laid_out
from casino.console.site.actions import act, new_token
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.resources.listing import filtered, query_of
from casino.resources.reports import REPORTS, DownloadOptions, ReportFilters, download_of
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Invalid
from tables.values.parsing import read_value

ROWS_SHOWN = 100

_CHOICES = [(name, kind.title) for name, kind in KINDS.items()]


class ReportForm(ActionForm):
    kind = forms.ChoiceField(choices=_CHOICES, error_messages={"required": "Choose a report."})
    from_day = DayField(label="Gaming day")
    to_day = DayField(label="To (for a range)", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {parameter.name: _field_for(parameter) for parameter in PARAMETERS}

    def parameter_fields(self) -> list[forms.BoundField]:
        return [self[parameter.name] for parameter in PARAMETERS]

    def clean(self) -> None:
        given = self.cleaned_data
        given["to_day"] = given.get("to_day") or given.get("from_day")
        if not (kind := KINDS.get(given.get("kind", ""))):
            return
        for parameter in PARAMETERS:
            typed = given.get(parameter.name)
            if parameter not in kind.parameters:
                # The page hides the fields that a kind does not take, but still sends them.
                given[parameter.name] = None
                self.errors.pop(parameter.name, None)
            elif parameter.name not in self.errors and (typed or parameter in kind.required):
                try:
                    parameter.check(read_value(typed, parameter.type))
                except Invalid:
                    self.add_error(parameter.name, parameter.advice)


def _field_for(parameter: Parameter[Any]) -> forms.Field:
    if parameter is TABLE:
        return TableField(required=False, widget=forms.TextInput(attrs={"placeholder": "All"}))
    field = AccountField if parameter is ACCOUNT else forms.CharField
    return field(required=False, widget=forms.TextInput(attrs={"placeholder": parameter.example}))


class EarlierReports(FilterForm):
    kind = forms.ChoiceField(label="Report", choices=[("", "Any"), *_CHOICES])
    gaming_day = DayField(label="First gaming day")


@page("reports", Right.AUDIT)
def reports(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Other pages link here with `run`, `from_day`, `to_day` and any parameter, to fill the form in."""
    earlier = listed(
        request,
        EarlierReports(request.GET, auto_id="find_%s"),
        ReportFilters,
        lambda query: filtered(
            REPORTS.visible(actor).defer("result").annotate(finality=KEPT_FINALITY), query
        ),
    )
    stale, faults = out_of_date(earlier["rows"]), faults_of(earlier["rows"])
    earlier["rows"] = [
        (row, KINDS[row.kind].title, row.id in stale, faults.get(row.id), new_token())
        for row in earlier["rows"]
    ]
    chosen = request.GET.get("run", next(iter(KINDS)))
    return act(
        request,
        actor,
        ReportForm,
        lambda form, by: requesting.request_report(form.read(requesting.NewReport), by=by),
        title="Reports",
        submit="Run the report",
        back=reverse("reports"),
        done=lambda made: redirect("report", id=made.id),
        initial={"from_day": today(), **request.GET.dict(), "kind": chosen},
        template="console/reports/reports.html",
        context=earlier | {"kinds": KINDS.values()},
    )


@page("reports/<id:id>", Right.AUDIT)
def report(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = REPORTS.get(actor, id=id)
    context: dict[str, Any] = {"report": found, "title": KINDS[found.kind].title, "once": new_token()}
    if "X-Poll" in request.headers:
        if found.finished_at:
            return HttpResponse(headers={"HX-Refresh": "true"})
        return render(request, "console/reports/progress.html", context)
    if found.scheduled and (latest := schedule.latest_of(found.from_day)) != found:
        context["later"] = latest
    if found.status == Report.Status.DONE:
        document = document_of(found)
        within = {"from_day": found.from_day, "to_day": found.to_day, "table": found.table}
        context |= {
            "title": document.title,
            "document": document,
            "sections": laid_out(request, document.sections, within, ROWS_SHOWN),
            "stale": bool(out_of_date([found])),
            "newer": _newest_like(found),
            "faults": faults_of([found]).get(found.id),
            "doubted_days": _doubted_days(found),
            "changed_days": sorted(changed_days(found.days, found.table)),
        }
    return render(request, "console/reports/report.html", context)


@page("reports/<id:id>/cancel", Right.AUDIT)
def cancel_report(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = REPORTS.get(actor, id=id)
    return act(
        request,
        actor,
        ActionForm,
        lambda form, by: requesting.cancel_report(found, by=by),
        title="Cancel the report",
        submit="Cancel the report",
        back=reverse("report", kwargs={"id": id}),
        done=lambda cancelled: redirect("report", id=cancelled.id),
        context={"cancel": "Back to the report"},
    )


@page("reports/<id:id>/download", Right.AUDIT)
def report_file(request: HttpRequest, actor: Actor, id: UUID) -> FileResponse:
    return download_of(actor, id, query_of(request, DownloadOptions))


def _newest_like(report: Report) -> Report | None:
    """A later report that answers the same question."""
    asked = ("kind", "from_day", "to_day", "table", "account", "other_parameters")
    alike = Report.objects.filter(**{name: getattr(report, name) for name in asked})
    return alike.filter(id__gt=report.id, status=Report.Status.DONE).defer("result").order_by("id").last()


def _doubted_days(report: Report) -> list[date]:
    """Those of its days on which another reconciliation has found a discrepancy that stands."""
    days = [
        report.from_day + timedelta(passed) for passed in range((report.to_day - report.from_day).days + 1)
    ]
    return [
        day for day, verdict in verdicts(days).items() if any(other != report for other, _ in verdict.found)
    ]
