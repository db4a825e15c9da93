"""Whether the luck of the cards explains a hold, against an earlier hold and against the theoretical win."""

from dataclasses import dataclass, fields
from math import sqrt
from typing import Literal, NamedTuple, Self

# Standard deviations that hold 95 of 100 results.
WITHIN = 1.96
# With fewer rounds, a win is too far from a bell curve for that.
FEWEST_ROUNDS = 100
# Of the drop, and of the shifts. The others are taken to have been played alike.
LEAST_RECORDED = 0.8

Chance = Literal["explains", "does_not_explain", "above_best_play", "cannot_tell"]
Why = Literal[
    "no_drop", "no_history", "no_recorded_play", "little_recorded_play", "player_banked", "variances"
]


@dataclass
class Played:
    """Some shifts, added up. Amounts are cents.

    `expected` is the theoretical win, less what coupons won. A shift is recorded if every round of it was:
    `variance` is the square of the spread of those shifts' wins, and `beyond_due` their win less what the rules gave.
    The last four figures leave out shifts that stood idle.
    """

    drop: int = 0
    win: int = 0
    expected: int = 0
    rounds: int = 0
    variance: float = 0
    beyond_due: int = 0
    recorded_shifts: int = 0
    played_shifts: int = 0
    recorded_drop: int = 0
    played_drop: int = 0

    @classmethod
    def of_shift(
        cls, *, drop: int, win: int, due: int, expected: int, rounds: int, variance: float, whole: bool
    ) -> Self:
        """`whole` says that the books know of no round besides these."""
        recorded, size = whole and rounds > 0, abs(drop)
        return cls(
            *(drop, win, expected, rounds),
            variance=variance * recorded,
            beyond_due=(win - due) * recorded,
            recorded_shifts=int(recorded),
            played_shifts=int(bool(drop or win or rounds)),
            recorded_drop=size * recorded,
            played_drop=size,
        )

    def add(self, other: "Played") -> None:
        for name in _SUMS:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def recorded_share(self) -> float:
        by_shifts = self.recorded_shifts / self.played_shifts if self.played_shifts else 0
        return min(by_shifts, self.recorded_drop / self.played_drop) if self.played_drop else by_shifts

    @property
    def obstacle(self) -> Why | None:
        """Why its spread cannot be worked out."""
        if self.drop <= 0:
            return "no_drop"
        if not self.rounds:
            return "no_recorded_play"
        if self.rounds < FEWEST_ROUNDS or self.recorded_share < LEAST_RECORDED:
            return "little_recorded_play"
        return None

    @property
    def whole_variance(self) -> float:
        return self.variance / self.recorded_share


_SUMS = [each.name for each in fields(Played)]


class Verdict(NamedTuple):
    """`margin` is how far chance takes the win from what was expected, either way, 95 times in 100."""

    chance: Chance
    margin: float | None = None
    why: Why | None = None


def against_history(month: Played, before: Played, threshold: float) -> Verdict:
    """The earlier hold had its own luck, which widens the margin: the shorter the history, the more."""
    why = "no_history" if month.drop > 0 >= before.drop else month.obstacle
    # Fees follow the amount of play, and the cards decide none of the house's money.
    if why or not month.variance:
        return Verdict("cannot_tell", why=why or "player_banked")
    scale = month.drop / before.drop
    # A history that was not recorded is taken to have had the month's stakes for each unit of drop.
    earlier = month.whole_variance / scale if before.obstacle else before.whole_variance
    margin = WITHIN * sqrt(month.whole_variance + scale**2 * earlier)
    return _judge(month, month.win - scale * before.win, margin, threshold)


def against_theory(month: Played, threshold: float) -> Verdict:
    """The theoretical win is against best play, and real players lose more. So only a shortfall accuses a table."""
    if why := month.obstacle:
        return Verdict("cannot_tell", why=why)
    # Fees have no spread, so those of any shift that went unrecorded would be a departure.
    if not month.variance and month.recorded_share < 1:
        return Verdict("cannot_tell", why="little_recorded_play")
    margin, over = WITHIN * sqrt(month.whole_variance), month.win - month.expected
    verdict = _judge(month, over, margin, threshold)
    return Verdict("above_best_play", margin) if over > margin > 0 and not verdict.why else verdict


def _judge(month: Played, over: float, margin: float, threshold: float) -> Verdict:
    """Mispays and shortages are never luck, however wide the margin. `threshold` is in points of hold."""
    if over * month.beyond_due > 0 and 100 * abs(month.beyond_due) > threshold * month.drop:
        return Verdict("does_not_explain", margin, "variances")
    return Verdict("explains" if abs(over) <= margin else "does_not_explain", margin)
