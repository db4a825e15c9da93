"""The house's settings, and its journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import time
from typing import Annotated, Any, Literal
from zoneinfo import available_timezones

from django.conf import settings
from django.db import transaction
from msgspec import UNSET, Meta, UnsetType

from ledger.books import open_accounts
from tables import chart
from tables.actors import SYSTEM, Actor
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, Form
from tables.journal import Journal
from tables.models import House, SignOff
from tables.models.journal import HOUSE_JOURNAL
from tables.records import HOUSE
from tables.values.money import Amount, Stake, Sum, format_amount
from tables.values.text import Name

ClockTime = Annotated[
    str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", description="a time such as 06:00")
]
Currency = Annotated[
    str, Meta(pattern=r"^[A-Z]{3}$", max_length=3, description="a currency code such as USD")
]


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


class HouseJournal(Journal):
    def __init__(self, house: House, by: Actor) -> None:
        super().__init__(HOUSE_JOURNAL, HOUSE, house.journal_length, by)
        self.house = house

    def save(self) -> None:
        self.house.journal_length = self.length
        self.house.save()
        super().save()


def settings_of(house: House) -> dict[str, Any]:
    """The settings as they are journalled and shown."""
    values = {name: getattr(house, name) for name in HouseChange.__struct_fields__}
    amounts = {name: Amount(value) for name, value in values.items() if isinstance(value, int)}
    return values | amounts | {"day_starts_at": f"{house.day_starts_at:%H:%M}"}


def the_house() -> House:
    """The house, which its first use founds in the machine's time zone."""
    if house := House.objects.first():
        return house
    with transaction.atomic():
        house, founded = House.objects.get_or_create(id=1, defaults={"time_zone": settings.MACHINE_TIME_ZONE})
        if founded:
            open_accounts(chart.HOUSE_ACCOUNTS)
            journal = HouseJournal(house, SYSTEM)
            journal.record("settings", settings_of(house))
            journal.save()
    return house


@contextmanager
def locked_house() -> Iterator[House]:
    """One transaction under the house's lock. A write that also needs a table locks the table first."""
    with transaction.atomic():
        the_house()
        yield House.objects.select_for_update().get()


@contextmanager
def house_journal(*, by: Actor) -> Iterator[HouseJournal]:
    with locked_house() as house:
        journal = HouseJournal(house, by)
        yield journal
        journal.save()


def next_number(counter: Literal["slips_issued", "markers_issued"]) -> int:
    """Gapless: the house stays locked until the caller commits, and a rollback gives the number back."""
    with locked_house() as house:
        number: int = getattr(house, counter) + 1
        House.objects.update(**{counter: number})
    return number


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
    with house_journal(by=by) as journal:
        before = settings_of(journal.house)
        for name, value in changes.items():
            setattr(journal.house, name, value)
        today = journal.house.gaming_day(journal.now)
        if SignOff.objects.filter(gaming_day__gte=today).exists():
            raise WrongState(
                "day_signed_off",
                f"It would be gaming day {today} again, which is signed off. Change this later.",
            )
        if (after := settings_of(journal.house)) != before:
            journal.record("settings", after)
    return journal.house
