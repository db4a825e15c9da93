"""The `paid` map of a settle or a void, whose keys name a seat (`1`) or one of its riders (`"1/2"`)."""

import re
from typing import Any, Self

from tables.values.codec import dec_hook
from tables.values.money import Cents
from tables.values.text import printable

WagerKey = int | str

_KEY = re.compile(r"[1-9][0-9]?(?:/[1-9][0-9]?)?")


def wager_key(seat: int, rider: int | None) -> WagerKey:
    return seat if rider is None else f"{seat}/{rider}"


def seat_and_rider(key: WagerKey) -> tuple[int, int | None]:
    seat, _, rider = str(key).partition("/")
    return int(seat), int(rider) if rider else None


class Paid(dict[WagerKey, Cents]):
    """A class of its own because msgspec reads a dict's keys as one type. A plain dict serves as well."""

    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        if not isinstance(value, dict):
            raise ValueError('Write this as seats with their amounts, in braces: {"1": "25.00"}.')
        return cls({_read_key(str(key)): dec_hook(Cents, amount) for key, amount in value.items()})

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": "object",
            "propertyNames": {"pattern": f"^{_KEY.pattern}$"},
            "additionalProperties": Cents.json_schema(),
            "examples": [{"1": "25.00", "1/2": "-5.00"}],
        }


def _read_key(text: str) -> WagerKey:
    if not _KEY.fullmatch(text):
        raise ValueError(f'"{printable(text[:12])}" is no seat. Write "3", or "3/1" for its first rider.')
    return text if "/" in text else int(text)
