"""Which patron a player is. A row keeps its `player` as it was sent, so a link holds for earlier rows too."""

from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django.db.models import Q, QuerySet

from tables.models import CardLink, Patron, SignOff
from tables.values.players import card_key

CURRENT = CardLink.objects.filter(unlinked_at=None)


def links_on(day: date) -> QuerySet[CardLink]:
    """Those that a gaming day's reports go by: as they stood at its sign-off, or else as they stand."""
    signed = SignOff.objects.filter(gaming_day=day).values_list("at", flat=True).first()
    if signed is None:
        return CURRENT.all()
    return CardLink.objects.filter(Q(unlinked_at=None) | Q(unlinked_at__gt=signed), linked_at__lte=signed)


def patron_of(player: str | None) -> Patron | None:
    key = card_key(player)
    link = CURRENT.filter(key=key).select_related("patron").order_by("key").first() if key else None
    return link.patron if link else None


def patron_ids(players: Iterable[str | None], links: QuerySet[CardLink] = CURRENT) -> dict[str | None, UUID]:
    """For each of the players that is a patron's card, as it was written."""
    keys = {player: card_key(player) for player in set(players)}
    found = dict(links.filter(key__in=set(keys.values())).order_by().values_list("key", "patron"))
    return {player: found[key] for player, key in keys.items() if key in found}


def cards_of(patron: UUID) -> list[str]:
    return list(CURRENT.filter(patron=patron).values_list("card", flat=True))


def with_absorbed(patron: UUID) -> list[UUID]:
    """The patron, and all who were merged into them. A finding keeps the id of its time."""
    ids = latest = [patron]
    while latest := list(Patron.objects.filter(merged_into__in=latest).values_list("id", flat=True)):
        ids = ids + latest
    return ids


def of_patron(patron: UUID) -> Q:
    """Picks the rows whose `player` is one of the patron's cards."""
    return Q(player__card_key__in=cards_of(patron))


def of_player(player: str) -> Q:
    """The same if the player is a patron's card, and else the rows of that name."""
    patron = patron_of(player)
    # The card's key is the one that is indexed.
    return of_patron(patron.id) if patron else Q(player__card_key=player, player__player_key=player)
