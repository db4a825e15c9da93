"""What the forms for the floor's paperwork share."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest
from django.urls import reverse

from casino.console.actions import ActionForm
from casino.console.fields import MomentField, ReasonField
from casino.console.templatetags.console import when
from casino.resources.shifts import SHIFTS
from tables.actors import Actor
from tables.errors import WrongState
from tables.models import Shift, Table
from tables.values.parsing import read_value


def code_field(label: str, **options: Any) -> forms.CharField:
    """For a badge, a player's card or a table's code, which a tablet must not correct or remember."""
    attrs = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(label=label, widget=forms.TextInput(attrs=attrs), **options)


def one_of(label: str, choices: dict[str, str], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), widget=forms.RadioSelect, **options)


def any_of(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    """A list's filter."""
    return forms.ChoiceField(label=label, choices=[("", "Any"), *choices.items()])


class PaperForm(ActionForm):
    """Anything on the floor may be entered afterwards. `late` unfolds the fields for that."""

    at = MomentField(
        label="When it happened", required=False, help_text="Leave it empty if it is happening now."
    )
    reference = code_field("Number on the paper", required=False)

    def __init__(self, *args: Any, late: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.late = late

    def unfolded(self) -> bool:
        return self.late or super().unfolded()


class ReasonForm(ActionForm):
    reason = ReasonField(label="What was wrong")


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
