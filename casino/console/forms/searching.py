"""Fields that searches share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Model

from casino.audit.reports.cell_text import as_label
from ledger.models import Account
from tables.models import Table


def choices_or_any(codes: Iterable[str]) -> list[tuple[str, str]]:
    return [("", "Any"), *((code, as_label(code)) for code in codes)]


def spelled(typed: str, model: type[Model]) -> str | None:
    """The code on record that is meant, whatever its letter case and stray spaces."""
    code = "".join(typed.split())
    codes = list(model._default_manager.filter(code__iexact=code).values_list("code", flat=True))
    return code if code in codes else next(iter(codes), None)


class PercentField(forms.DecimalField):
    """It gives a share from 0 to 1."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=100, decimal_places=2, **options)

    def clean(self, value: Any) -> float | None:
        percent = super().clean(value)
        return None if percent is None else float(percent / 100)


class CodeField(forms.CharField):
    """The code of one of the `model`'s rows. A mistyped one is an error, and not an empty list."""

    widget = forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"})
    model: type[Model]

    def clean(self, value: Any) -> str:
        typed: str = super().clean(value)
        code = typed and spelled(typed, self.model)
        if code is None:
            advice = "Check it." if self.required else "Check it, or leave it empty."
            raise forms.ValidationError(f"No {self.model._meta.verbose_name} has this code. {advice}")
        return code


class TableField(CodeField):
    model = Table


class AccountField(CodeField):
    model = Account
