"""The ratings and theoretical win that the journals call for, for the reconciliation to compare."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Model, QuerySet

from casino.audit.models import Rating, Theory
from casino.audit.protection.following import rated_through
from casino.audit.protection.shift_play import ShiftPlay
from tables.blackjack.views import RoundView
from tables.journal.kinds import RecordKind
from tables.models import Record
from tables.models.rows import values_of
from tables.reconciling.stored import Row


class Expected(NamedTuple):
    """`stored` should be just `rows`, which have every column but `id`."""

    rows: Sequence[Row]
    stored: QuerySet[Any]


def expected_rows(shift: UUID, views: Mapping[UUID, RoundView] = {}) -> list[Expected]:
    """Run it in one snapshot. `views` saves the replay of the rounds that the caller has replayed.

    The journals are read only as far as the worker has, so rows that wait for it are no discrepancy.
    Moving that mark forward shows the rows to be behind, and moving it back has them worked out again.
    """
    play = ShiftPlay(shift, rated_through())
    if play.lies_ahead:  # Its rows, if it has any, are deleted as the worker reaches it.
        return []
    records = Record.objects.filter(shift=shift, kind=RecordKind.ROUND)
    play.read([id_ for id_ in records.values_list("subject", flat=True).distinct() if id_], views)
    return [
        Expected(_columns(play.ratings()), Rating.objects.filter(shift=shift)),
        Expected(_columns(play.theories()), Theory.objects.filter(shift=shift)),
    ]


def _columns(rows: Iterable[Model]) -> list[Row]:
    return [{name: value for name, value in row.items() if name != "id"} for row in values_of(rows)]
