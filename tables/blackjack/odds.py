"""The odds at which a wager is paid."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self

# With stakes of up to 1,000,000,000, this keeps every due far inside 64 bits of cents.
MAX_ODDS = 10_000

_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,4})?"
_ODDS = re.compile(rf"({_NUMBER}) ?(?::|to) ?({_NUMBER})")


class Odds(str):
    """`"3:2"`: `win` is paid for every `per` staked."""

    __slots__ = ("per", "win")
    win: int
    per: int

    def __new__(cls, text: str) -> Self:
        match = _ODDS.fullmatch(text)
        if match is None:
            raise ValueError('Write odds as two numbers, such as "3:2".')
        win, per = map(Fraction, match.groups())
        if not win or not per:
            raise ValueError(f'"{text}" are no odds: both numbers must be above zero, as in "3:2".')
        if win / per > MAX_ODDS:
            raise ValueError(f"Odds may be {MAX_ODDS}:1 at most.")
        odds = super().__new__(cls, ":".join(match.groups()))
        odds.win, odds.per = (win / per).as_integer_ratio()
        return odds

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.win, self.per)

    @classmethod
    def parse(cls, value: object) -> Self:
        return cls(value if isinstance(value, str) else "")

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {"type": "string", "format": "odds", "pattern": f"^{_ODDS.pattern}$", "examples": ["3:2"]}


class Price(Odds):
    """A line of a pay table: odds, or a plain number that is paid "to 1"."""

    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        if isinstance(value, int | Decimal | str) and re.fullmatch(_NUMBER, str(value)):
            value = f"{value}:1"
        return super().parse(value)

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": ["string", "number"],
            "format": "odds",
            "description": 'Odds such as "5:2", or a number that is paid to 1.',
            "examples": ["25:1"],
        }
