"""Opening accounts and posting entries to the ledger."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import msgspec

from ledger import sql
from ledger.models import Account
from ledger.postings import Posting

_POST = f"""
posting AS (
    SELECT * FROM json_to_recordset(%(postings)s::json) AS posting(
        id uuid, kind text, day date, period uuid, subject uuid, corrects uuid, memo text, moves json)
    WHERE {sql.CHECKED}
), entry AS (
    INSERT INTO ledger_entry (id, kind, posted_at, day, period, subject, corrects, memo)
    SELECT id, kind, %(at)s, day, period, subject, corrects, coalesce(memo, '') FROM posting
), transfer AS (
    INSERT INTO ledger_transfer (entry_id, line, source_id, target_id, cents, purpose, party)
    SELECT posting.id, line, source, target, cents, purpose, party
    FROM posting, ROWS FROM (
        json_to_recordset(moves) AS (source text, target text, cents bigint, purpose text, party smallint)
    ) WITH ORDINALITY AS move(source, target, cents, purpose, party, line)
)
"""


def open_accounts(assets: Mapping[str, str]) -> None:
    """Open those of the accounts, given as code and asset, that do not exist yet."""
    Account.objects.bulk_create(
        [Account(code, asset) for code, asset in assets.items()], ignore_conflicts=True
    )


def post(postings: Sequence[Posting], writes: sql.Writes, *, at: datetime) -> None:
    """Add entries to a statement. Once it runs, the accounts stay locked until the commit, so run it last."""
    if not all(posting.moves for posting in postings):
        raise ValueError("An entry needs at least one transfer.")
    if postings:
        writes.add(_POST, postings=msgspec.json.encode(postings).decode(), at=at)
