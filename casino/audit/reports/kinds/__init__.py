"""The kinds of report."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.documents import Document
from casino.audit.reports.kinds import (
    cash_log,
    dealers,
    exceptions,
    statement,
    trial_balance,
)
from casino.audit.reports.kinds.cash_log import CashLog
from casino.audit.reports.kinds.dealers import Dealers
from casino.audit.reports.kinds.exceptions import Exceptions
from casino.audit.reports.kinds.master_game import figures as master_game
from casino.audit.reports.kinds.master_game import layout as master_game_layout
from casino.audit.reports.kinds.master_game.figures import MasterGame
from casino.audit.reports.kinds.reconciliation import figures as reconciliation
from casino.audit.reports.kinds.reconciliation import layout as reconciliation_layout
from casino.audit.reports.kinds.reconciliation.figures import Reconciliation
from casino.audit.reports.kinds.statement import Statement
from casino.audit.reports.kinds.trial_balance import TrialBalanceReport
from ledger.snapshot import snapshot
from tables.blackjack import codec


@dataclass(frozen=True)
class Kind:
    """`plan` names the parts, a task runs `work` for each, and `assemble` gets their results as JSON.

    `document` lays out a `result`, and reads nothing else: a kept report looks the same for ever.
    """

    plan: Callable[[Report], list[str]]
    work: Callable[[Report, str], Struct]
    assemble: Callable[[Report, list[str]], Struct]
    result: type[Struct]
    document: Callable[[Any], Document]
    by_table: bool = True


def _in_one_part(
    work: Callable[[Report], Struct],
    result: type[Struct],
    document: Callable[[Any], Document],
    *,
    by_table: bool,
) -> Kind:
    """A report that the database adds up, all from one instant."""

    def whole(report: Report, key: str) -> Struct:
        with snapshot():
            return work(report)

    return Kind(
        lambda report: ["whole"],
        whole,
        lambda report, results: codec.decode(results[0], result),
        result,
        document,
        by_table,
    )


ReportKind = Literal[
    "reconciliation", "master_game", "exceptions", "dealers", "cash_log", "trial_balance", "statement"
]
Result = Reconciliation | MasterGame | Exceptions | Dealers | CashLog | TrialBalanceReport | Statement

KINDS = {
    "reconciliation": Kind(
        reconciliation.plan,
        reconciliation.work,
        reconciliation.assemble,
        Reconciliation,
        reconciliation_layout.document,
    ),
    "master_game": _in_one_part(master_game.work, MasterGame, master_game_layout.document, by_table=True),
    "exceptions": Kind(
        exceptions.plan, exceptions.work, exceptions.assemble, Exceptions, exceptions.document
    ),
    "dealers": Kind(dealers.plan, dealers.work, dealers.assemble, Dealers, dealers.document),
    "cash_log": _in_one_part(cash_log.work, CashLog, cash_log.document, by_table=False),
    "trial_balance": _in_one_part(
        trial_balance.work, TrialBalanceReport, trial_balance.document, by_table=False
    ),
    "statement": _in_one_part(statement.work, Statement, statement.document, by_table=False),
}


def document_of(report: Report) -> Document:
    """A report that is done, laid out for people."""
    kind = KINDS[report.kind]
    return kind.document(codec.decode(report.result or "", kind.result))
