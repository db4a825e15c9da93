"""What is kept of an inference, in the journal and on the round."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tables.blackjack.cards import Card
from tables.blackjack.events import Event
from tables.values.money import Amount

Decisions = Literal["keyed", "inferred"]


class Alternative(Struct):
    """Another reading, with other dues by seat (`"1"`) and rider (`"1/2"`).

    To adopt it, enter the round again with its bets and these `events`.
    """

    probability: float
    due: dict[str, Amount]
    events: list[Event]


class Inferred(Struct, kw_only=True):
    """How a round was worked out from its cards. If no reading `fits`, the round is void and the rest is kept."""

    confidence: Annotated[float, Meta(description="The chance that every due is right.")]
    alternatives: list[Alternative]
    uncertain: Annotated[Amount, Meta(description="How far the round's total due could be off.")]
    fits: bool
    cut_short: Annotated[bool, Meta(description="The search reached its bound, so it accuses nobody.")]
    near_gap: Annotated[
        bool, Meta(description="A gap or a pause leaves it in doubt which cards are this round's.")
    ]
    cards: Annotated[list[Card], Meta(description="All of the round's cards, in the order drawn.")]
    wagered: dict[str, Amount]
    paid: dict[str, Amount]
    first_event: Annotated[int, Meta(description="The position of the first event that was chosen.")]
    event_count: Annotated[int, Meta(description="How many were chosen.")]

    @property
    def excuses_mispays(self) -> bool:
        """The reading that explains a payout may be one that was not found."""
        return self.cut_short or self.near_gap

    @property
    def chosen(self) -> slice:
        return slice(self.first_event, self.first_event + self.event_count)
