"""Fields that the searches for rounds, findings and shifts share."""

from collections.abc import Iterable
from typing import Any

from django import forms

from casino.audit.reports.cell_text import as_label
from tables.models import Table


def choices_or_any(codes: Iterable[str]) -> list[tuple[str, str]]:
    return [("", "Any"), *((code, as_label(code)) for code in codes)]


class TableField(forms.CharField):
    """A table's code in any letter case. A mistyped one is an error, and not an empty list."""

    def clean(self, value: Any) -> str:
        typed: str = super().clean(value)
        if not typed:
            return typed
        codes = list(Table.objects.filter(code__iexact=typed).values_list("code", flat=True))
        if not codes:
            raise forms.ValidationError("No table has this code. Check it, or leave it empty.")
        return typed if typed in codes else codes[0]
