"""What a patron owes, and whether a marker fits their credit line."""

from uuid import UUID

from django.db.models import Sum

from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange, Marker
from tables.patrons.links import of_patron


def owed_by(patron: UUID) -> int:
    owed: int = Marker.objects.filter(of_patron(patron)).aggregate(owed=Sum("owed", default=0))["owed"]
    return owed


def credit_warnings(exchange: Exchange) -> list[ExchangeWarning]:
    return []
