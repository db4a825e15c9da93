"""A running score for each player, dealer or table, which becomes a lead when it is high enough.

It may be looked at after every shoe without raising the odds of a false lead.
Each observation gives a factor whose mean is at most 1 under honest play. By Ville's inequality the running
product then ever reaches N with a chance of at most 1 in N.
"""

from collections.abc import Sequence
from datetime import datetime
from math import prod
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct

from tables.blackjack.play import Drawn
from tables.blackjack.views import RoundView
from tables.inference.inferred import Inferred

LEAD_AT = 1000
POINTS_KEPT = 400


class Dealt(NamedTuple):
    """A closed round, with its cards in the order that they left the shoe.

    `guessed` says that some of its decisions may be guesses, and `assumed` that nobody saw its bets.
    """

    id: UUID
    at: datetime
    dealer: str | None
    view: RoundView
    drawn: list[Drawn]
    inferred: Inferred | None = None
    guessed: bool = False
    assumed: bool = False


class Point(Struct, omit_defaults=True):
    """One observation, and the round or shoe to look at. For card counting, `x` is the true count and `y` the bet."""

    round: UUID | None = None
    shoe: UUID | None = None
    text: str = ""
    x: float | None = None
    y: float | None = None


class Watch(Struct):
    """The running score of one test on one player, dealer or table, with the latest observations behind it."""

    strength: float = 0
    looks: int = 0
    sample: int = 0
    points: list[Point] = []

    def add(self, factor: float, points: list[Point], sample: int = 1) -> None:
        # Shares that add up to 1 start afresh at every look, so a long honest past hides nothing for long.
        self.looks += 1
        share = 1 / (self.looks * (self.looks + 1))
        if self.strength < 2 * share:  # what went before weighs next to nothing
            self.sample, self.points = 0, []
        self.strength = (self.strength + share) * factor
        self.sample += sample
        self.points = [*self.points, *points][-POINTS_KEPT:]


def joined(watches: Sequence[Watch], *, independent: bool) -> Watch:
    """One score from those of a person's cards, with the same odds of a false lead.

    The mean always keeps those odds. The product does only if no observation tells of another card's, and is
    nothing where one card's play was honest, so it gets half the weight.
    """
    if len(watches) == 1:
        return watches[0]
    strengths, looks = [each.strength for each in watches], max(each.looks for each in watches)
    strength = fmean(strengths)
    if independent:
        # Later looks share what the mean's half has left.
        strength, looks = (strength + prod(strengths)) / 2, 2 * looks + 1
    points = sorted((point for each in watches for point in each.points), key=lambda point: str(point.round))
    return Watch(strength, looks, sum(each.sample for each in watches), points[-POINTS_KEPT:])


class Lead(Struct, kw_only=True):
    """`chance` is at most how often honest play looks like this. `cards` is a run, where the lead is about one."""

    code: str
    detail: str
    sample: int
    chance: float
    player: str | None = None
    dealer: str | None = None
    points: list[Point] = []
    cards: list[str] = []
