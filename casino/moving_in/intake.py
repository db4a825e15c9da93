"""What the three imports share: their options, what they say of each row, and the steps that each must have."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar
from uuid import UUID

from msgspec import Meta, Struct

from tables.actors import Actor, Role
from tables.errors import Invalid
from tables.forms import Form
from tables.journal.kinds import RecordKind
from tables.sheets.list_header import ListOf
from tables.sheets.lists import Line, ListSheet
from tables.values.money import Cents, format_amount

K = TypeVar("K")

Outcome = Literal["added", "already_there", "new_password"]


class MoveInOptions(Form):
    dry_run: Annotated[bool, Meta(description="Say what would happen, and store nothing.")] = False


class MovedRow(Struct):
    """What came of a row, or would. `subject` is the table's code, the account's name or the patron's id.

    `read_as` has the row's values as Pitbook understood them. Only a dry run gives it.
    """

    row: int
    outcome: Outcome
    subject: str | None
    note: str | None = None
    read_as: dict[str, str] | None = None


class FirstPassword(Struct):
    name: str
    badge: str
    role: Role
    password: str


class MoveInResult(Struct):
    """`skipped_rows` were taken for a remark, a total or the header again."""

    added: int
    already_there: int
    rows: list[MovedRow]
    ignored_columns: list[str]
    skipped_rows: list[int]


class Entry:
    """A row, with the values of its cells that are filled in and good."""

    def __init__(self, line: Line, values: Mapping[str, object]) -> None:
        self.line = line
        self.given: dict[str, Any] = {column: value for column, value in values.items() if value is not None}
        self.result = MovedRow(line.number, "added", None)

    @property
    def is_new(self) -> bool:
        return self.result.outcome == "added"

    def refuse(self, fault: Invalid) -> None:
        self.line.refuse((fault.pointer or "/").split("/")[1] or None, fault.detail)

    def is_first(self, seen: dict[K, int], key: K, column: str, advice: str) -> bool:
        """`seen` has the first row of each key so far."""
        first = seen.setdefault(key, self.line.number)
        if first != self.line.number:
            self.line.refuse(column, f"Row {first} has the same. {advice}")
        return first == self.line.number

    def found(self, subject: str, stored: Mapping[str, object], whose: str, advice: str) -> None:
        """The row is of something that is there. An empty cell says nothing, and so differs from nothing."""
        self.result.outcome, self.result.subject = "already_there", subject
        for column, value in stored.items():
            if self.given.get(column, value) != value:
                ours = shown(self.given[column])
                self.line.refuse(column, f"{whose} is on file with {shown(value)}, not {ours}. {advice}")


class Intake(ABC):
    """One import. Making it reads the cells. Of its steps, only `store` holds the house's lock."""

    LIST: ClassVar[ListOf]
    TEMPLATE: ClassVar[tuple[str, ...]]
    # The records after which the rows must be matched again.
    CHANGED_BY: ClassVar[tuple[RecordKind, ...]]
    # Whether the sheet's own text may not be stored.
    PERSONAL: ClassVar[bool] = False

    entries: list[Entry]

    def __init__(self, sheet: ListSheet, id_: UUID, by: Actor) -> None:
        self.sheet, self.id, self.by = sheet, id_, by
        self.passwords: list[FirstPassword] = []

    @abstractmethod
    def match(self) -> None:
        """Set each row against the others and against what is on file."""

    def prepare(self) -> None:  # noqa: B027 (most have nothing to do here)
        """Do what is slow, for the rows that are to be stored."""

    @abstractmethod
    def store(self) -> None:
        """Add the new ones. No row is bad."""


def shown(value: object) -> str:
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case Cents():
            return format_amount(value)
        case float():
            return f"{value:g}"
        case list():
            return "; ".join(value)
    return str(value)
