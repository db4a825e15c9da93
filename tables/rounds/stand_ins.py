"""Copies of a round in play, and of the waiting draws, with other cards in the place of the secret ones.

What holds in all of them says nothing about the real cards.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from uuid import UUID

from msgspec.structs import replace

from tables.blackjack.cards import CARDS, UNSEEN, Card
from tables.blackjack.events import Burn, Correct, Deal, Event, Reveal
from tables.blackjack.play import CannotFollow, Play
from tables.models import Draw

# Every value, and a prime number of ranks, which `_rows` needs.
_RANKS = "A23456789TK"


class StandInQueue:
    """A `DrawQueue` that stores nothing. It holds draws by their numbers."""

    has_gap = False

    def __init__(
        self, waiting: Sequence[int], cards: Mapping[int, Card], of_round: Mapping[int, int]
    ) -> None:
        self.waiting = list(waiting)
        self._cards = cards
        self._taken = {draw: position for position, draw in sorted(of_round.items()) if draw not in waiting}

    def deal(self, round_id: UUID, position: int) -> Draw:
        return self.take(Draw.Status.PLACED, round_id, position)

    def take(self, status: Draw.Status, round_id: UUID, position: int, which: int = 0) -> Draw:
        draw = self.waiting.pop(which)
        self._taken[draw] = position
        return Draw(record=draw, card=self._cards[draw])

    def give_back(self, in_effect: Sequence[int]) -> None:
        struck = [draw for draw, position in self._taken.items() if position not in in_effect]
        self._taken = {draw: position for draw, position in self._taken.items() if draw not in struck}
        self.waiting = sorted(self.waiting + struck)

    def round_is_over(self) -> None:
        self._taken = {}


def stand_ins(stored: Play | None, waiting: Sequence[Draw]) -> Iterator[tuple[Play | None, StandInQueue]]:
    """Each looks to every role just as the real table does. The same ones come whatever the real cards are."""
    groups = stored.secrets() if stored else []
    secret = [position for group in groups for position in group]
    # Also the draws that the round has taken: an undo brings them back, and a card by hand hides the real one.
    of_round, events = (stored.draws, stored.events) if stored else ({}, [])
    draws = {draw.record: draw.card for draw in waiting}
    for position, draw in sorted(of_round.items()):
        draws.setdefault(draw, _card_of(events[position]))
    rows = _rows(len(secret) + len(draws))
    # For each group, its ranks in each row.
    ranks = [_fitting(stored, group, rows, secret.index(group[0])) for group in groups] if stored else []
    for number, row in enumerate(rows):
        play = stored and _with_ranks(stored, secret, "".join(each[number] for each in ranks))
        if play or not stored:
            cards = {
                draw: _like(card, row[place % len(row)])
                for place, (draw, card) in enumerate(draws.items(), len(secret))
            }
            yield play, StandInQueue([draw.record for draw in waiting], cards, of_round)


def _rows(cards: int) -> list[str]:
    """Ranks for up to eleven cards, in which any two cards have every pair of ranks: an orthogonal array."""
    size = len(_RANKS)
    rows = (
        "".join(_RANKS[(first + place * step) % size] for place in range(min(max(cards, 1), size)))
        for first in range(size)
        for step in range(size)
    )
    return list(dict.fromkeys(rows))


def _fitting(stored: Play, group: list[int], rows: list[str], first: int) -> list[str]:
    """The group's ranks in each row. Ranks that would have been seen, as a bust or a natural, give way to others."""
    view = stored.view()

    @cache
    def fits(ranks: str) -> bool:
        play = _with_ranks(stored, group, ranks)
        return play is not None and play.view() == view

    wanted = ["".join(row[place % len(row)] for place in range(first, first + len(group))) for row in rows]
    spare = [ranks for ranks in wanted if fits(ranks)] or wanted
    return [ranks if fits(ranks) else spare[number % len(spare)] for number, ranks in enumerate(wanted)]


def _with_ranks(stored: Play, positions: list[int], ranks: str) -> Play | None:
    events = stored.events.copy()
    for position, rank in zip(positions, ranks, strict=True):
        events[position] = _with_rank(events[position], rank)
    try:
        return stored.after(events)
    except CannotFollow:
        return None


def _with_rank(event: Event, rank: str) -> Event:
    if isinstance(event, Correct):
        return replace(event, event=_with_rank(event.event, rank))
    card = _card_of(event)
    return event if card == UNSEEN else replace(event, card=_like(card, rank))


def _card_of(event: Event) -> Card:
    return (event.card or UNSEEN) if isinstance(event, Deal | Reveal | Burn) else UNSEEN


def _like(card: str, rank: str) -> Card:
    """With a suit if `card` has one: a side bet cannot be settled without."""
    return CARDS[rank + "S" * (len(card) - 1)]
