"""Add up tables' theoretical win from what was stored for each shoe and shift, and from closed rating slips."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain
from math import sqrt
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet, Sum
from msgspec import Struct

from casino.audit.models import Report, Theory
from casino.audit.protection.counted_play import CLOSED_SLIPS, CountedPlay, read_slips
from casino.audit.protection.following import theory_not_yet_stored
from casino.audit.protection.persons import Persons
from tables.journal.kinds import RecordKind
from tables.models import Record, Shift, Shoe
from tables.patrons.links import links_on
from tables.protection.hold import WITHIN
from tables.protection.slip_shares import ClosedSlip, RecordedRound, Share, shares_of
from tables.values.money import Amount


class TheoryLine(Struct, omit_defaults=True):
    """Rounds of closed shifts and closed shoes. By chance alone, `due` lies from `low` to `high` 95 times in 100.

    Those three are of the rounds alone, while `theoretical` takes in closed rating slips too. A report that has any
    gives on each line the number of `slips`, and how much comes from rounds and from slips.

    `coupon_wins` is given where match-play coupons won anything. It is kept out of `theoretical`, but the house
    paid it: `due`, `low` and `high` are all lower by that much.
    """

    table: str | None
    rounds: int
    theoretical: Amount
    low: Amount
    high: Amount
    due: Amount
    slips: int | None = None
    theoretical_from_rounds: Amount | None = None
    theoretical_from_slips: Amount | None = None
    coupon_wins: Amount | None = None


class PlaySums(NamedTuple):
    """Of recorded rounds, named as the columns of `Theory`."""

    rounds: int
    win: int
    variance: float
    due: int
    coupon_wins: int


_SUMS = PlaySums._fields


def theory_by_table(report: Report) -> list[TheoryLine]:
    """Each table's line, then their total. Run it in one snapshot."""
    shifts = report.shifts()
    tables, slips = play_by(shifts, "table__code"), slips_by(shifts, "table__code")
    lines = [
        _line(table, tables[table], slips[table] if slips else None) for table in sorted({*tables, *slips})
    ]
    return [*lines, _line(None, chain(*tables.values()), [*chain(*slips.values())] or None)] if lines else []


def play_by(shifts: QuerySet[Shift], column: str) -> defaultdict[Any, list[PlaySums]]:
    """The parts of these shifts' recorded play, for each value of one of their columns.

    What the worker has yet to take in is worked out here, so that `due` agrees with the shifts' own.
    """
    behind, fresh = theory_not_yet_stored(shifts)
    stored = Theory.objects.filter(shift__in=shifts).exclude(shift__in=behind)
    sums: Any = stored.values_list(f"shift__{column}").annotate(*(Sum(name) for name in _SUMS))
    found = defaultdict(list, {value: [PlaySums(*figures)] for value, *figures in sums})
    values = dict(shifts.filter(id__in=behind).values_list("id", column))
    for row in fresh:
        found[values[row.shift_id]].append(PlaySums(*(getattr(row, name) for name in _SUMS)))
    return found


def _line(table: str | None, parts: Iterable[Sequence[Any]], slips: Sequence[int] | None) -> TheoryLine:
    rounds, win, variance, due, coupon_wins = map(sum, zip([0] * len(_SUMS), *parts, strict=True))
    margin = WITHIN * sqrt(variance)
    low, high = Amount(round(win - margin) - coupon_wins), Amount(round(win + margin) - coupon_wins)
    line = TheoryLine(table, rounds, Amount(win + sum(slips or ())), low, high, Amount(due))
    line.coupon_wins = Amount.of(coupon_wins or None)
    if slips is not None:
        line.slips = len(slips)
        line.theoretical_from_rounds, line.theoretical_from_slips = Amount(win), Amount(sum(slips))
    return line


def slips_by(shifts: QuerySet[Shift], column: str) -> defaultdict[Any, list[int]]:
    """What each rating slip of these shifts adds, for each value of one of their columns.

    A player's bank has the edge, and a slip knows of no fees.
    """
    found = defaultdict(list)
    days = CLOSED_SLIPS.filter(shift__in=shifts).values_list("shift__gaming_day", flat=True).distinct()
    for day in days:
        values = dict(shifts.filter(gaming_day=day).values_list("id", column))
        for share in _shares_on(day, shifts.filter(gaming_day=day)):
            if share.slip.shift in values:
                found[values[share.slip.shift]].append(share.theoretical if share.slip.house_banks else 0)
    return found


def _shares_on(day: date, shifts: QuerySet[Shift]) -> Iterator[Share]:
    """Only those of these shifts are held against their rounds. No other day plays a part, so a sign-off is final."""
    rows = CLOSED_SLIPS.filter(shift__gaming_day=day)
    persons = Persons(rows.values_list("player", flat=True), links_on(day))
    slips, play = read_slips(rows, persons), _counted_play(shifts)
    ids = set(shifts.values_list("id", flat=True))
    asked = [slip for slip in slips if slip.shift in ids]
    play.mark_replaced(asked, named=False)
    rounds = play.rounds({slip.shift for slip in asked if not slip.replaced})

    def rounds_in(slip: ClosedSlip) -> list[RecordedRound]:
        return [each for each in rounds.get(slip.shift, ()) if _may_hold(each, slip, persons)]

    by_person = defaultdict(list)
    for slip in slips:
        by_person[slip.person].append(slip)
    for theirs in by_person.values():
        yield from shares_of(theirs, rounds_in)


def _counted_play(shifts: QuerySet[Shift]) -> CountedPlay:
    ids = shifts.values("id")
    signed: Any = Record.objects.filter(shift__in=ids, kind=RecordKind.SHIFT_SIGNED_OFF)
    marks: dict[UUID, tuple[int, int]] = {
        shift: (journal, number)
        for shift, journal, number in signed.values_list("shift", "journal", "number")
    }
    in_use = Shoe.objects.filter(closed_at=None, last_shift__in=ids, last_shift__status=Shift.Status.OPEN)
    going_on = set(in_use.values_list("last_shift", "id"))
    return CountedPlay(marks, lambda shift, shoe: (shift, shoe) not in going_on)


def _may_hold(round_: RecordedRound, slip: ClosedSlip, persons: Persons) -> bool:
    """A table's win has every recorded bet, whether or not it names its player."""
    named = set(map(persons.of, round_.players.values()))
    in_its_seat = (slip.seat, 0) in round_.players if slip.seat else None in named
    return slip.full or in_its_seat or slip.person in named
