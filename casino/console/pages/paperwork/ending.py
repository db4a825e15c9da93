"""Asking before a new shoe or a closer ends the round in play at an inferred table."""

from casino.console.forms.base import ActionForm
from tables.models import Round, Table
from tables.rounds.reading import histories


def round_to_end(table: Table) -> Round | None:
    """The round in play, if it is one that is read when it ends."""
    in_play = table.rounds.filter(status=Round.Status.IN_PLAY).in_bulk()
    return next(
        (in_play[id_] for id_, each in histories(in_play) if each.opening.decisions == "inferred"), None
    )


def confirm_end(form: ActionForm, table: Table, what: str) -> None:
    if round_ := round_to_end(table):
        question = f"{what} ends round {round_.number}. If its cards are not all out, it will be void."
        form.confirm(f"end {round_.id}", question, yes="That round is over")
