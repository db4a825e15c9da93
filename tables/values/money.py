"""Amounts: integers of cents inside, decimal strings outside."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Any, ClassVar, Self

MAX_CENTS = 1_000_000_000_00

_PLAIN = re.compile(r"([+-]?)([0-9]{1,20})(?:\.([0-9]{1,20}))?")


def format_amount(cents: int) -> str:
    """`3750` as `"37.50"`."""
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100}.{abs(cents) % 100:02}"


def grouped_amount(cents: int) -> str:
    """`1000100` as `"10,001.00"`, for a sentence that staff must take in at a glance."""
    return f"{Decimal(cents).scaleb(-2):,}"


class Cents(int):
    """An amount that may be below zero. The type tells the codec to read and write it as money."""

    __slots__ = ()
    limit: ClassVar[int] = MAX_CENTS
    bounds: ClassVar[dict[str, int]] = {"minimum": -MAX_CENTS // 100, "maximum": MAX_CENTS // 100}

    @classmethod
    def parse(cls, value: object) -> Self:
        """Read a decimal string or an exact JSON number, or raise a ValueError that says why not."""
        if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 20:
            value = format(value, "f")
        elif type(value) is int and abs(value) < 10**20:
            value = str(value)
        match = _PLAIN.fullmatch(value) if isinstance(value, str) else None
        if match is None:
            raise ValueError('Write an amount of up to 1,000,000,000 in digits, such as "25" or "37.50".')
        sign, whole, fraction = match.groups("")
        if fraction[2:].strip("0"):
            raise ValueError(f"{value} has a fraction of a cent. Write at most two decimals.")
        cents = int(whole + fraction[:2].ljust(2, "0"))
        if cents > cls.limit:
            raise ValueError("An amount may be 1,000,000,000 at most.")
        amount = cls(-cents if sign == "-" else cents)
        amount.check()
        return amount

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": ["string", "number"],
            "format": "amount",
            "pattern": f"^{_PLAIN.pattern}$",
            "examples": ["37.50"],
            **cls.bounds,
        }

    def check(self) -> None:
        """Subclasses narrow the range here."""


class Amount(Cents):
    """An amount that was worked out, not sent in: a win at long odds may pass the limit on input."""

    __slots__ = ()
    limit = 2**63 - 1
    bounds = {}

    @classmethod
    def of(cls, cents: int | None) -> Self | None:
        return None if cents is None else cls(cents)


# A floor has the same few amounts all day, and finding one is quicker than making it.
as_amount = lru_cache(maxsize=4096)(Amount)


class Sum(Cents):
    """Zero or more."""

    __slots__ = ()
    bounds = {"minimum": 0, "maximum": MAX_CENTS // 100}

    def check(self) -> None:
        if self < 0:
            raise ValueError("This amount cannot be below zero.")


class Stake(Cents):
    """Above zero."""

    __slots__ = ()
    bounds = {"exclusiveMinimum": 0, "maximum": MAX_CENTS // 100}

    def check(self) -> None:
        if self <= 0:
            raise ValueError("This amount must be above zero.")
