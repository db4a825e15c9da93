"""A shoe's rounds in the order of the deal, read a few at a time. A round entered again lies in its first place."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import connection

from tables.blackjack.play import Play
from tables.models import Finding, Shoe
from tables.models.journal import SHUFFLE_MARK
from tables.rounds.reading import histories

# The text of a record is searched as a sieve only: it may name a card or a shuffle that was struck out.
_BETWEEN = """
SELECT last.id, first.number, (SELECT min(number) FROM tables_record WHERE subject = first.id)
FROM tables_round first, LATERAL (
    WITH RECURSIVE entries AS (
        SELECT first.id, first.replaced_by
        UNION ALL
        SELECT again.id, again.replaced_by FROM entries JOIN tables_round again ON again.id = entries.replaced_by
    )
    SELECT id FROM entries WHERE replaced_by IS NULL LIMIT 1
) last
WHERE first.shoe_id = %(shoe)s AND first.replaces IS NULL
    AND first.number > %(after)s AND (%(before)s IS NULL OR first.number < %(before)s)
    AND (%(cards)s IS NULL OR (SELECT bool_or(body LIKE ANY(%(cards)s)) FROM tables_record WHERE subject = last.id))
ORDER BY first.number LIMIT %(most)s
"""
_SHUFFLES = """
WITH RECURSIVE entries AS (
    SELECT number, replaces FROM tables_round
    WHERE shoe_id = %(shoe)s AND replaced_by IS NULL AND status <> 'in_play' AND id = ANY(ARRAY(
        SELECT subject FROM tables_record WHERE journal = %(table)s AND body LIKE %(shuffle)s
            AND number > (SELECT min(number) FROM tables_record WHERE subject = %(shoe)s)
    ))
    UNION ALL
    SELECT earlier.number, earlier.replaces FROM entries JOIN tables_round earlier ON earlier.id = entries.replaces
)
SELECT number FROM entries WHERE replaces IS NULL ORDER BY number
"""


@dataclass(slots=True)
class Dealt:
    id: UUID
    # The round's number, and that of its opening record, as it was first entered.
    place: int
    record: int
    play: Play
    impossible_cards: list[Finding]


class DealtRounds:
    """It lasts for one lock of the table, so that a batch of re-entries replays each round once."""

    def __init__(self) -> None:
        self._replayed: dict[UUID, Dealt] = {}

    def at(self, shoe: Shoe, place: int) -> Dealt:
        [dealt] = self.between(shoe, place - 1, place + 1, most=1)
        return dealt

    def between(
        self, shoe: Shoe, after: int, before: int | None, *, most: int, cards: Collection[str] | None = None
    ) -> list[Dealt]:
        """With `cards`, rounds that have none of them may be left out."""
        patterns = None if cards is None else [f'%"card":"{card}"%' for card in cards]
        rows = _select(_BETWEEN, shoe=shoe.id, after=after, before=before, most=most, cards=patterns)
        if new := {id_: where for id_, *where in rows if id_ not in self._replayed}:
            for id_, history in histories(new):
                place, record = new[id_]
                self._replayed[id_] = Dealt(id_, place, record, history.replay(shoe.ruleset.rules), [])
            found = Finding.objects.filter(round__in=new, code="impossible_card")
            for finding in found.exclude(status=Finding.Status.SUPERSEDED):
                self._replayed[finding.round_id].impossible_cards.append(finding)  # type: ignore[index]
        return [self._replayed[id_] for id_, *_ in rows]


def places_that_name_a_shuffle(shoe: Shoe) -> list[int]:
    """Of closed rounds, in order."""
    rows = _select(_SHUFFLES, shoe=shoe.id, table=shoe.table_id, shuffle=f"%{SHUFFLE_MARK}%")
    return [place for (place,) in rows]


def _select(statement: str, **params: object) -> list[tuple[Any, ...]]:
    """Not prepared: which index serves depends on the values."""
    with connection.cursor() as cursor:
        cursor.execute(statement, params)  # type: ignore[arg-type]
        return list(cursor.fetchall())
