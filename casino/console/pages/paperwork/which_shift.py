"""Finding the shift that a paper goes into, and refusing before the form is filled in if there is none."""

from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse

from casino.console.templatetags.console import when
from casino.resources.shifts import SHIFTS
from tables.actors import Actor
from tables.errors import WrongState
from tables.models import Shift, Table
from tables.values.parsing import read_value


def table_page(table: Table) -> str:
    return reverse("table", kwargs={"code": table.code})


def named_shift(request: HttpRequest, actor: Actor) -> Shift | None:
    """The shift that `?shift=` names for a late entry."""
    named = request.GET.get("shift")
    return SHIFTS.get(actor, id=read_value(named, UUID)) if named else None


def late_notice(shift: Shift | None) -> str:
    if shift is None or shift.is_open:
        return ""
    return f"A late entry, into the shift at {shift.table.code} that closed {when(shift.closed_at)}."


def refuse_early(request: HttpRequest, code: str, detail: str) -> None:
    """Say so before anyone fills the form in. A POST goes to the service, since it may be a repeat."""
    if request.method != "POST":
        raise WrongState(code, detail)


def need_shift(request: HttpRequest, table: Table, named: Shift | None) -> None:
    if named is None and not table.shifts.filter(status=Shift.Status.OPEN).exists():
        refuse_early(request, "table_closed", f"Table {table.code} has no open shift. Open one first.")
