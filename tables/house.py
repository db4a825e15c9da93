"""Changing the house's settings."""

from datetime import time
from typing import Annotated, Any, Literal
from zoneinfo import available_timezones

from msgspec import UNSET, Meta, UnsetType, defstruct

from tables.actors import Actor
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, Form
from tables.journal.locked_house import (
    HouseJournal,
    house_journal,
    locked_house,
    next_number,
    settings_of,
    the_house,
)
from tables.journal.payloads.house import SettingsChanged
from tables.models import House, SignOff
from tables.values.account_numbers import AccountNumber, AccountNumbers
from tables.values.money import Stake, Sum, format_amount
from tables.values.text import Name

__all__ = [
    "ClockTime",
    "ConsoleRole",
    "Currency",
    "HouseChange",
    "HouseJournal",
    "change_house",
    "house_journal",
    "locked_house",
    "next_number",
    "settings_of",
    "the_house",
]

ClockTime = Annotated[
    str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", description="a time such as 06:00")
]
Currency = Annotated[
    str, Meta(pattern=r"^[A-Z]{3}$", max_length=3, description="a currency code such as USD")
]
ConsoleRole = Literal["admin", "pit", "dealer", "cage", "security", "count", "auditor"]
Points = Annotated[
    float, Meta(ge=0, le=100, description="A hold that departs by more percentage points is flagged.")
]
AccountNumbersChange: Any = defstruct(
    "AccountNumbersChange",
    [(name, AccountNumber | UnsetType, UNSET) for name in AccountNumbers.__struct_fields__],
    bases=(Form,),
    namespace={
        "__doc__": "The general ledger's numbers to change. A signed-off day keeps those that it had."
    },
    kw_only=True,
)


class HouseChange(Form):
    """The settings to change. Shifts already opened keep their gaming day."""

    name: Name | UnsetType = UNSET
    time_zone: Name | UnsetType = UNSET
    day_starts_at: ClockTime | UnsetType = UNSET
    currency: Currency | UnsetType = UNSET
    tray_threshold: Sum | UnsetType = UNSET
    drop_threshold: Sum | UnsetType = UNSET
    cash_log_from: Sum | UnsetType = UNSET
    cash_flag_above: Sum | UnsetType = UNSET
    denominations: Annotated[list[Stake], Meta(min_length=1, max_length=20)] | UnsetType = UNSET
    slip_signers: (
        Annotated[list[Literal["cage", "security", "dealer"]], Meta(min_length=1, max_length=3)] | UnsetType
    ) = UNSET
    enforce_credit: (
        Annotated[bool, Meta(description="Refuse a marker that has no credit for it.")] | UnsetType
    ) = UNSET
    second_factor_roles: (
        Annotated[
            list[ConsoleRole],
            Meta(max_length=20, description="The roles that need a second factor for the console."),
        ]
        | UnsetType
    ) = UNSET
    hold_threshold: Points | UnsetType = UNSET
    account_numbers: AccountNumbersChange | UnsetType = UNSET


def change_house(change: HouseChange, *, by: Actor) -> House:
    changes = change.given()
    if "time_zone" in changes and changes["time_zone"] not in available_timezones():
        raise Invalid("Write a time zone's IANA name, such as America/Los_Angeles.", pointer="/time_zone")
    if "day_starts_at" in changes:
        changes["day_starts_at"] = time.fromisoformat(changes["day_starts_at"].strip())
    if "denominations" in changes:
        changes["denominations"] = list(
            ChipCount.parse(dict.fromkeys(map(format_amount, changes["denominations"]), 0))
        )
    if "slip_signers" in changes:
        changes["slip_signers"] = list(dict.fromkeys(changes["slip_signers"]))
    if "second_factor_roles" in changes:
        changes["second_factor_roles"] = sorted(set(changes["second_factor_roles"]))
    with house_journal(by=by) as journal:
        before = settings_of(journal.house)
        if "account_numbers" in changes:
            changes["account_numbers"] = journal.house.account_numbers | changes["account_numbers"].given()
        for name, value in changes.items():
            setattr(journal.house, name, value)
        today = journal.today
        if SignOff.objects.filter(gaming_day__gte=today).exists():
            raise WrongState(
                "day_signed_off",
                f"It would be gaming day {today} again, which is signed off. Change this later.",
            )
        if (after := settings_of(journal.house)) != before:
            journal.append(SettingsChanged(**after))
    return journal.house
