"""Where today's code defines each type that is stored. When a type moves, change its import here.

The labels are what the snapshots go by, so they stay. Add one for each new thing that is stored.
"""

from typing import Any

from casino.audit.evidence.signer import Keys, Seal
from casino.audit.reports.kinds.cash_log import CashLog
from casino.audit.reports.kinds.dealers import Dealers, DealersDay
from casino.audit.reports.kinds.exceptions import Exceptions
from casino.audit.reports.kinds.general_ledger.figures import GeneralLedger
from casino.audit.reports.kinds.hold_analysis.figures import HoldAnalysis
from casino.audit.reports.kinds.marker_ageing import MarkerAgeing
from casino.audit.reports.kinds.master_game.figures import MasterGame
from casino.audit.reports.kinds.reconciliation.figures import Part, Reconciliation
from casino.audit.reports.kinds.statement import Statement
from casino.audit.reports.kinds.trial_balance import TrialBalanceReport
from casino.audit.reports.requesting import NewReport
from casino.audit.sheets.uploads import SheetResult
from casino.feed.spool import Done, Head, Read
from casino.local.backup.archive import Manifest as BackupManifest
from casino.moving_in.intake import MoveInResult
from tables.blackjack.pack import Seen
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView
from tables.evidence.bundles import Manifest as BundleManifest
from tables.forms import ChipCount
from tables.journal.kinds import RecordKind, payload_type
from tables.journal.payloads.markers import Asking
from tables.journal.records import Envelope
from tables.odds.summary import GameOdds
from tables.protection.running_scores import Lead, Watch

STORED = {
    "envelope": Envelope[Any],
    "rules": Rules,
    "round view": RoundView,
    "chip count": ChipCount,
    "asking": Asking,
    "cards seen": Seen,
    "report parameters": NewReport,
    "reconciliation part": Part,
    "dealers part": DealersDay,
    "reconciliation result": Reconciliation,
    "master_game result": MasterGame,
    "exceptions result": Exceptions,
    "dealers result": Dealers,
    "cash_log result": CashLog,
    "marker_ageing result": MarkerAgeing,
    "trial_balance result": TrialBalanceReport,
    "statement result": Statement,
    "general_ledger result": GeneralLedger,
    "hold_analysis result": HoldAnalysis,
    "sheet result": SheetResult,
    "move-in result": MoveInResult,
    "odds": GameOdds,
    "watch": Watch,
    "lead": Lead,
    "signer keys": Keys,
    "signer seal": Seal,
    "bundle manifest": BundleManifest,
    "backup manifest": BackupManifest,
    "spool": Head | Read | Done,
}


RECORD_DATA = {kind.value: payload_type(kind) for kind in RecordKind}
