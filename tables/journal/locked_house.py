"""Locking the house's row for one transaction, to write to the house's journal or take a number."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, Literal

from django.conf import settings
from django.db import transaction
from msgspec.structs import fields

from ledger.books import open_accounts
from tables.accounting import chart
from tables.actors import SYSTEM, Actor
from tables.journal.dating import dated_ahead
from tables.journal.kinds import Payload
from tables.journal.payloads.house import SettingsChanged
from tables.journal.records import HOUSE
from tables.journal.writing import Journal
from tables.models import Finding, House, Shift
from tables.models.journal import HOUSE_JOURNAL
from tables.values.account_numbers import AccountNumbers
from tables.values.money import Amount


class HouseJournal(Journal):
    def __init__(self, house: House, by: Actor) -> None:
        super().__init__(HOUSE_JOURNAL, HOUSE, house.journal_length, by)
        self.house = house

    @property
    def today(self) -> date:
        return self.house.gaming_day(self.now)

    def findings_with(self, data: Payload, shift: Shift | None) -> list[Finding]:
        detail = dated_ahead(data, self.now)
        return [self.finding("dated_ahead", detail, day=self.today)] if detail else []

    def save(self) -> None:
        self.house.journal_length = self.length
        self.house.save()
        super().save()


def settings_of(house: House) -> dict[str, Any]:
    """The settings as they are journalled and shown."""
    values = {name: getattr(house, name) for name in SettingsChanged.__struct_fields__}
    amounts = {
        each.name: Amount(values[each.name]) for each in fields(SettingsChanged) if each.type is Amount
    }
    values["account_numbers"] = AccountNumbers(**house.account_numbers)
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
            journal.append(SettingsChanged(**settings_of(house)))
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
