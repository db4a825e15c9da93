"""A sitting is a rating slip with all that follow it. This locks one, and carries it over a move or a roll."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from tables.actors import Actor
from tables.books import rating_records
from tables.books.rating_records import counted_time
from tables.books.rating_warnings import seating_warnings
from tables.books.warnings import bar_warnings
from tables.errors import WrongState
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads import rating_slips as payloads
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Limits, RuleSet, Shift, Table
from tables.models.rating_slips import RatingSlip, Stretch
from tables.patrons import bars
from tables.values.money import Amount


class Terms(NamedTuple):
    ruleset: RuleSet
    rounds_per_hour: int
    seats: int


class Handover(NamedTuple):
    """A slip that a move or a roll has closed, and what it held of the time after that."""

    slip: RatingSlip
    rest: list[Stretch]


@dataclass
class Sitting:
    parts: list[RatingSlip]
    tables: dict[str, LockedTable]

    @property
    def latest(self) -> RatingSlip:
        return self.parts[-1]

    @property
    def locked(self) -> LockedTable:
        return self.tables[self.latest.table.code]

    def record(self, slip: RatingSlip, data: payloads.AnyRating) -> RatingSlip:
        return record_slip(self.tables[slip.table.code], slip, data)


def terms_of(table: Table, shift: Shift | None = None) -> Terms:
    """What a new slip goes by: the table as it stands, or as it stood when the shift closed."""
    end = shift.closed_at if shift else None
    set_up: Table | Limits = table
    if end:
        history = table.history.order_by("id")
        set_up = history.filter(since__lte=end).last() or history[0]
    versions = RuleSet.objects.filter(code=set_up.ruleset).order_by("version")
    ruleset = (versions.filter(created_at__lte=end) if end else versions).last() or versions[0]
    return Terms(ruleset, set_up.rounds_per_hour, set_up.seats)


def sitting_of(slip: RatingSlip) -> list[RatingSlip]:
    """The slips of this one's sitting as they stand now, from the first to the latest."""
    rows = RatingSlip.objects.select_related("table", "shift", "ruleset")
    parts = [rows.get(id=slip.id)]
    while earlier := parts[0].follows_id:
        parts.insert(0, rows.get(id=earlier))
    while later := rows.filter(follows=parts[-1]).first():
        parts.append(later)
    return parts


def close_with_shift(locked: LockedTable, shift: Shift, at: datetime, *, roll: bool) -> list[Handover]:
    at, ended = counted_time(at, locked.now), []
    for slip in shift.rating_slips.filter(status__in=RatingSlip.SEATED).order_by("id"):
        data = payloads.RatingClosed(
            at=at, ending="rolled" if roll else "shift_closed", warnings=_bars_if_playing(slip, at)
        )
        ended.append(hand_over(locked, slip, data))
    return ended


def carry_over(locked: LockedTable, ended: Handover, seat: int | None, bet: int | None = None) -> RatingSlip:
    """Open the slip that follows one, in this table's open shift."""
    old, shift, terms = ended.slip, locked.require_shift(), terms_of(locked.table)
    assert old.closed_at, "a slip that is handed over is closed"
    moved = old.ending == "moved"
    data = payloads.RatingOpened(
        at=old.closed_at,
        reference=old.reference,
        player=old.player,
        seat=seat,
        average_bet=Amount(bet or old.average_bet),
        ruleset=terms.ruleset.name,
        rounds_per_hour=terms.rounds_per_hour,
        shift=shift.id,
        follows=old.id,
        carried=[
            payloads.Carried(each.since, each.until, Amount(bet or each.average_bet)) for each in ended.rest
        ],
        warnings=[
            *(bar_warnings(old.player, old.closed_at) if moved or ended.rest else []),
            *(seating_warnings(shift, old.player, seat, old.closed_at, None) if moved else []),
        ],
    )
    return record_slip(locked, blank_slip(locked, shift, terms), data)


def _bars_if_playing(slip: RatingSlip, at: datetime) -> list[ExchangeWarning]:
    """One who was paused and then barred has not played since."""
    return bar_warnings(slip.player, at) if slip.status == RatingSlip.Status.OPEN else []


def hand_over(locked: LockedTable, slip: RatingSlip, data: payloads.RatingClosed) -> Handover:
    rest = rating_records.from_on(slip.stretches, counted_time(data.at, locked.now))
    return Handover(record_slip(locked, slip, data), rest)


def blank_slip(locked: LockedTable, shift: Shift, terms: Terms) -> RatingSlip:
    return RatingSlip(table=locked.table, shift=shift, gaming_day=shift.gaming_day, ruleset=terms.ruleset)


def record_slip(locked: LockedTable, slip: RatingSlip, *records: payloads.AnyRating) -> RatingSlip:
    shift = locked.shift_to_enter_in(slip.shift_id)
    for data in records:
        rating_records.apply(slip, data, locked.now, locked.by.name)
        raised = []
        if any(each.code == "barred_patron" for each in data.warnings):
            at = counted_time(data.at, locked.now)
            raised = bars.found_at_table(locked, shift, slip.player, at, "were rated", seat=slip.seat)
        locked.append(data, shift=shift, subject=slip.id, raised=raised)
    slip.save()
    return slip


@contextmanager
def held_sitting(
    slip: RatingSlip, by: Actor, *, whole: bool = False, also: str | None = None
) -> Iterator[Sitting]:
    """Lock the table of the sitting's latest slip, or with `whole` all its tables in reach, and `also` one more."""

    def codes(parts: list[RatingSlip]) -> set[str]:
        *earlier, latest = (each.table.code for each in parts)
        return {latest, also or latest, *(code for code in earlier if whole and by.table in (None, code))}

    with transaction.atomic(savepoint=False), ExitStack() as locks:
        in_order = Table.objects.filter(code__in=codes(sitting_of(slip))).order_by("id")
        tables = {each.code: locks.enter_context(lock_table(each.code, by=by)) for each in in_order}
        parts = sitting_of(slip)
        if not codes(parts) <= tables.keys():
            raise WrongState(
                "rating_slip_moved", "The player was moved to another table just now. Try again."
            )
        # One moment for all, so that a move neither loses time nor counts any twice.
        now = max(each.now for each in tables.values())
        for each in tables.values():
            each.now = now
        sitting = Sitting(parts, tables)
        sitting.locked.shift_to_enter_in(sitting.latest.shift_id)
        yield sitting
