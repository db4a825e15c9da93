"""What staff are warned of with an exchange, and the findings that go with that."""

from datetime import datetime

from tables.books.cash_warnings import cash_warnings
from tables.books.credit import credit_warnings
from tables.books.exchange_kinds import about
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange
from tables.patrons import bars


def warnings_for(exchange: Exchange, now: datetime) -> list[ExchangeWarning]:
    """For an exchange that is not stored yet, so it serves a preview too. To be exact it needs the house's lock."""
    barred = bar_warnings(exchange.player, min(exchange.at, now)) if about(exchange.kind).names_player else []
    return [*barred, *cash_warnings(exchange, now), *credit_warnings(exchange)]


def bar_warnings(player: str | None, at: datetime) -> list[ExchangeWarning]:
    """Rating slips give this one too."""
    barred = bars.barred_patron(player, at)
    return [ExchangeWarning("barred_patron", bars.in_words(barred, player))] if barred else []


def is_grave(code: str) -> bool:
    """Whether it may be a reason not to go ahead. The others only tell how much cash there has been."""
    return code not in ("cash_log", "cash_over_limit")
