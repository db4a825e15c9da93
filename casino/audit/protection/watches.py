"""The stored running scores that one shoe's study adds to. A patron has one for all their cards."""

from collections.abc import Sequence
from typing import TypeVar
from uuid import UUID

from msgspec.structs import replace

from casino.audit.models import KeptWatch, Rating
from casino.audit.protection.persons import Persons
from tables.blackjack.views import RiderView, SeatView
from tables.patrons.links import cards_of, of_patron, with_absorbed
from tables.protection.owners import names_in
from tables.protection.running_scores import Dealt, Watch, joined
from tables.values import codec
from tables.values.players import player_key

Wager = TypeVar("Wager", SeatView, RiderView)


class Watches:
    def __init__(self, rounds: Sequence[Dealt]) -> None:
        names = names_in(each.view for each in rounds)
        self._persons = Persons(names)
        # The first that each patron played under.
        self._cards = {
            self._persons.patron(name): name for name in reversed(names) if self._persons.patron(name)
        }
        self._watches: dict[str, Watch] = {}
        self._earlier: dict[UUID, list[str]] = {}

    def under_one_card(self, rounds: Sequence[Dealt]) -> list[Dealt]:
        """So that the tests see one player where a patron changed cards, or played two at once."""
        renamed = []
        for each in rounds:
            seats = [
                replace(self._renamed(seat), riders=tuple(map(self._renamed, seat.riders)))
                for seat in each.view.seats
            ]
            renamed.append(each._replace(view=replace(each.view, seats=seats)))
        return renamed

    def of(self, subject: tuple[str, ...]) -> Watch:
        code, who, *rest = subject
        patron = None if code == "short_shoe" else self._persons.patron(who)
        key = _key(code, _name(patron) if patron else who, *rest)
        if key not in self._watches:
            others = [_key(code, name, *rest) for name in self._known_as(patron)] if patron else []
            kept = KeptWatch.objects.filter(subject__in=[key, *others]).order_by("subject")
            found = {each.subject: codec.decode(each.state, Watch) for each in kept}
            found = {name: watch for name, watch in found.items() if watch.looks}
            # What is handed on is emptied, so that it counts once.
            self._watches |= {name: Watch() for name in found}
            # Two cards may have seen the same count or hole card, but each mispay is one of its own.
            independent = code == "one_way_mispays"
            self._watches[key] = joined(list(found.values()), independent=independent) if found else Watch()
        return self._watches[key]

    def save(self) -> None:
        states = [KeptWatch(key, codec.encode(watch).decode()) for key, watch in self._watches.items()]
        KeptWatch.objects.bulk_create(
            states, update_conflicts=True, update_fields=["state"], unique_fields=["subject"]
        )

    def _renamed(self, wager: Wager) -> Wager:
        return replace(wager, player=self._cards.get(self._persons.patron(wager.player), wager.player))

    def _known_as(self, patron: UUID) -> list[str]:
        """The names under which evidence on them may have gathered before a link or a merge."""
        if patron not in self._earlier:
            played = Rating.objects.filter(of_patron(patron)).values_list("player", flat=True).distinct()
            keys = filter(None, map(player_key, [*cards_of(patron), *played]))
            self._earlier[patron] = [*keys, *map(_name, with_absorbed(patron))]
        return self._earlier[patron]


def _name(patron: UUID) -> str:
    """No player's key has a capital letter."""
    return f"Patron {patron}"


def _key(*subject: str) -> str:
    return codec.encode(subject).decode()
