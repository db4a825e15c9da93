"""What the inference is given, and what it gives back."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from tables.blackjack.events import Deal, Decision, Event
from tables.blackjack.paid import WagerKey

MAX_CARDS = 150


class CannotInfer(ValueError):
    """A round that the inference does not serve. The text says why, and what to send instead."""


class Evidence(Struct, frozen=True):
    """What is known of a round beyond the events that its `Play` has.

    `cards` are not on the table yet, and are in the order drawn. One with a `to` went to that seat or the dealer.
    Each of `keyed` is the next decision of its seat, or of the hand that it names. `may_go_on` is the odds, before
    the cards are looked at, that the round has more than these. It lowers the confidence, unless something was `paid`.
    """

    cards: Sequence[Deal]
    keyed: Sequence[Decision] = ()
    wagered: Mapping[WagerKey, int] = {}
    paid: Mapping[WagerKey, int] = {}
    may_go_on: float = 0


class Reading(Struct, frozen=True):
    """`events` follow those that the `Play` has, use up the cards, and leave only `settle` to come.

    Its cards are those of the `Evidence`, unchanged, so that a placed one binds a later reading too.
    `probability` is that of all readings with these dues, of which this is the likeliest.
    """

    events: list[Event]
    due: dict[WagerKey, int]
    probability: float


class Inference(Struct, frozen=True):
    """`alternatives` have other dues than `chosen` and than each other, likeliest first.

    `uncertain` is how far the sum of the dues that nobody saw paid could be off, in cents.
    """

    chosen: Reading
    alternatives: list[Reading]
    uncertain: int
    cut_short: bool

    @property
    def confidence(self) -> float:
        return self.chosen.probability
