"""Rounds read back from the journal."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from ledger import sql
from tables.blackjack.play import Play
from tables.journal.kinds import RecordKind
from tables.models import Draw, Round
from tables.rounds.history import History

_BODIES = f"""
SELECT subject, body FROM tables_record WHERE subject = ANY(%(ids)s::uuid[]) AND kind = '{RecordKind.ROUND}'
ORDER BY number
"""


def bodies_of(round_ids: Collection[UUID]) -> dict[UUID, list[str]]:
    bodies: dict[UUID, list[str]] = defaultdict(list)
    for subject, body in sql.execute(_BODIES, {"ids": sql.as_array(round_ids)}):
        bodies[subject].append(body)
    return bodies


def histories(round_ids: Iterable[UUID]) -> Iterator[tuple[UUID, History]]:
    """Each round's history, in the order given."""
    ids = list(round_ids)
    bodies = bodies_of(ids)
    return ((round_id, History(bodies[round_id])) for round_id in ids)


def withheld_draws(round_: Round, play: Play) -> set[int]:
    """The positions of drawn cards that were struck out, and are still secret: they wait, or are in play again."""
    if not play.draws:
        return set()
    secret = Draw.objects.filter(table=round_.table_id, secret=True, record__in=play.draws.values())
    lies_at = {draw: (id_, at) for draw, id_, at in secret.values_list("record", "round", "position")}
    return {at for at, draw in play.draws.items() if draw in lies_at and lies_at[draw] != (round_.id, at)}
