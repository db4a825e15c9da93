"""Who is kept on an earlier minimum in a shift: now, at an earlier time, and under which cards."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from tables.blackjack.kept import Kept
from tables.journal.bettors import Cards, cards_of_players
from tables.journal.kinds import RecordKind
from tables.journal.payloads.limits import MinimumsKept
from tables.journal.records import AnyRecord, read_record
from tables.models import Record, Shift
from tables.values.money import Amount
from tables.values.players import card_key


def as_stored(kept: Iterable[Kept]) -> dict[str | None, Any]:
    """For `Shift.kept`."""
    return {card_key(each.player): {"player": each.player, "min_bet": int(each.min_bet)} for each in kept}


def kept_in(stored: dict[str, Any] | None) -> list[Kept]:
    return [Kept(each["player"], Amount(each["min_bet"])) for _, each in sorted((stored or {}).items())]


def kept_records(shift: Shift) -> Iterator[tuple[AnyRecord, list[Kept]]]:
    """Each time that the pit set the limits in the shift, with who was kept from then on."""
    if shift.kept is None:
        return
    records = Record.objects.filter(subject=shift.id, kind=RecordKind.MINIMUMS_KEPT).order_by("number")
    for record in map(read_record, records.values_list("body", flat=True)):
        assert isinstance(record.data, MinimumsKept), "only this kind was asked for"
        yield record, record.data.kept


def _cards_of(player: str, cards: Cards) -> list[str]:
    return cards.get(card_key(player) or "", [player])


def person_of(player: str, cards: Cards) -> str | None:
    """The same for all of a patron's cards."""
    return card_key(_cards_of(player, cards)[0])


def not_among(players: Collection[str], kept: Collection[Kept]) -> list[str]:
    """Those who are not kept under any card, each person once."""
    cards = cards_of_players([*players, *(each.player for each in kept)])
    people: dict[str | None, str] = {}
    for player in players:
        people.setdefault(person_of(player, cards), player)
    taken = {person_of(each.player, cards) for each in kept}
    return [player for person, player in people.items() if person not in taken]


def under_every_card(kept: Iterable[Kept], cards: Cards, min_bet: int) -> tuple[Kept, ...]:
    """For a round's opening, which cannot know who will bet yet. It leaves out those whom `min_bet` suits anyway."""
    return tuple(
        dict.fromkeys(
            Kept(card, each.min_bet)
            for each in kept
            if each.min_bet < min_bet
            for card in _cards_of(each.player, cards)
        )
    )
