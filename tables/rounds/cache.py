"""What this process knows of each table after its last write: the round in play, and the table with its draws.

It is kept before that write has committed, and trusted only while the journal ends with it. So a rollback, a write by
another process or a restored database makes it miss, and never mislead. What is taken is forgotten at once, since a
refused request leaves it part of the way through its events.
"""

from uuid import UUID

from tables.draw_queue import DrawQueue
from tables.journal.locked_table import JournalEnd, LockedTable
from tables.models import rows
from tables.rounds.store import HeldRound

_kept: dict[int, tuple[JournalEnd, HeldRound]] = {}
_tables: dict[str, tuple[LockedTable, DrawQueue]] = {}
# The table of each round that is kept.
_codes: dict[UUID, str] = {}


def keep(locked: LockedTable, draws: DrawQueue, held: HeldRound | None) -> None:
    table = locked.table
    if held:
        _forget_round(table.id)
        _kept[table.id] = (table.journal_length, table.written_at), held
        _codes[held.round.id] = table.code
    if locked.can_resume:
        _tables[table.code] = locked, draws
    else:
        _tables.pop(table.code, None)


def take_table(code: str) -> tuple[LockedTable, DrawQueue] | None:
    """To `resume`, which has the database say whether it still holds."""
    return _tables.pop(code, None)


def take_round(locked: LockedTable, round_id: UUID) -> HeldRound | None:
    end, held = _forget_round(locked.table.id)
    if held is None or end != locked.found_at or held.round.id != round_id:
        return None
    # Copies, because the last request may still be writing its answer from these.
    round_ = rows.copy_of(held.round, table=locked.table)
    round_.standing = list(map(rows.copy_of, round_.standing))
    return HeldRound(round_, held.opening, held.play, locked.shift_by_id(round_.shift_id), [])


def table_of(round_id: UUID) -> str | None:
    return _codes.get(round_id)


def _forget_round(table_id: int) -> tuple[JournalEnd | None, HeldRound | None]:
    end, held = _kept.pop(table_id, (None, None))
    if held:
        _codes.pop(held.round.id, None)
    return end, held
