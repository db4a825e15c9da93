"""The base classes of the console's forms: one that calls a service, one that is signed, and a list's filters."""

from typing import Any, TypeVar

from django import forms
from django.utils.datastructures import MultiValueDict

from casino.console.forms.questions import ANSWERS, Question, Unanswered, answer_to
from tables.errors import Refused
from tables.forms import Form
from tables.values.parsing import read_form

S = TypeVar("S", bound=Form)

# The hidden field in which a `ChangeForm` notes what stood when it was opened.
OPENED_WITH = "opened_with"
# Sent with a form, but no entry of it. A password must reach no log.
_NOT_ENTRIES = ("csrfmiddlewaretoken", "once", "password", ANSWERS, OPENED_WITH)


class ActionForm(forms.Form):
    """Its fields are named as those of the service's form, which does the checking."""

    template_name = "console/form.html"
    use_required_attribute = False
    # The fields to fold away under `rare_label`.
    rare: tuple[str, ...] = ("at", "reference")
    rare_label = "Entering this from paper"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["label_suffix"] = ""
        super().__init__(*args, **kwargs)
        self.questions: list[Question] = []

    def folded(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name in self.rare]

    def unfolded(self) -> bool:
        return any(field.errors or (self.is_bound and field.data) for field in self.folded())

    def filled(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}

    def read(self, kind: type[S], **more: object) -> S:
        """The service's form, from the fields that it has and that were filled in."""
        given = self.filled()
        return read_form({name: given[name] for name in kind.__struct_fields__ if name in given} | more, kind)

    def entries(self) -> dict[str, list[str]]:
        """What was sent, as it was typed."""
        return {name: self._sent(name) for name in sorted(self.data) if name not in _NOT_ENTRIES}

    def _sent(self, name: str) -> list[str]:
        return self.data.getlist(name) if isinstance(self.data, MultiValueDict) else []

    def confirm(self, topic: str, question: str, *, yes: str) -> None:
        """Ask "are you sure", from the `do` of `act`. It returns once the person has ticked `yes` and sent again.

        The question is put afresh if an entry or the `topic` changes, but not if only its own words do.
        """
        answer = answer_to(topic, self.entries())
        answered = answer in self._sent(ANSWERS)
        self.questions.append(Question(question, yes, answer, answered))
        if not answered:
            raise Unanswered(question)

    def show(self, refusal: Refused) -> None:
        """Put a refusal beside the field that it points at."""
        name = next((part for part in (refusal.pointer or "").split("/") if part in self.fields), None)
        self.add_error(name, refusal.detail)


class SignerForm(ActionForm):
    """For someone who signs on another person's tablet, with their own name and password."""

    signer = forms.CharField(
        label="Your name",
        widget=forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none", "data-unkept": True}),
    )
    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "off"})
    )


class FilterForm(ActionForm):
    """Its fields are named as the filters of the API's list, and none is required."""

    template_name = "console/filters.html"
    cursor = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.required = False

    def full_clean(self) -> None:
        """A choice that is typed into the address may be in any letter case."""
        self.data = {name: self.data[name] for name in self.data}
        for name, field in self.fields.items():
            choices = {str(value).casefold(): value for value, _ in getattr(field.widget, "choices", ())}
            typed = str(self.data.get(name, ""))
            if typed not in choices.values() and (choice := choices.get(typed.strip().casefold())):
                self.data[name] = choice
        super().full_clean()
