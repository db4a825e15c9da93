"""Where today's code defines each type that is stored. When a type moves, change its import here.

The labels are what the snapshots go by, so they stay. Add one for each new thing that is stored.
"""

from typing import Any

from casino.audit.evidence.signer import Keys, Seal
from casino.audit.reports.kinds.cash_log import CashLog
from casino.audit.reports.kinds.dealers import Dealers, DealersDay
from casino.audit.reports.kinds.exceptions import Exceptions
from casino.audit.reports.kinds.master_game.figures import MasterGame
from casino.audit.reports.kinds.reconciliation.figures import Part, Reconciliation
from casino.audit.reports.kinds.statement import Statement
from casino.audit.reports.kinds.trial_balance import TrialBalanceReport
from casino.audit.reports.requesting import NewReport
from casino.audit.sheets.uploads import SheetResult
from casino.feed.spool import Done, Head, Read
from casino.local.backup.archive import Manifest as BackupManifest
from tables.accounting.figures import Figures
from tables.blackjack.pack import Seen
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView
from tables.books import corrections, counts, exchanges, shifts, sign_off, slips
from tables.evidence.bundles import Manifest as BundleManifest
from tables.findings import Resolution
from tables.forms import ChipCount
from tables.journal.records import Envelope, RoundData, ShoeData
from tables.odds.summary import GameOdds
from tables.protection.running_scores import Lead, Watch

STORED = {
    "envelope": Envelope[Any],
    "rules": Rules,
    "round view": RoundView,
    "chip count": ChipCount,
    "cards seen": Seen,
    "report parameters": NewReport,
    "reconciliation part": Part,
    "dealers part": DealersDay,
    "reconciliation result": Reconciliation,
    "master_game result": MasterGame,
    "exceptions result": Exceptions,
    "dealers result": Dealers,
    "cash_log result": CashLog,
    "trial_balance result": TrialBalanceReport,
    "statement result": Statement,
    "sheet result": SheetResult,
    "odds": GameOdds,
    "watch": Watch,
    "lead": Lead,
    "signer keys": Keys,
    "signer seal": Seal,
    "bundle manifest": BundleManifest,
    "backup manifest": BackupManifest,
    "spool": Head | Read | Done,
}

# The type of each kind of record's `data`. A kind that is not here is written as a plain dict.
RECORD_DATA = {
    "round": RoundData,
    "shoe_opened": ShoeData,
    "shift_closed": shifts.Closer,
    "dealer_changed": shifts.DealerChange,
    "coverage_changed": shifts.CoverageChange,
    "opener_corrected": corrections.ChipsCorrection,
    "closer_corrected": corrections.ChipsCorrection,
    "count": counts.NewCount,
    "count_reversed": counts.CountReversal,
    "slip_signed": slips.Signing,
    "finding_resolved": Resolution,
    "shift_signed_off": Figures,
    "day_signed_off": sign_off.NewSignOff,
    **{f"{kind}_reversed": exchanges.Reversal for kind in exchanges.Kind.values},
}
