"""Who some players are: a patron with all their cards, or only a name."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from tables.models import CardLink
from tables.patrons.links import CURRENT, patron_ids
from tables.protection.slip_shares import Person
from tables.values.players import card_key, player_key, shown_name


class Persons:
    """It knows these players, and the other cards of those who are patrons."""

    def __init__(self, players: Iterable[str | None], links: QuerySet[CardLink] = CURRENT) -> None:
        players = set(players)
        theirs = links.filter(patron__in=set(patron_ids(players, links).values()))
        self._cards = {
            key: (patron, card) for key, patron, card in theirs.values_list("key", "patron", "card")
        }
        self._keys = self._cards.keys() | set(filter(None, map(card_key, players)))
        self._known: dict[str | None, Person | None] = {}

    def of(self, player: str | None) -> Person | None:
        if player not in self._known:
            self._known[player] = self.patron(player) or player_key(player)
        return self._known[player]

    def patron(self, player: str | None) -> UUID | None:
        link = self._cards.get(card_key(player) or "")
        return link[0] if link else None

    def shown(self, player: str) -> str:
        """A card as it is written on its patron's file."""
        link = self._cards.get(card_key(player) or "")
        return link[1] if link else shown_name(player)

    @property
    def rows(self) -> Q:
        """Picks their rows. A name that differs from a player's only in its inner spaces comes along."""
        return Q(player__card_key__in=list(self._keys))
