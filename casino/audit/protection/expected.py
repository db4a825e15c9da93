"""Comparing a shift's stored ratings and theoretical win with those that the journals call for."""

from operator import itemgetter
from uuid import UUID

from casino.audit.models import Rating, Theory
from casino.audit.protection.following import rated_through
from casino.audit.protection.shift_play import ShiftPlay
from tables.models.rows import values_of
from tables.reconciling.checking import Check
from tables.reconciling.rounds import Checked
from tables.reconciling.stored import stored_with


class ExpectedRatings:
    """Give it each round that the reconciliation replays, then `compare`, all in one snapshot.

    The journals are read only as far as the worker has, so rows that wait for it are no discrepancy.
    Moving that mark forward shows the rows to be behind, and moving it back has them worked out again.
    """

    def __init__(self, shift: UUID) -> None:
        self._play = ShiftPlay(shift, rated_through())

    def take(self, checked: Checked) -> None:
        if checked.history and checked.play:
            self._play.take(checked.history, checked.play.rules, checked.view)

    def compare(self, check: Check) -> None:
        play = self._play
        if play.lies_ahead:  # Its rows, if it has any, are deleted as the worker reaches it.
            return
        theories = [
            {name: value for name, value in row.items() if name != "id"} for row in values_of(play.theories())
        ]
        for model, expected in ((Rating, play.ratings()), (Theory, theories)):
            found = sorted(stored_with(model, "shift_id", [play.shift]), key=itemgetter("id"))
            check.compare(model, expected, found)
