"""A sheet's round while it is replayed. What the engine refuses becomes a bad row.

A sheet needs no mark for a misdeal: an event is marked `irregular` where the engine would refuse it otherwise.
"""

from msgspec.structs import replace

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.play import CannotFollow, Play
from tables.sheets.hands import BadRow, SheetRound

NO_REASON = "As the sheet says."

Markable = (
    events.Deal
    | events.Hit
    | events.Stand
    | events.Double
    | events.Split
    | events.Surrender
    | events.Rescue
    | events.Insure
    | events.EvenMoney
)


class Unplayable(Exception):
    def __init__(self, row: int, column: str, message: str) -> None:
        self.bad_row = BadRow(row, column, message)


class Stopped(Exception):
    """A ruling or a void came while a hand was owed a card."""


class Replay:
    def __init__(self, sheet: SheetRound, play: Play) -> None:
        self.sheet, self.play, self.rules = sheet, play, play.rules
        self.reason = sheet.note or NO_REASON
        # The deal passed someone over, so each card after that must say whom it is for.
        self.passed_over = False
        # For the end of the round: the cards that were dealt as `??` although the sheet names them.
        self.reveals: list[events.Reveal] = []

    def apply(self, event: events.Event, row: int, column: str) -> None:
        try:
            self.play.apply(event)
        except CannotFollow as error:
            raise Unplayable(row, column, str(error)) from error

    def insist(self, event: Markable, row: int, column: str) -> None:
        """Apply the event, as a misdeal if it cannot be anything else."""
        try:
            self.play.apply(event)
        except CannotFollow:
            self.apply(replace(event, irregular=True), row, column)

    def face_down(self, cards: list[Card], place: int, seat: int, hand: int) -> Card:
        """That card of a hand as it is dealt, where the hand played on because nobody saw it."""
        # A reveal names a hand's first `??`, so none may follow one that stays unknown.
        if UNSEEN in cards[: place + 1]:
            return cards[place]
        self.reveals.append(events.Reveal(cards[place], seat, hand))
        return UNSEEN
