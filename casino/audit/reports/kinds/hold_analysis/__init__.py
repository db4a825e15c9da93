"""The hold analysis: each month's hold by table and game, against the year before and the theoretical win."""

from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.kinds.hold_analysis.figures import HoldAnalysis, work
from casino.audit.reports.kinds.hold_analysis.layout import document
from casino.audit.reports.parameters import TABLE

KIND = Kind(
    title="Hold analysis",
    question="Which tables held more or less than usual, and does chance explain it?",
    optional=[TABLE],
    result=HoldAnalysis,
    steps=in_one_part(work, HoldAnalysis),
    carries_forward=True,
    layout=document,
)
