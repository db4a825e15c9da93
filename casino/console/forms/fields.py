"""Form fields for what people type on the floor."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from tables.values.money import Cents, format_amount

_GROUPED = re.compile(r"-?\d{1,3}(,\d{3})+(\.\d*)?")


def plain_amount(typed: str) -> str:
    """Without a currency sign or thousands separators. `Cents.parse` says what else is wrong."""
    text = typed.strip().replace("\N{MINUS SIGN}", "-").lstrip("$€£").strip()
    return text.replace(",", "") if _GROUPED.fullmatch(text) else text


def typed_amount(cents: int) -> str:
    return format_amount(cents).removesuffix(".00")


class AmountField(forms.CharField):
    widget = forms.TextInput(attrs={"inputmode": "decimal", "autocomplete": "off", "class": "amount"})

    def to_python(self, value: Any) -> str | None:
        return plain_amount(super().to_python(value) or "")


class MomentField(forms.DateTimeField):
    """A time on the house's clock."""

    widget = forms.DateTimeInput(attrs={"type": "datetime-local", "step": "1"}, format="%Y-%m-%dT%H:%M:%S")


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")


class ReasonField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 2, "maxlength": 2000})


class ChipsWidget(forms.Widget):
    """A count for each denomination, and one row for a denomination that is not listed."""

    template_name = "console/chips_widget.html"
    use_fieldset = True
    denominations: Iterable[str] = ()

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> dict[str, str]:
        prefix = f"{name}:"
        counts = {key.removeprefix(prefix): data[key].strip() for key in data if key.startswith(prefix)}
        if other_count := data.get(f"{name}-count", "").strip():
            other = plain_amount(data.get(f"{name}-other", ""))
            # A second spelling keeps both counts, so that the clash is reported and not overwritten.
            counts[f"0{other}" if counts.get(other) else other] = other_count
        return {denomination: count for denomination, count in counts.items() if count}

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        counts = {str(denomination): count for denomination, count in (value or {}).items()}
        listed = sorted({*self.denominations, *counts}, key=_worth)
        return {
            "name": name,
            "rows": [(denomination, counts.get(denomination, "")) for denomination in listed],
        }


class ChipsField(forms.Field):
    widget = ChipsWidget

    def to_python(self, value: Any) -> dict[str, int]:
        for denomination, count in value.items():
            if not (count.isascii() and count.isdigit() and len(count) < 13):
                raise forms.ValidationError(
                    f"Write how many {denomination} chips there are, as a whole number."
                )
        return {denomination: int(count) for denomination, count in value.items()}


def _worth(denomination: str) -> int:
    try:
        return Cents.parse(denomination)
    except ValueError:
        return Cents.limit


def code_field(label: str, **options: Any) -> forms.CharField:
    """For a badge, a player's card or a table's code, which a tablet must not correct or remember."""
    attrs = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(label=label, widget=forms.TextInput(attrs=attrs), **options)


def one_of(label: str, choices: dict[str, str], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), widget=forms.RadioSelect, **options)


def any_of(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    """A list's filter."""
    return forms.ChoiceField(label=label, choices=[("", "Any"), *choices.items()])
