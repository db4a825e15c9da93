"""The steps from an empty house to an open table, and the house's settings."""

from collections import Counter
from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from msgspec.structs import asdict

from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import AmountField, DenominationsField, typed_amount
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.staff.models import Account
from casino.staff.rights import Right
from tables.actors import Actor, Role
from tables.house import ConsoleRole, HouseChange, change_house
from tables.journal.locked_house import locked_house, settings_of
from tables.models import House, RuleSet, Shift, Table
from tables.models.floor import all_signers
from tables.values.account_numbers import ACCOUNT_TITLES
from tables.values.money import Amount

_UNNAMED = House().name
_DUTIES = {
    Role.DEALER: "countersigns openers and closers",
    Role.CAGE: "sells and redeems chips, and keeps markers",
    Role.SECURITY: "carries and signs fills and credits",
    Role.COUNT: "two people, who count each drop box",
    Role.AUDITOR: "works through findings and signs off each day",
}


@cache
def _zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


class HouseForm(ChangeForm):
    rare = (
        "tray_threshold",
        "drop_threshold",
        "cash_log_from",
        "cash_flag_above",
        "hold_threshold",
        *ACCOUNT_TITLES,
    )
    rare_label = "Thresholds, and the general ledger's account numbers"

    name = forms.CharField(label="Name of the house", help_text="As it is to stand on reports.")
    time_zone = forms.ChoiceField(label="Time zone", choices=_zones)
    day_starts_at = forms.CharField(
        label="The gaming day starts at",
        widget=forms.TimeInput(attrs={"type": "time"}),
        help_text="Shifts that were opened already keep their gaming day.",
    )
    currency = forms.CharField(label="Currency", help_text="Its three letters, such as USD.")
    denominations = DenominationsField(
        label="Chips in use", help_text="Their values, with spaces between them."
    )
    slip_signers = forms.MultipleChoiceField(
        label="Who signs fills and credits",
        choices=[(role, role.capitalize()) for role in all_signers()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one."},
    )
    enforce_credit = forms.BooleanField(
        label="Enforce credit limits",
        required=False,
        help_text="A marker with no credit for it is then refused, and reversing a marker takes two people.",
    )
    second_factor_roles = forms.MultipleChoiceField(
        label="Who needs a second factor to sign in",
        required=False,
        choices=[(role, role.capitalize()) for role in get_args(ConsoleRole)],
        widget=forms.CheckboxSelectMultiple,
        help_text="Whoever has none must set it up at once, with a phone, before they can go on.",
    )
    tray_threshold = AmountField(label="A tray is a finding when it is out by more than")
    drop_threshold = AmountField(label="A drop is a finding when it is out by more than")
    cash_log_from = AmountField(label="The cash log lists cash from")
    cash_flag_above = AmountField(label="The cash log flags cash above")
    hold_threshold = forms.FloatField(
        label="The hold analysis flags a departure of more than",
        help_text="Percentage points of hold.",
        widget=forms.TextInput(attrs={"inputmode": "decimal"}),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, title in ACCOUNT_TITLES.items():
            self.fields[name] = forms.CharField(label=f"Account number: {title.lower()}", required=False)
        self.fields[
            "cash"
        ].help_text = "Signed-off days keep the numbers that they had. An empty field changes nothing."

    def change(self) -> HouseChange:
        numbers = {name: number for name, number in self.filled().items() if name in ACCOUNT_TITLES}
        return self.read(HouseChange, account_numbers=numbers)

    def clean_currency(self) -> str:
        return str(self.cleaned_data["currency"]).upper()


@page("set-up", Right.SET_UP)
def set_up(request: HttpRequest, actor: Actor) -> HttpResponse:
    house = vars(request)["house"]
    badges = Account.objects.filter(is_active=True).values_list("role", "badge")
    people = Counter(role for role, _ in {(role, badge.casefold()) for role, badge in badges})
    staff = [
        {
            "role": role,
            "duty": duty,
            "people": people[role],
            "enough": people[role] >= (2 if role == Role.COUNT else 1),
        }
        for role, duty in _DUTIES.items()
        if role != Role.SECURITY or role in house.slip_signers
    ]
    tables, opened = Table.objects.filter(retired=False), Shift.objects.exists()
    done = {
        "house": house.name != _UNNAMED or opened,
        "rules": RuleSet.objects.exists(),
        "table": tables.exists(),
        "pit": people[Role.PIT] > 0,
        "staff": all(each["enough"] for each in staff),
        "open": opened,
    }
    context = {
        "title": "Set-up",
        "done": done,
        "steps_done": sum(done.values()),
        "next": next((step for step in done if not done[step]), None),
        "staff": staff,
        "first_table": tables.order_by("id").first(),
    }
    return render(request, "console/set_up/steps.html", context)


def _as_typed(house: House) -> dict[str, object]:
    settings: dict[str, Any] = {
        name: typed_amount(value) if isinstance(value, Amount) else value
        for name, value in settings_of(house).items()
    }
    numbers = asdict(settings.pop("account_numbers"))
    return settings | {
        **numbers,
        "hold_threshold": str(house.hold_threshold).removesuffix(".0"),
        "denominations": " ".join(house.denominations),
        "name": "" if house.name == _UNNAMED else house.name,
    }


@page("set-up/house", Right.SET_UP)
def house_settings(request: HttpRequest, actor: Actor) -> HttpResponse:
    def save(form: HouseForm, by: Actor) -> House:
        with locked_house() as house:
            form.keep_up(_as_typed(house))
            return change_house(form.change(), by=by)

    on_record = _as_typed(vars(request)["house"])
    return act(
        request,
        actor,
        HouseForm,
        save,
        title="The house's settings",
        submit="Save settings",
        initial=on_record,
        form_kwargs={"on_record": on_record},
        back=reverse("set_up"),
        done="The house's settings are saved.",
    )
