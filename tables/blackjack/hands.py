"""A hand: its cards, what they count, and how far it has been played. The money on it is in `wagers`."""

from typing import Literal, NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE, Card, count, count_doubled
from tables.blackjack.views import Action

# "itself" is 21, a bust, a charlie, a last double or a split ace: the only end that can be reopened.
End = Literal[
    "itself", "stand", "early_surrender", "late_surrender", "rescue", "even_money", "ruling", "missing_card"
]


class Unchecked(NamedTuple):
    """A decision on a hand with a `??`, to be checked at the reveal against its first `cards` cards."""

    position: int
    action: Action | Literal["even_money"]
    cards: int


class Hand:
    """A seat's hand. It names its seat by number, so that a finished round needs no garbage collector."""

    def __init__(self, seat: int, face_down: bool) -> None:
        self.seat = seat
        self.face_down = face_down
        self.cards: list[Card] = []
        self.dealt_at: list[int] = []
        # Of the cards that are known; `unseen` says that one is not.
        self.total = 0
        self.soft = False
        self.unseen = False
        self.split = False
        self.doubles = 0
        # How many cards the hand held at its latest double.
        self.doubled_on = 0
        # Its first two cards earn a free double, if it was doubled on them.
        self.free_double = False
        # Since its double, an ace among its first two cards counts 1.
        self.low_aces = False
        # It was played on after it had finished.
        self.reopened = False
        self.owed: Literal["hit", "double"] | None = None
        self.end: End | None = None
        self.ended_at = -1
        self.unchecked: tuple[Unchecked, ...] = ()

    def add(self, card: Card, position: int) -> None:
        self.cards.append(card)
        self.dealt_at.append(position)
        value = VALUE[card]
        total = self.total + value
        if value == 1 and total < 12:
            total, self.soft = total + 10, True
        elif total > 21 and self.soft:
            total, self.soft = total - 10, False
        elif not value:
            self.unseen = True
        self.total = total

    def count(self, cards: list[Card]) -> tuple[int, bool]:
        """What these cards would count in this hand."""
        return count_doubled(cards) if self.low_aces else count(cards)

    def recount(self) -> None:
        self.total, self.soft = self.count(self.cards)
        self.unseen = UNSEEN in self.cards

    @property
    def natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not (self.split or self.reopened)

    @property
    def needs_card(self) -> bool:
        return self.end is None and (self.owed is not None or len(self.cards) < 2)

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0][0] == "A"
