"""What each kind of report must define: its title, its parameters, its work and its layout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.documents import Document
from casino.audit.reports.parameters import Parameter
from ledger.snapshot import snapshot
from tables.values import codec

R = TypeVar("R", bound=Struct)


@dataclass(frozen=True)
class Steps(Generic[R]):
    """`plan` names the parts, a worker runs `work` for each, and `assemble` gets their results as JSON.

    `assemble` runs once, in the transaction that stores the result, and once for all the reports that share it.
    """

    plan: Callable[[Report], list[str]]
    work: Callable[[Report, str], Struct]
    assemble: Callable[[Report, list[str]], R]


def in_one_part(work: Callable[[Report], R], result: type[R]) -> Steps[R]:
    """For a report that the database adds up, all from one instant."""

    def whole(report: Report, key: str) -> R:
        with snapshot():
            return work(report)

    return Steps(lambda report: ["whole"], whole, lambda report, results: codec.decode(results[0], result))


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[R]):
    """The API, the console and the downloads know a kind of report only through this."""

    title: str
    # What the report answers, shown where the console offers it.
    question: str
    required: Sequence[Parameter[Any]] = ()
    optional: Sequence[Parameter[Any]] = ()
    # Declared with `tag_field="kind"`. Its `tag` is the kind's name in the API and in the database.
    result: type[R]
    steps: Steps[R]
    # It replays rounds, which takes far longer than what the database adds up. See `lanes.py`.
    replays: bool = False
    # Its figures take in the days before its own, as an opening balance or a year to date does.
    carries_forward: bool = False
    # It adds up each patron's cards, so linking a card changes it.
    by_patron: bool = False
    # It reads nothing but the result, so that a kept report looks the same for ever.
    layout: Callable[[R], Document]

    @property
    def name(self) -> str:
        return str(self.result.__struct_config__.tag)

    @property
    def parameters(self) -> list[Parameter[Any]]:
        return [*self.required, *self.optional]
