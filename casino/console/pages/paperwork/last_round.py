"""Asking before a new shoe or a closer ends the round in play at an inferred table."""

from casino.console.forms.base import ActionForm
from tables.models import Round, Table
from tables.rounds.reading import histories


def ask_if_it_is_over(form: ActionForm, table: Table, ended_by: str) -> None:
    """Whether its cards make a whole round would tell of the hole card, so the person must say."""
    for in_play in table.rounds.filter(status=Round.Status.IN_PLAY):
        [(_, history)] = histories([in_play.id])
        if history.opening.decisions == "inferred":
            question = (
                f"{ended_by} ends round {in_play.number}. If its cards are not all out, it will be void."
            )
            form.confirm(f"end {in_play.id}", question, yes="That round is over")
