"""Reading the ledger's entries and balances."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet, Sum

from ledger import sql
from ledger.models import Entry, Transfer
from ledger.postings import Move, Posting

# One statement, so that the balances and the transfers are seen at the same instant.
_TRIAL_BALANCE = """
SELECT coalesce(account.code, moved.code), coalesce(asset, ''), coalesce(balance, 0),
       coalesce(received, 0)::bigint, coalesce(given, 0)::bigint
FROM ledger_account account
FULL JOIN (
    SELECT code, sum(received) AS received, sum(given) AS given
    FROM ledger_transfer, LATERAL (VALUES (target_id, cents, 0), (source_id, 0, cents)) leg(code, received, given)
    GROUP BY code
) moved ON moved.code = account.code
ORDER BY 2, 1
"""

_POSTINGS = """
SELECT coalesce(json_agg(posting ORDER BY id), '[]')::text FROM (
    SELECT id, kind, day, period, subject, corrects, memo, (
        SELECT coalesce(json_agg(move ORDER BY line), '[]') FROM (
            SELECT line, source_id AS source, target_id AS target, cents, purpose, party
            FROM ledger_transfer WHERE entry_id = entry.id
        ) move
    ) AS moves
    FROM ledger_entry entry WHERE subject = ANY(%(subjects)s::uuid[])
) posting
"""


class TrialLine(NamedTuple):
    code: str
    asset: str
    balance: int
    received: int
    given: int

    @property
    def recomputed(self) -> int:
        return self.received - self.given


class TrialBalance(NamedTuple):
    lines: list[TrialLine]

    @property
    def totals(self) -> dict[str, int]:
        """What each asset's accounts add up to, which is zero in sound books."""
        totals: dict[str, int] = {}
        for line in self.lines:
            totals[line.asset] = totals.get(line.asset, 0) + line.recomputed
        return totals

    @property
    def balanced(self) -> bool:
        return not any(self.totals.values()) and all(line.balance == line.recomputed for line in self.lines)


def trial_balance() -> TrialBalance:
    """Every account's kept balance beside the one that its transfers add up to."""
    with connection.cursor() as cursor:
        cursor.execute(_TRIAL_BALANCE)
        return TrialBalance([TrialLine(*row) for row in cursor.fetchall()])


def stored_postings(entries: QuerySet[Entry]) -> Iterator[Posting]:
    """Entries as the values they were posted as, oldest first."""
    head = ("id", "kind", "day", "period", "subject", "corrects", "memo")
    legs = [f"transfers__{name}" for name in ("source", "target", "cents", "purpose", "party")]
    rows = entries.order_by("id", "transfers__line").values_list(*head, *legs)
    for values, lines in groupby(rows, key=lambda row: row[: len(head)]):
        moves = [Move(*line[len(head) :]) for line in lines if line[len(head)] is not None]
        yield Posting(**dict(zip(head, values, strict=True)), moves=moves)


def postings_for(subjects: Iterable[UUID]) -> list[Posting]:
    """The same for the entries of many subjects, in the one statement that a reconciliation can afford."""
    [(found,)] = sql.execute(_POSTINGS, {"subjects": sql.as_array(subjects)})
    return msgspec.json.decode(found, type=list[Posting])


def touching(entries: QuerySet[Entry], account: str) -> QuerySet[Entry]:
    return entries.filter(
        Exists(Transfer.objects.filter(Q(source=account) | Q(target=account), entry=OuterRef("id")))
    )


def summed_moves(entries: QuerySet[Entry]) -> list[Move]:
    """The entries' transfers, added up for each pair of accounts and purpose."""
    rows = Transfer.objects.filter(entry__in=entries).values_list("source", "target", "purpose")
    return [
        Move(source, target, cents, purpose) for source, target, purpose, cents in rows.annotate(Sum("cents"))
    ]
