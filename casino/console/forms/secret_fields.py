"""Fields for passwords and codes. What is typed into one is never shown again, and no draft keeps it."""

from django import forms


class _CodeInput(forms.PasswordInput):
    input_type = "text"


def password_field(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, help_text=help_text)


def one_time_code_field(label: str, help_text: str = "", *, digits_only: bool) -> forms.CharField:
    """`digits_only` chooses a tablet's keyboard, and nothing else."""
    attrs = {
        "autocomplete": "one-time-code",
        "autocapitalize": "none",
        "spellcheck": "false",
        "inputmode": "numeric" if digits_only else "text",
        "data-unkept": True,
    }
    return forms.CharField(label=label, max_length=100, widget=_CodeInput(attrs=attrs), help_text=help_text)
