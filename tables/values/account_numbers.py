"""The accounts of the general ledger, and the numbers that the house's accounting package knows them by."""

import re
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict

# ASCII, and no sign in front: any program reads it alike from a CSV file, and no spreadsheet runs it.
_PATTERN = r"[A-Za-z0-9](?:[A-Za-z0-9 .:/&_-]{0,58}[A-Za-z0-9])?"
# Of one that is sent as a JSON number.
_LARGEST = 10**15


class AccountNumber(str):
    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> Self:
        text = str(value) if type(value) is int and 0 <= value <= _LARGEST else value
        if not isinstance(text, str) or not re.fullmatch(_PATTERN, text):
            raise ValueError(
                "Write up to 60 plain letters or digits, such as 4100 or 01-4100.20. "
                "Spaces and . : / & _ - may stand between them."
            )
        return cls(text)

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": ["string", "integer"],
            "pattern": f"^{_PATTERN}$",
            "minimum": 0,
            "maximum": _LARGEST,
            "examples": ["4100"],
        }


class AccountNumbers(Struct, frozen=True):
    """The general ledger's accounts, in the order of an entry's lines."""

    # The defaults never change: days that were signed off under them keep them.
    cash: str = "1010"
    uncounted_drop: str = "1020"
    checks: str = "1030"
    markers: str = "1200"
    chips_outstanding: str = "2100"
    chips_over_short: str = "2110"
    win: str = "4100"
    over_short: str = "6100"
    write_offs: str = "6200"


ACCOUNT_TITLES = {
    "cash": "Cash",
    "uncounted_drop": "Drop not yet counted",
    "checks": "Checks received",
    "markers": "Markers receivable",
    "chips_outstanding": "Chips outstanding",
    "chips_over_short": "Chips over and short",
    "win": "Table games win",
    "over_short": "Over and short",
    "write_offs": "Write-offs",
}


def usual_account_numbers() -> dict[str, str]:
    return asdict(AccountNumbers())
