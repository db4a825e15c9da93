"""Finding the shift that a paper goes into: asking where its time says another, and refusing early if there is none."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.choices import CallableChoiceIterator

from casino.console.forms.fields import beside_the_field, one_of
from casino.console.forms.paperwork import PaperForm
from casino.console.forms.searching import TableField
from casino.console.templatetags.console import when
from casino.resources.shifts import SHIFTS
from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import FloorForm
from tables.journal.dating import shift_at
from tables.models import Shift, Table
from tables.values.parsing import read_value


class ShiftPaperForm(PaperForm):
    """It goes into the `named` shift, or else the open one. If its time lies in another, the form asks which.

    The answer is `shift` in its cleaned data. A subclass with a `table` field lets the person choose the table,
    and begins with `table` if that is open.
    """

    def __init__(self, *args: Any, table: Table, named: Shift | None, **kwargs: Any) -> None:
        super().__init__(*args, late=bool(late_notice(named)), **kwargs)
        self.usual_table, self.named = table, named
        if self.late:
            self.fields["at"].help_text = "The time on the paper. Without one, it is dated now."
        if named:
            self.fields.pop("table", None)
        elif "table" in self.fields and _is_open(table):
            self.initial["table"] = table.code

    def clean_at(self) -> datetime | None:
        return checked_time(self.cleaned_data["at"])

    def clean(self) -> None:
        typed = self.cleaned_data
        code = typed.setdefault("table", self.usual_table.code)
        shifts = Shift.objects.filter(table__code=code)
        typed["shift"] = self.named and self.named.id
        if not (at := typed.get("at")):
            return
        meant = self.named or shifts.filter(status=Shift.Status.OPEN).first()
        inside = shift_at(code, at, prefer=meant)
        by_time = inside or shifts.filter(opened_at__lte=at).order_by("opened_at", "id").last()
        if by_time and by_time != meant:
            self._ask(at, "inside" if inside else "after the closer of", by_time, meant)

    def _ask(self, at: datetime, where: str, by_time: Shift, meant: Shift | None) -> None:
        choices = {str(each.id): _span(each) for each in (by_time, meant) if each and not each.signed_off}
        self.fields["shift"] = one_of("Which shift does it belong to?", choices)
        self.order_fields(["shift"])
        self.cleaned_data["shift"] = self.data.get("shift")
        if self.cleaned_data["shift"] not in choices:
            final = " That one is signed off, and takes no more entries." if by_time.signed_off else ""
            self.add_error(
                "shift",
                f"Not recorded yet: {when(at)} is {where} another shift.{final} Choose, or change the time.",
            )


def checked_time(at: datetime | None) -> datetime | None:
    """The service's own check, made before any shift is looked up by that time."""
    with beside_the_field():
        return FloorForm(at=at).when(timezone.now()) if at else None


def _is_open(table: Table) -> bool:
    return table.shifts.filter(status=Shift.Status.OPEN).exists()


def _span(shift: Shift) -> str:
    if shift.is_open:
        return f"The open shift, since {when(shift.opened_at)}"
    return f"The shift from {when(shift.opened_at)} to {when(shift.closed_at)}"


def table_choice(label: str) -> TableField:
    """The open tables. The closed ones stand apart, since they take only a late paper for an earlier shift."""

    def choices() -> list[tuple[str, Any]]:
        in_use = Table.objects.filter(retired=False).order_by("code").values_list("code", "code")
        closed = list(in_use.exclude(shifts__status=Shift.Status.OPEN))
        late = [("Closed: only for a late paper, with its time", closed)] if closed else []
        return [("", "Choose a table"), *in_use.filter(shifts__status=Shift.Status.OPEN), *late]

    widget = forms.Select(choices=CallableChoiceIterator(choices))
    return TableField(label=label, widget=widget, error_messages={"required": "Choose a table."})


def table_page(table: Table) -> str:
    return reverse("table", kwargs={"code": table.code})


def page_to_work_in(table: Table, shift: Shift | None) -> str:
    """A closed shift's own page, or else its table's."""
    return reverse("shift", args=[shift.id]) if shift and not shift.is_open else table_page(table)


def named_shift(request: HttpRequest, actor: Actor) -> Shift | None:
    """The shift that `?shift=` names for a late entry."""
    named = request.GET.get("shift")
    shift = SHIFTS.get(actor, id=read_value(named, UUID)) if named else None
    if shift:
        need_not_signed_off(request, shift)
    return shift


def need_not_signed_off(request: HttpRequest, shift: Shift) -> None:
    if shift.signed_off:
        detail = f"Gaming day {shift.gaming_day} is signed off, and takes no more entries."
        refuse_early(request, "day_signed_off", detail)


def late_notice(shift: Shift | None) -> str:
    if shift is None or shift.is_open:
        return ""
    return f"A late entry, into the shift at {shift.table.code} that closed {when(shift.closed_at)}."


def refuse_early(request: HttpRequest, code: str, detail: str) -> None:
    """Say so before anyone fills the form in. A POST goes to the service, since it may be a repeat."""
    if request.method != "POST":
        raise WrongState(code, detail)


def need_shift(request: HttpRequest, table: Table, named: Shift | None) -> None:
    if named is None and not _is_open(table):
        refuse_early(
            request,
            "table_closed",
            f"Table {table.code} has no open shift. Open one first, or enter this late from the page of its own shift.",
        )
