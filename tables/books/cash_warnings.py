"""A patron's cash so far in a gaming day, and the warnings that an exchange brings them to."""

from datetime import date, datetime
from uuid import UUID

from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange


def cash_of(patron: UUID, day: date) -> tuple[int, int]:
    """In, and out."""
    return 0, 0


def cash_warnings(exchange: Exchange, now: datetime) -> list[ExchangeWarning]:
    return []
