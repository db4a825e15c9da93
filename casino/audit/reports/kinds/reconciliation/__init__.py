"""The reconciliation: each shift replayed from the journal and compared with its stored results and the ledger."""

from casino.audit.reports.definition import Kind, Steps
from casino.audit.reports.kinds.reconciliation.figures import Reconciliation, assemble, plan, work
from casino.audit.reports.kinds.reconciliation.layout import document
from casino.audit.reports.parameters import TABLE

KIND = Kind(
    title="Reconciliation",
    question="Does what was due lead to what was counted?",
    optional=[TABLE],
    result=Reconciliation,
    steps=Steps(plan, work, assemble),
    replays=True,
    layout=document,
)
