"""Form fields for what people type on the floor."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from django import forms

from tables.errors import Invalid
from tables.values.money import Cents, Stake, format_amount

_SIGN = r"[$€£]? *"
_GROUPED = r"[1-9][0-9]{0,2}(,[0-9]{3})+"
_CENTS = r"(\.[0-9]{1,2})?"
_THOUSANDS = r"[1-9][0-9]{0,2}(,000)+"

# `chip_count.js` reads these two as well, so they must mean the same in JavaScript.
COUNT = rf"[0-9]{{1,12}}|(?=.{{1,15}}$){_GROUPED}"
# Not every grouped number: 25,100,500 is three chips.
DENOMINATION = rf"{_SIGN}([0-9]{{1,10}}|[1-9][0-9]{{0,2}},[0-9]{{3}}|{_THOUSANDS}){_CENTS}"


def plain_amount(typed: str) -> str:
    """Without a currency sign or thousands separators. `Cents.parse` says what else is wrong.

    A comma parts thousands and a point comes before the cents. What could mean two things raises `Invalid`.
    """
    text = re.sub(rf"^(-?){_SIGN}", r"\1", typed.strip().replace("\N{MINUS SIGN}", "-"))
    if re.fullmatch(rf"-?{_GROUPED}(\.[0-9]+)?", text):
        return text.replace(",", "")
    is_number = re.fullmatch(r"-?[0-9][0-9.,'\s]*", text)
    # Much of the world writes five thousand as 5.000.
    if is_number and re.search(r"[,'\s]|\..*\.|^-?[1-9][0-9]{0,2}\.[0-9]{3}$", text):
        raise Invalid(
            f'"{text[:30]}" could be read in more than one way. Write it as 1250, 1,250 or 12.50:'
            " a comma only between thousands, and a point only before the cents."
        )
    return text


def typed_amount(cents: int) -> str:
    return format_amount(cents).removesuffix(".00")


def plain_denomination(typed: str) -> str:
    if not re.fullmatch(DENOMINATION, typed):
        raise Invalid(
            f'"{typed[:30]}" is not the value of one chip. Write it in digits, such as 5000 or 2.50.'
        )
    return plain_amount(typed)


def plain_denominations(typed: str) -> list[str]:
    """A list of them. A comma between two digits is taken only where it cannot part two chips, as in 5,000."""
    written = [each.strip(",") for each in re.split(r"[\s;]+", typed)]
    for each in written:
        if "," in each and not re.fullmatch(_SIGN + _THOUSANDS + _CENTS, each):
            raise Invalid(
                f'"{each[:30]}" could be one chip or several. Put spaces between the chips, and no commas'
                " inside one: 2.50 25 100 2500."
            )
    return [plain_denomination(each) for each in written if each]


@contextmanager
def beside_the_field() -> Iterator[None]:
    """Make the complaint of a parser the field's own error."""
    try:
        yield
    except (Invalid, ValueError) as error:
        raise forms.ValidationError(str(error)) from None


class AmountField(forms.CharField):
    widget = forms.TextInput(attrs={"inputmode": "decimal", "autocomplete": "off", "class": "amount"})

    def to_python(self, value: Any) -> str | None:
        with beside_the_field():
            return plain_amount(super().to_python(value) or "")


class DenominationsField(forms.CharField):
    def clean(self, value: Any) -> list[str]:
        with beside_the_field():
            return plain_denominations(super().clean(value))


class MomentField(forms.DateTimeField):
    """A time on the house's clock. The browser asks for no seconds, but keeps those that it is given."""

    widget = forms.DateTimeInput(attrs={"type": "datetime-local", "step": "any"}, format="%Y-%m-%dT%H:%M:%S")


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")


class ReasonField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 2, "maxlength": 2000})


class TicksField(forms.MultipleChoiceField):
    """For a list that others change. What was ticked and has left the list since is no mistake."""

    widget = forms.CheckboxSelectMultiple

    def valid_value(self, value: str) -> bool:
        return True


class ChipRow(NamedTuple):
    """As it was typed."""

    denomination: str = ""
    chips: str = ""


class TypedChips(NamedTuple):
    listed: Mapping[str, object]
    other: ChipRow = ChipRow()


class ChipsWidget(forms.Widget):
    """A count for each denomination, and one row for a denomination that is not listed."""

    template_name = "console/chips_widget.html"
    use_fieldset = True
    denominations: Iterable[str] = ()

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> TypedChips:
        prefix = f"{name}:"
        return TypedChips(
            {key.removeprefix(prefix): data[key].strip() for key in data if key.startswith(prefix)},
            ChipRow(data.get(f"{name}-other", "").strip(), data.get(f"{name}-count", "").strip()),
        )

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        counts, other = value if isinstance(value, TypedChips) else TypedChips(value or {})
        listed = sorted({*self.denominations, *counts}, key=_worth)
        return {
            "name": name,
            "rows": [(denomination, counts.get(denomination, "")) for denomination in listed],
            "other": other,
            "patterns": {"denomination": DENOMINATION, "count": COUNT},
        }


class ChipsField(forms.Field):
    """Other chips of a listed denomination are added to it, as they are in the total on the page."""

    widget = ChipsWidget

    def to_python(self, value: Any) -> dict[str, int]:
        rows = [ChipRow(*row) for row in value.listed.items() if row[1]]
        if any(value.other):
            rows.append(value.other)
        counts: Counter[str] = Counter()
        for written, chips in rows:
            if not written:
                raise forms.ValidationError("Write under Other what each of those chips is worth.")
            with beside_the_field():
                denomination = typed_amount(Stake.parse(plain_denomination(written)))
            if not re.fullmatch(COUNT, chips):
                raise forms.ValidationError(f"Write how many {written} chips there are, as a whole number.")
            counts[denomination] += int(chips.replace(",", ""))
        return dict(counts)


def _worth(denomination: str) -> int:
    try:
        return Cents.parse(denomination)
    except ValueError:
        return Cents.limit


def code_field(label: str, **options: Any) -> forms.CharField:
    """For a badge, a player's card or a table's code, which a tablet must not correct or remember."""
    attrs = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(label=label, widget=forms.TextInput(attrs=attrs), **options)


def player_field(label: str = "Player", **options: Any) -> forms.CharField:
    """A card number, for which the page offers the patrons that match what is typed."""
    field = code_field(label, **options)
    field.widget.attrs["data-player"] = True
    return field


def one_of(label: str, choices: dict[str, str], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), widget=forms.RadioSelect, **options)


def any_of(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    """A list's filter."""
    return forms.ChoiceField(label=label, choices=[("", "Any"), *choices.items()])
