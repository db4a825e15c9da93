"""A shift's dealers in turn, with the rounds of each turn that were recorded under another badge.

A round's dealer is part of its record, so a change of dealer that is dated back does not alter it.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from tables.models import DealerTurn, Round, Shift
from tables.values.players import same_player


@dataclass
class Turn:
    """`until` is None for the last turn. `under_others` gives the numbers of the rounds for each other badge."""

    id: UUID
    dealer: str
    since: datetime
    until: datetime | None
    under_others: dict[str | None, list[int]] = field(default_factory=dict)


def turns_of(shift: Shift) -> list[Turn]:
    rows = list(shift.turns.order_by("since", "id"))
    starts = [row.since for row in rows]
    turns = [
        Turn(row.id, row.dealer, row.since, until)
        for row, until in zip(rows, [*starts[1:], None], strict=False)
    ]
    rounds = shift.rounds.filter(replaced_by=None).order_by("number")
    for number, at, dealer in rounds.values_list("number", "at", "dealer"):
        if (begun := bisect_right(starts, at)) and not same_player(turns[begun - 1].dealer, dealer):
            turns[begun - 1].under_others.setdefault(dealer, []).append(number)
    return turns


def other_dealer_in_turn(round_: Round) -> str | None:
    """Whose turn it was when the round began, if that is not who it was recorded under."""
    begun = DealerTurn.objects.filter(shift=round_.shift_id, since__lte=round_.at)
    dealer = begun.order_by("since", "id").values_list("dealer", flat=True).last()
    return None if same_player(dealer, round_.dealer) else dealer
