"""When a bar ends, as it is sent: a gaming day, or a time in it."""

from datetime import date, datetime
from typing import Any, Self

import msgspec

from tables.models import House
from tables.values.gaming_day import check_date
from tables.values.text import Moment


class LastDay(str):
    """It stays text, since msgspec cannot read one field as either a date or a time."""

    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        try:
            _read(str(value))
        except msgspec.ValidationError:
            raise ValueError(
                "Write a date such as 2026-12-25, or a time such as 2026-12-25T20:00:00Z."
            ) from None
        return cls(value)

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "anyOf": [{"type": "string", "format": each} for each in ("date", "date-time")],
            "description": "The status's last gaming day, or a time in that day.",
        }

    def gaming_day(self, house: House) -> date:
        end = _read(str(self))
        check_date(end, "/until")
        return house.gaming_day(end) if isinstance(end, datetime) else end


def _read(text: str) -> date:
    end: date = msgspec.convert(text, Moment if len(text) > len("2026-12-25") else date)
    return end
