"""The base of a form that changes stored values, which someone else may have changed since it was opened."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec
from django import forms
from django.forms.utils import pretty_name
from django.utils.datastructures import MultiValueDict

from casino.console.forms.base import OPENED_WITH, ActionForm
from casino.console.forms.questions import Unanswered
from tables.errors import Invalid

# Each field's values, as a browser sends them.
Sent = dict[str, list[str]]


class Overtaken(NamedTuple):
    """A setting that changed meanwhile. `typed` is what the person entered for it, if that is a third value."""

    label: str
    before: str
    now: str
    typed: str | None


class ChangeForm(ActionForm):
    """Give it `on_record`, the fields' values on record, and call `keep_up` from the `do` of `act`.

    `on_record` may also name a figure that has no field, such as the total of a count of chips.
    """

    def __init__(self, *args: Any, on_record: Mapping[str, object] | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.overtaken: list[Overtaken] = []
        if on_record is not None:
            self.fields[OPENED_WITH] = forms.CharField(
                required=False,
                initial=_encoded(_as_sent(on_record)),
                widget=forms.HiddenInput(attrs={"data-kept": True}),
            )

    def keep_up(self, on_record: Mapping[str, object]) -> None:
        """It returns if nothing has changed since the form was opened. Read `on_record` under the write's lock.

        Otherwise the form is shown again: with the newer values where the person changed nothing, and with their
        own where they did.
        """
        if not self.cleaned_data[OPENED_WITH]:
            return
        try:
            before = msgspec.json.decode(self.cleaned_data[OPENED_WITH], type=Sent)
        except msgspec.DecodeError:
            raise Invalid("This form was damaged on its way. Open the page again.") from None
        now, merged = _as_sent(on_record), MultiValueDict(self.entries())
        for name in {**now, **before}:
            was, stands = before.get(name, []), now.get(name, [])
            if was == stands:
                continue
            typed = _values(merged.getlist(name))
            if typed == was:
                merged.setlist(name, stands)
            field = self.fields.get(name)
            if field is None:
                self.overtaken.append(Overtaken(pretty_name(name), ", ".join(was), ", ".join(stands), None))
            elif not field.widget.is_hidden:
                own = None if typed in (was, stands) else _in_words(field, typed)
                self.overtaken.append(
                    Overtaken(self.label_of(name), _in_words(field, was), _in_words(field, stands), own)
                )
        if self.overtaken:
            merged[OPENED_WITH] = _encoded(now)
            self.data = merged
            raise Unanswered("This has been changed since the form was opened.")

    def label_of(self, name: str) -> str:
        return str(self[name].label)


def _as_sent(on_record: Mapping[str, object]) -> Sent:
    return {name: values for name, value in on_record.items() if (values := _values(value))}


def _values(value: object) -> list[str]:
    if isinstance(value, bool):
        return ["on"] if value else []
    several = value if isinstance(value, list) else [value]
    return sorted(text for each in several if each is not None and (text := str(each).strip()))


def _encoded(sent: Sent) -> str:
    return msgspec.json.encode(sent).decode()


def _in_words(field: forms.Field, values: list[str]) -> str:
    if isinstance(field, forms.BooleanField):
        return "Yes" if values else "No"
    labels = {str(value): str(label) for value, label in getattr(field.widget, "choices", ())}
    return ", ".join(labels.get(value, value) for value in values) or "empty"
