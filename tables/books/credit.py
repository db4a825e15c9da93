"""What a patron owes, and whether a marker fits their credit line. Nothing here writes."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from django.db.models import Sum

from tables.errors import WrongState
from tables.journal.kinds import RecordKind
from tables.journal.locked_house import the_house
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange, Marker, Patron, Record
from tables.models.journal import HOUSE_JOURNAL
from tables.patrons.links import CURRENT, patron_of
from tables.values.finding_codes import CreditCode
from tables.values.money import grouped_amount
from tables.values.players import card_key, same_player, shown_name


class Shortfall(NamedTuple):
    """A debt that no credit line covers. `amount` is what is over the limit, or with no limit the marker's."""

    code: CreditCode
    detail: str
    player: str | None
    patron: UUID | None
    amount: int

    @property
    def warning(self) -> ExchangeWarning:
        return ExchangeWarning(self.code, self.detail)

    @property
    def about(self) -> dict[str, object]:
        """The fields of its finding."""
        return {"player": self.player, "patron": self.patron, "amount": self.amount}


def owed_by(patron: UUID, *, but: Marker | None = None) -> int:
    return owed_by_each([patron], but=but)[patron]


def owed_by_each(patrons: Collection[UUID], *, but: Marker | None = None) -> Counter[UUID]:
    whose = dict(CURRENT.filter(patron__in=patrons).order_by().values_list("key", "patron"))
    markers = Marker.objects.filter(player__card_key__in=list(whose)).exclude(id__in=[but.id] if but else [])
    owed = Counter[UUID]()
    for player, cents in markers.values_list("player").annotate(Sum("owed")):
        owed[whose[card_key(player) or ""]] += cents
    return owed


def available_to(patron: Patron, owed: int) -> int | None:
    """None without a credit line. Nothing is available to one who is over it."""
    return None if patron.credit_limit is None else max(patron.credit_limit - owed, 0)


def would_be_refused(exchange: Exchange) -> bool:
    shortfall = shortfall_of(exchange)
    return bool(shortfall and _refusal(exchange, shortfall))


def credit_warnings(exchange: Exchange) -> list[ExchangeWarning]:
    shortfall = shortfall_of(exchange)
    if shortfall and (refusal := _refusal(exchange, shortfall)):
        return [ExchangeWarning(refusal.code, refusal.detail)]  # Only a preview gets to show this one.
    return [shortfall.warning] if shortfall else []


def shortfall_of(exchange: Exchange) -> Shortfall | None:
    """For an exchange that is not stored yet. A correction's marker must still be as it was."""
    old = exchange.replaces
    kept = old.marker if old and old.marker and old.marker.status != Marker.Status.VOID else None
    if old and kept and exchange.kind == Exchange.Kind.REPAYMENT:
        others = kept.exchanges.filter(kind=exchange.kind, reversed_at=None).exclude(id=old.id)
        owed = kept.amount - sum(each.amount for each in others) - exchange.amount
        return over_limit(kept, owed) if owed > kept.owed else None
    if exchange.tender != "marker":
        return None
    if kept is None:
        return _for_new_debt(exchange.player, exchange.amount, exchange.marker)
    owed = kept.owed + exchange.amount - kept.amount
    if owed <= 0 or (owed <= kept.owed and _one_debtor(kept.player, exchange.player)):
        return None
    return _for_new_debt(exchange.player, owed, kept)


def over_limit(marker: Marker, owed: int) -> Shortfall | None:
    """If a debt comes back, so that `owed` is owed on the marker. No credit is given, so it needs no credit line."""
    patron = patron_of(marker.player)
    return _past_limit(patron, marker.player, owed, marker) if patron else None


def enforce(exchange: Exchange, shortfall: Shortfall | None) -> None:
    if shortfall and (refusal := _refusal(exchange, shortfall)):
        raise refusal


def _refusal(exchange: Exchange, shortfall: Shortfall) -> WrongState | None:
    """Only new credit is refused. A repayment that did not happen must always be taken back."""
    if exchange.kind != Exchange.Kind.BUY_IN or not the_house().enforce_credit:
        return None
    detail = f"{shortfall.detail} The house refuses such a marker. The cage sets credit limits."
    if shortfall.code == "over_credit_limit":
        return WrongState("over_credit_limit", detail, pointer="/amount")
    return WrongState("no_credit_line", detail, pointer="/player")


def _for_new_debt(player: str | None, owed: int, marker: Marker | None) -> Shortfall | None:
    patron = patron_of(player)
    if patron and patron.credit_limit is not None:
        return _past_limit(patron, player, owed, marker)
    if not _house_gives_credit():
        return None
    if patron:
        detail = f"The patron with card {shown_name(player or '')} has no credit line."
    elif card_key(player):
        detail = "This marker's player is no patron's card, and so has no credit line."
    else:
        detail = "This marker names no player, and so has no credit line."
    return Shortfall("no_credit_line", detail, player, patron.id if patron else None, owed)


def _past_limit(patron: Patron, player: str | None, owed: int, marker: Marker | None) -> Shortfall | None:
    limit = patron.credit_limit
    if limit is None or (total := owed_by(patron.id, but=marker) + owed) <= limit:
        return None
    detail = (
        f"With this, the patron with card {shown_name(player or '')} owes {grouped_amount(total)}: "
        f"{grouped_amount(total - limit)} over their credit limit of {grouped_amount(limit)}."
    )
    return Shortfall("over_credit_limit", detail, player, patron.id, total - limit)


def _house_gives_credit() -> bool:
    """For good, once it has given a limit: taking the last one away must not open credit to everybody."""
    given = Record.objects.filter(journal=HOUSE_JOURNAL, kind=RecordKind.CREDIT_LIMIT_SET)
    return Patron.objects.filter(credit_limit__isnull=False).exists() or given.exists()


def _one_debtor(player: str | None, other: str | None) -> bool:
    if player == other or same_player(player, other):
        return True
    patron = patron_of(player)
    return patron is not None and patron == patron_of(other)
