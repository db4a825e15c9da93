"""Saying who dealt when, and where the rounds say otherwise."""

from itertools import groupby

from django.template.defaultfilters import pluralize

from casino.console.templatetags.console import clock
from tables.books.turns import Turn, turns_of
from tables.models import DealerTurn


def what_changed(change: DealerTurn) -> tuple[str, list[str]]:
    """What a change of dealer has put on record, and what it has left as it was."""
    turns = turns_of(change.shift)
    turn = next(each for each in turns if each.id == change.id)
    said = f"{turn.dealer} is on record as dealing at {change.shift.table.code} from {clock(turn.since)}"
    left = disagreements(turn)
    if turn.until is None:
        return f"{said}.", left
    if turns[-1].dealer != turn.dealer:
        left.append(f"{turns[-1].dealer} came later, at {clock(turns[-1].since)}, and is still the dealer.")
    return f"{said} to {clock(turn.until)}.", left


def disagreements(turn: Turn) -> list[str]:
    return [
        f"Round{pluralize(numbers)} {_runs(numbers)} of this turn {pluralize(numbers, 'stays,stay')} recorded "
        f"under {dealer or 'no dealer'}, not {turn.dealer}, with any findings."
        for dealer, numbers in turn.under_others.items()
    ]


def _runs(numbers: list[int]) -> str:
    """`[3, 4, 5, 9]` as "3 to 5, 9"."""
    grouped = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in grouped)
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
