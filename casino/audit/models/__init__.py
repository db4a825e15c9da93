"""The audit app's tables. Import the models from here."""

from casino.audit.models.activity import Activity, Gathered
from casino.audit.models.evidence import Sealed
from casino.audit.models.protection import KeptLead, KeptOdds, KeptWatch, Rated, Rating, Study, Theory
from casino.audit.models.refusals import Refusal
from casino.audit.models.reports import Report, ReportPart
from casino.audit.models.sheets import MoveIn, Upload
from casino.audit.models.webhooks import Delivery, Webhook

__all__ = [
    "Activity",
    "Delivery",
    "Gathered",
    "KeptLead",
    "KeptOdds",
    "KeptWatch",
    "MoveIn",
    "Rated",
    "Rating",
    "Refusal",
    "Report",
    "ReportPart",
    "Sealed",
    "Study",
    "Theory",
    "Upload",
    "Webhook",
]
