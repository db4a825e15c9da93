"""Form fields for play that is typed out: cards, stakes and names. None is required unless it says so."""

from typing import Any

from django import forms

from casino.console.forms.fields import AmountField, beside_the_field, code_field, plain_amount, typed_amount
from tables.blackjack.cards import UNSEEN, Card
from tables.values.money import Cents, Stake

_AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class CardsField(forms.CharField):
    # A placeholder lets the style sheet tell an empty field.
    widget = forms.TextInput(
        attrs=_AS_TYPED | {"autocapitalize": "characters", "class": "typed-cards", "placeholder": " "}
    )

    def __init__(self, *, required: bool = False, most: int = 40, **options: Any) -> None:
        super().__init__(required=required, max_length=most * len("10H, "), **options)

    def clean(self, value: Any) -> list[Card]:
        typed: str = super().clean(value)
        if "/" in typed:
            raise forms.ValidationError(
                "Write one hand here, with spaces between its cards and ?? for one unseen."
            )
        with beside_the_field():
            return [UNSEEN if word == "?" else Card.parse(word) for word in typed.replace(",", " ").split()]


class MoneyField(AmountField):
    """It gives cents of that `kind`, or None. Where a stake is asked for, 0 is none."""

    def __init__(self, kind: type[Cents], **options: Any) -> None:
        super().__init__(required=False, **options)
        self.kind = kind
        if kind is Cents:
            # A tablet's number pad has no minus.
            del self.widget.attrs["inputmode"]

    def clean(self, value: Any) -> Cents | None:
        typed: str = super().clean(value)
        with beside_the_field():
            if not typed or (self.kind is Stake and not Cents.parse(typed)):
                return None
            return self.kind.parse(typed)


class StakesField(forms.CharField):
    """What each double of a hand added."""

    widget = forms.TextInput(attrs=_AS_TYPED | {"class": "amount", "placeholder": "in full"})

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, value: Any) -> list[Stake]:
        with beside_the_field():
            return [Stake.parse(plain_amount(word)) for word in super().clean(value).split()]


def typed_or_empty(cents: int | None) -> str:
    return "" if cents is None else typed_amount(cents)


def name_field(label: str, **options: Any) -> forms.CharField:
    return code_field(label, required=False, max_length=100, **options)
