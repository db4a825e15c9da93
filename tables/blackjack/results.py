"""The types that hold a settlement: the dealer's final hand, and what each stake, side bet and wager won."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tables.blackjack.pay_tables import Line
from tables.blackjack.views import Outcome
from tables.blackjack.wagers import Wager


class DealerHand(Struct, frozen=True):
    """`total` is of the first `counted` cards: those up to where the dealer had to stand."""

    total: int
    natural: bool = False
    must_draw: bool = False
    counted: int = 0
    # False while the second card is missing or `??`.
    known: bool = True


# Which rule decided a hand.
Ground = Literal[
    "even_money",
    "natural",
    "black_jack",
    "natural_tie",
    "dealer_natural",
    "dealer_natural_returns",
    "surrender",
    "rescue",
    "bust",
    "charlie",
    "player_21",
    "dealer_bust",
    "dealer_22",
    "dead_hand",
    "higher",
    "lower",
    "tie",
]


class HandResult(Struct, frozen=True):
    due: int
    outcome: Outcome
    ground: Ground
    bonus: Line | None = None


class SideResult(NamedTuple):
    due: int
    line: Line | None = None
    returned: bool = False


class WagerResult(Struct):
    """`earned` is the sum of its parts, and `by_rules` as much of that as the bank covers."""

    hands: list[HandResult]
    coupon: HandResult | None = None
    insurance: int = 0
    side: dict[str, SideResult] = {}
    super_bonus: int = 0
    envy: int = 0
    earned: int = 0
    by_rules: int = 0


# In the order of play. None is for a ruled wager whose cards cannot say what the rules would have given it.
Results = dict[Wager, WagerResult | None]
