"""How far a shift's due could be off, from how far each of its inferred rounds could. No Django."""

from dataclasses import dataclass
from math import isqrt

from tables.inference.inferred import Inferred

# Rounds are wrong independently, so their errors add up as the root of their squares. This much more
# allows for players who stray from the best play, whose rounds are misread more often one way.
MARGIN = 3
# In whole units of money. It keeps a shift's squares within a column.
_LARGEST = 10_000_000


@dataclass(frozen=True)
class Uncertainty:
    """Two sums over rounds, named as a shift's columns: of cents, and of the squares of whole units."""

    uncertain: int = 0
    uncertain_squares: int = 0

    @classmethod
    def of_round(cls, inferred: Inferred | None, *, player_banks: bool) -> "Uncertainty":
        """Of a settled one. The house wins only its fees from a round that a player banks."""
        cents = inferred.uncertain if inferred and not player_banks else 0
        return cls(cents, min(-(-cents // 100), _LARGEST) ** 2)

    def __sub__(self, other: "Uncertainty") -> "Uncertainty":
        return Uncertainty(self.uncertain - other.uncertain, self.uncertain_squares - other.uncertain_squares)

    @property
    def bound(self) -> int:
        """In cents. The plain sum of hundreds of rounds would excuse any shortage."""
        return min(self.uncertain, 100 * isqrt(MARGIN**2 * self.uncertain_squares))
