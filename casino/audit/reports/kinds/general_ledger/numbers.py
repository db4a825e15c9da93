"""Which account numbers a gaming day's entry is under."""

from collections.abc import Callable
from datetime import date

from tables.journal.kinds import RecordKind
from tables.journal.payloads.house import SettingsChanged
from tables.journal.payloads.shifts import DaySignedOff
from tables.journal.records import read_record
from tables.models import Record
from tables.models.journal import HOUSE_JOURNAL
from tables.values.account_numbers import AccountNumbers


def numbers_by_day() -> Callable[[date], AccountNumbers]:
    """Those in force at the day's sign-off, and until then today's. The journal's order decides, and no clock."""
    records = Record.objects.filter(
        journal=HOUSE_JOURNAL, kind__in=(RecordKind.SETTINGS, RecordKind.DAY_SIGNED_OFF)
    )
    in_force, signed = AccountNumbers(), {}
    for body in records.order_by("number").values_list("body", flat=True):
        match read_record(body).data:
            case SettingsChanged(account_numbers=numbers):
                in_force = numbers
            case DaySignedOff(gaming_day=day):
                signed[day] = in_force
    return lambda day: signed.get(day, in_force)
