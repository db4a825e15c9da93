"""The base classes and shared fields of the forms that services take."""

import re
from datetime import datetime, timedelta
from typing import Annotated, Any, Self

from msgspec import UNSET, Meta, Struct

from tables.errors import Invalid
from tables.values.gaming_day import check_date, storable
from tables.values.money import MAX_CENTS, Cents, Stake, format_amount
from tables.values.text import Moment, Name

CODE_PATTERN = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}"
MAX_DENOMINATIONS = 50
MAX_TABLE_SEATS = 20


class Code(str):
    """The name of a table or rule set, as it stands in addresses and account codes."""

    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        if not isinstance(value, str) or not re.fullmatch(CODE_PATTERN, value):
            raise ValueError("Write up to 40 letters, digits, dots, dashes or underscores, such as BJ01.")
        return cls(value)

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^{CODE_PATTERN}$"}


class ChipCount(dict[str, int]):
    """How many chips there are of each denomination, smallest first."""

    @classmethod
    def parse(cls, value: object) -> Self:
        if not isinstance(value, dict) or len(value) > MAX_DENOMINATIONS:
            raise ValueError(
                f'Write up to {MAX_DENOMINATIONS} denominations with their counts: {{"25": 160}}.'
            )
        counts: dict[int, int] = {}
        for written, count in value.items():
            try:
                denomination = Stake.parse(written)
            except ValueError as error:
                raise ValueError(f"{written[:20]!r} is no denomination. {error}") from None
            if type(count) is not int or count < 0:
                raise ValueError(f"The count of {written} chips must be a whole number, zero or more.")
            if denomination in counts:
                raise ValueError(f"The {format_amount(denomination)} chips are listed twice.")
            counts[denomination] = count
        if sum(cents * count for cents, count in counts.items()) > MAX_CENTS:
            raise ValueError("The chips may add up to 1,000,000,000 at most.")
        return cls({format_amount(cents).removesuffix(".00"): counts[cents] for cents in sorted(counts)})

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": "object",
            "description": "The number of chips of each denomination.",
            "propertyNames": {"pattern": r"^[0-9]+(\.[0-9]+)?$"},
            "additionalProperties": {"type": "integer", "minimum": 0},
            "maxProperties": MAX_DENOMINATIONS,
            "examples": [{"5": 200, "25": 160, "100": 50}],
        }

    @property
    def cents(self) -> int:
        return sum(Cents.parse(denomination) * count for denomination, count in self.items())


class Form(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    def given(self) -> dict[str, Any]:
        """The fields that a change names."""
        fields = {name: getattr(self, name) for name in self.__struct_fields__}
        return {name: value for name, value in fields.items() if value is not UNSET}


class FloorForm(Form, kw_only=True):
    """Anything that happens on the floor may be entered afterwards, from paper."""

    at: Annotated[Moment, Meta(description="When it happened, if not now.")] | None = None
    reference: Annotated[Name, Meta(description="The number on the paper record.")] | None = None

    def when(self, now: datetime) -> datetime:
        if self.at is None:
            return now
        check_date(self.at, "/at")
        if self.at > now + timedelta(days=366):
            raise Invalid("This time is more than a year ahead. Check its year.", pointer="/at")
        return storable(self.at)

    def by_now(self, now: datetime) -> datetime:
        """The time to book it by. Nothing has happened later than now, whatever its date says."""
        return min(self.when(now), now)
