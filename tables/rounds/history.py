"""Replaying a round from its journal records. No Django, so that it also works offline."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from ledger.postings import Posting
from tables.blackjack.events import Deal, Event
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.inference.inferred import Inferred
from tables.journal.payloads.play import Opening, Outcome
from tables.journal.records import RoundRecord
from tables.values import codec


class BrokenHistory(Exception):
    """The records do not make a round."""


class InOrder(NamedTuple):
    """A round's events under its latest reading, and the record that brought each.

    `drawn` and `claimed` give, by position, the number of the draw that an event took.
    """

    events: list[Event]
    records: list[RoundRecord]
    drawn: dict[int, int]
    claimed: dict[int, int]

    def read_again(self, chosen: slice, events: list[Event], record: RoundRecord) -> None:
        """The same cards come in the same order, at other positions."""
        were = [at for at in range(chosen.start, chosen.stop) if isinstance(self.events[at], Deal)]
        are = [at for at, event in enumerate(events, chosen.start) if isinstance(event, Deal)]
        if [_card(self.events[at]) for at in were] != [_card(events[at - chosen.start]) for at in are]:
            raise BrokenHistory("It was read again with other cards.")
        for draws in (self.drawn, self.claimed):
            draws.update({now: draws.pop(was) for was, now in zip(were, are, strict=True) if was in draws})
        self.events[chosen], self.records[chosen] = events, [record] * len(events)


def _card(event: Event) -> str | None:
    return event.card if isinstance(event, Deal) else None


class History:
    def __init__(self, bodies: Iterable[str | bytes]) -> None:
        self.records: list[RoundRecord] = [codec.decode(body, RoundRecord) for body in bodies]
        if not self.records or self.records[0].data.opening is None:
            raise BrokenHistory("The journal does not have the round's opening.")
        self.opening: Opening = self.records[0].data.opening

    @property
    def events(self) -> list[Event]:
        return self.in_order().events

    @property
    def inferred(self) -> Inferred | None:
        """How it was last read, if it was."""
        for record in reversed(self.records):
            if record.data.inferred:
                return record.data.inferred
        return None

    def in_order(self) -> InOrder:
        told, inferred = InOrder([], [], {}, {}), None
        events, records, drawn, claimed = told
        for record in self.records:
            data = record.data
            if data.reread is not None:
                if inferred is None or inferred.chosen.stop > len(events):
                    raise BrokenHistory("It is read again, but was never read.")
                told.read_again(inferred.chosen, data.reread, record)
            inferred, start = data.inferred or inferred, len(events)
            for each in data.drawn:
                drawn[start + each.place] = each.record
            for each in data.claimed:
                claimed[start + each.place] = each.record
            events += data.events
            records += [record] * len(data.events)
        return told

    @property
    def posted(self) -> list[Posting]:
        return [posting for record in self.records for posting in record.posted]

    @property
    def outcome(self) -> Outcome | None:
        """What was worked out when the round was last written to."""
        return next((record.data.outcome for record in reversed(self.records) if record.data.outcome), None)

    def until(self, number: int) -> "History | None":
        """As it stood at that record of its journal, or None if it had not begun."""
        if self.records[-1].number <= number:
            return self
        earlier = copy(self)
        earlier.records = [record for record in self.records if record.number <= number]
        return earlier if earlier.records else None

    def replay(self, rules: Rules) -> Play:
        play, told = begin(self.opening, rules), self.in_order()
        play.draws = told.drawn | told.claimed
        for event in told.events:
            play.apply(event)
        return play


def begin(opening: Opening, rules: Rules) -> Play:
    return Play(
        rules,
        seats=opening.seats,
        min_bet=opening.min_bet,
        max_bet=opening.max_bet,
        bets=opening.bets,
        banker=opening.banker,
        kept=opening.kept,
        side_min_bet=opening.side_min_bet,
        side_max_bet=opening.side_max_bet,
    )
