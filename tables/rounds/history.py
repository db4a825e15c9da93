"""Replaying a round from its journal records. No Django, so that it also works offline."""

from collections.abc import Iterable
from copy import copy

from ledger.postings import Posting
from tables.blackjack.events import Event
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.journal.payloads.play import Opening, Outcome
from tables.journal.records import RoundRecord
from tables.values import codec


class BrokenHistory(Exception):
    """The records do not make a round."""


class History:
    def __init__(self, bodies: Iterable[str | bytes]) -> None:
        self.records: list[RoundRecord] = [codec.decode(body, RoundRecord) for body in bodies]
        if not self.records or self.records[0].data.opening is None:
            raise BrokenHistory("The journal does not have the round's opening.")
        self.opening: Opening = self.records[0].data.opening

    @property
    def events(self) -> list[Event]:
        return [event for record in self.records for event in record.data.events]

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
        play = begin(self.opening, rules)
        for record in self.records:
            for each in (*record.data.drawn, *record.data.claimed):
                play.draws[play.position + each.place] = each.record
            for event in record.data.events:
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
