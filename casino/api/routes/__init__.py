"""Every route. Those that record cards come first, since Django tries them in order."""

# isort: off
from casino.api.routes import (
    rounds,
    draws,
    shoes,
    findings,
    shifts,
    exchanges,
    slips,
    counts,
    set_up,
    staff,
    ledger,
    reports,
    downloads,
    sheets,
    journals,
    evidence,
    protection,
)

__all__ = [
    "counts",
    "downloads",
    "draws",
    "evidence",
    "exchanges",
    "findings",
    "journals",
    "ledger",
    "protection",
    "reports",
    "rounds",
    "set_up",
    "sheets",
    "shifts",
    "shoes",
    "slips",
    "staff",
]
