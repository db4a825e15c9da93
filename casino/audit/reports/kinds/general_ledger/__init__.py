"""The general ledger: each gaming day's journal entry, for the house's accounting package."""

from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.kinds.general_ledger.figures import GeneralLedger, work
from casino.audit.reports.kinds.general_ledger.layout import document

KIND = Kind(
    title="General ledger",
    question="What does each day post to the accounting package?",
    result=GeneralLedger,
    steps=in_one_part(work, GeneralLedger),
    layout=document,
)
