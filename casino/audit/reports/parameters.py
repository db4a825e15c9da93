"""What a report may be asked for besides its days, such as one table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from casino.audit.models import Report
from tables.errors import Invalid
from tables.forms import Code
from tables.models import Table
from tables.values.parsing import read_value

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False)
class Parameter(Generic[T]):
    """A field of `POST /reports`, and of the console's form. Kinds that take the same one share this object."""

    name: str
    # Any type that msgspec reads.
    type: Any
    # For the OpenAPI schema.
    description: str
    example: str
    # Raises `Invalid` if a value of the right type still cannot be used.
    check: Callable[[T], None]
    # What the console says of a value that is missing or refused.
    advice: str

    def of(self, report: Report) -> T | None:
        """The value that a report was asked for with."""
        value: T | None = read_value(report.parameters.get(self.name), self.type | None)
        return value


def _check_table(code: Code) -> None:
    if not Table.objects.filter(code=code).exists():
        raise Invalid(f"There is no table {code}.", pointer="/table")


TABLE = Parameter(
    name="table",
    type=Code,
    description="Only this table.",
    example="BJ01",
    check=_check_table,
    advice="No table has this code. Check it, or leave it empty.",
)
