"""Check a request for a report, and queue it."""

from datetime import date
from typing import Annotated, Any

from django.utils import timezone
from msgspec import Meta, defstruct, to_builtins

from casino.audit.models import Report
from casino.audit.queue import enqueue
from casino.audit.reports.kinds import KINDS, PARAMETERS, ReportKind
from tables.actors import Actor
from tables.errors import Invalid
from tables.forms import Form
from tables.journal.locked_house import the_house
from tables.values import codec
from tables.values.gaming_day import check_date

MAX_DAYS = 366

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


def request_report(form: NewReport, *, by: Actor) -> Report:
    the_house()  # Its first use opens the ledger's accounts.
    first, last = _days(form)
    now = timezone.now()
    report = Report(
        kind=form.kind, from_day=first, to_day=last, requested_by=by.name, requested_at=now, stirred_at=now
    )
    report.parameters = _parameters(form)
    report.save(force_insert=True)
    enqueue("start_report", str(report.id))
    return report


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
