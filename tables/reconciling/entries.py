"""The ledger's entries and transfers, as the records posted them."""

from collections.abc import Iterable, Sequence
from typing import Any

from ledger.models import Entry, Transfer
from tables.journal.records import Envelope
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row, stored_with


def posted_rows(records: Iterable[Envelope[Any]]) -> tuple[list[Row], list[Row]]:
    """The entries, and their transfers."""
    entries, transfers = [], []
    for record in records:
        for each in record.posted:
            entries.append(
                {
                    "id": each.id,
                    "kind": each.kind,
                    "posted_at": record.time,
                    "day": each.day,
                    "period": each.period,
                    "subject": each.subject,
                    "corrects": each.corrects,
                    "memo": each.memo,
                }
            )
            transfers += [
                {
                    "entry_id": each.id,
                    "line": line,
                    "source_id": move.source,
                    "target_id": move.target,
                    "cents": move.cents,
                    "purpose": move.purpose,
                    "party": move.party,
                }
                for line, move in enumerate(each.moves, 1)
            ]
    return entries, transfers


def check_entries(check: Check, records: Iterable[Envelope[Any]], found: Sequence[Row]) -> None:
    entries, transfers = posted_rows(records)
    check.compare(Entry, entries, found)
    check.compare(
        Transfer, transfers, stored_with(Transfer, "entry_id", {row["id"] for row in (*entries, *found)})
    )
