"""Rounds read back from the journal."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from ledger import sql
from tables.journal.kinds import RecordKind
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
