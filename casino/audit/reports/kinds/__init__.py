"""The kinds of report. To add one, write a module that defines a `Kind`, and list it here."""

from typing import TYPE_CHECKING, Any, Literal, Union

from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.definition import Kind
from casino.audit.reports.documents import Document
from casino.audit.reports.kinds import (
    cash_log,
    dealers,
    exceptions,
    general_ledger,
    hold_analysis,
    marker_ageing,
    master_game,
    reconciliation,
    statement,
    trial_balance,
)
from tables.values import codec

# In the order that the console offers them.
_LISTED: list[Kind[Any]] = [
    reconciliation.KIND,
    master_game.KIND,
    exceptions.KIND,
    dealers.KIND,
    cash_log.KIND,
    marker_ageing.KIND,
    trial_balance.KIND,
    statement.KIND,
    general_ledger.KIND,
    hold_analysis.KIND,
]

KINDS = {kind.name: kind for kind in _LISTED}
PARAMETERS = list(dict.fromkeys(parameter for kind in _LISTED for parameter in kind.parameters))

# For checking requests and for the OpenAPI schema. mypy cannot read a type that is made from a list.
if TYPE_CHECKING:
    ReportKind = str
    Result = Struct
else:
    ReportKind = Literal[*KINDS]
    Result = Union[*(kind.result for kind in _LISTED)]


def document_of(report: Report) -> Document:
    """A report that is done, laid out for people."""
    kind = KINDS[report.kind]
    return kind.layout(codec.decode(report.result or "", kind.result))
