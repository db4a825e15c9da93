"""A cache of each table's round in play, so that the next card need not replay the journal.

It is only trusted while the journal still ends with the record that this process wrote. So a rollback, a write by
another process or a restored database makes it miss, and never mislead. Use it under the table's lock.
"""

from uuid import UUID

from tables.journal.locked_table import JournalEnd, LockedTable
from tables.models import Round, rows
from tables.rounds.store import HeldRound

_kept: dict[int, tuple[JournalEnd, HeldRound]] = {}


def keep(locked: LockedTable, held: HeldRound) -> None:
    _kept[locked.table.id] = (locked.length, locked.now), held


def take(locked: LockedTable, round_id: UUID) -> HeldRound | None:
    """It is forgotten at once, since a refused request leaves the engine part of the way through its events."""
    end, held = _kept.pop(locked.table.id, (None, None))
    if held is None or end != locked.found_at or held.round.id != round_id:
        return None
    # A copy, because the last request may still be writing its answer from this one.
    round_ = rows.bare(Round, {name: value for name, value in vars(held.round).items() if name != "_state"})
    round_._state.fields_cache.update(table=locked.table, ruleset=held.round.ruleset)
    return HeldRound(round_, held.opening, held.play, locked.shift_by_id(round_.shift_id), [])
