"""The forms that add, change and bar a patron. The browser keeps none of their entries."""

from typing import Any

from django import forms

from casino.console.forms.base import ActionForm
from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import DayField, ReasonField, TicksField, one_of
from tables.patrons.register import MAX_CARDS
from tables.patrons.search import words_of

STATUSES = {"active": "Active", "barred": "Barred", "self_excluded": "Self-excluded"}
LONGEST_CARD = 100


class PersonalForm(ActionForm):
    """A draft, or the browser's own list of what was once typed, would outlast an erasure."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.widget.attrs.pop("data-kept", None)
            field.widget.attrs.update({"data-unkept": True, "autocomplete": "off", "spellcheck": "false"})


class CardLinesField(forms.CharField):
    """One card on each line, since a card may have spaces in it, and a reader ends it with Enter."""

    widget = forms.Textarea(attrs={"rows": 2, "autocapitalize": "none"})

    def clean(self, value: Any) -> list[str]:
        cards = [card for line in super().clean(value).splitlines() if (card := line.strip())]
        if any("," in card or ";" in card.strip(";") for card in cards):
            raise forms.ValidationError("Put each card on a line of its own, with no commas.")
        if len(cards) > MAX_CARDS or any(len(card) > LONGEST_CARD for card in cards):
            raise forms.ValidationError(
                f"A patron has {MAX_CARDS} cards at most, each of up to {LONGEST_CARD} characters."
            )
        return cards


class DetailsForm(PersonalForm):
    name = forms.CharField(
        label="Name", max_length=100, error_messages={"required": "Write the patron's name."}
    )
    cards = CardLinesField(label="Cards", required=False, help_text="One on each line.")
    id_on_file = forms.BooleanField(label="An ID is on file", required=False)
    id_document = forms.CharField(
        label="Which ID (optional)", required=False, max_length=100, help_text="Its kind and number."
    )

    def confirm_no_card_is_the_name(self) -> None:
        name = set(words_of(self.cleaned_data["name"]))
        if any(name & set(words_of(card)) for card in self.cleaned_data["cards"]):
            self.confirm(
                "name_as_card",
                "A card here holds the patron's name. Cards go in the journal, where nothing can be erased.",
                yes="Yes, their play was recorded under this name",
            )


class ChangeDetailsForm(DetailsForm, ChangeForm):
    """It says which cards come and go, and never the whole list, so a stale tab drops none."""

    field_order = ("name", "cards", "take_off")

    take_off = TicksField(
        label="Take cards off", required=False, help_text="What was recorded under a card goes with it."
    )

    def __init__(self, *args: Any, cards: list[str], erased: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = not erased
        self.fields["cards"].label = "Add cards"
        self.fields["take_off"].choices = [(card, card) for card in cards]  # type: ignore[attr-defined]
        if not cards:
            del self.fields["take_off"]


class StatusForm(PersonalForm, ChangeForm):
    status = one_of("Status", STATUSES, help_text="Choose Active to lift a bar or a self-exclusion.")
    until = DayField(label="Last gaming day", required=False, help_text="Leave it empty if there is no end.")
    reason = ReasonField(label="Reason (optional)", required=False, help_text="It is not journalled.")
