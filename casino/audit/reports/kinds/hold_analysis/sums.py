"""Add shifts and corrections up by month, table and game, from the sums that are stored for them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from casino.audit.models import Report
from casino.audit.protection.theory import play_by, slips_by
from casino.audit.reports.corrections import corrections
from casino.audit.reports.kinds.master_game.figures import BEST_DROP, BEST_WIN
from tables.models import Shift
from tables.protection.hold import Played

# A table and a game. A game's line has no table, and the total has neither.
Subject = tuple[str | None, str | None]


@dataclass
class Sums:
    played: Played = field(default_factory=Played)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Sums") -> None:
        self.played.add(other.played)
        self.counts.update(other.counts)


# By the month's first day.
Months = defaultdict[date, defaultdict[Subject, Sums]]


def year_before(day: date) -> date:
    """The first day of the twelve months before this day's."""
    return date(day.year - 1, day.month, 1)


def by_month(report: Report) -> tuple[Months, Months]:
    """Of the report's own days, and of those with the twelve months before them."""
    parts: defaultdict[tuple[date, bool, str, str], Sums] = defaultdict(Sums)
    for day, table, game, sums in _each_sum(report):
        parts[day.replace(day=1), day >= report.from_day, table, game].add(sums)
    asked: Months = defaultdict(lambda: defaultdict(Sums))
    whole: Months = defaultdict(lambda: defaultdict(Sums))
    for (month, is_asked, table, game), sums in parts.items():
        for subject in ((table, game), (None, game), (None, None)):
            whole[month][subject].add(sums)
            if is_asked:
                asked[month][subject].add(sums)
    return asked, whole


def _each_sum(report: Report) -> Iterator[tuple[date, str, str, Sums]]:
    since = year_before(report.from_day)
    shifts = report.shifts(since=since)
    play, slips = play_by(shifts, "id"), slips_by(report.shifts(), "id")
    columns = (
        "id",
        "gaming_day",
        "table__code",
        "game",
        "status",
        "signed_off",
        "coverage",
        "settled",
        "due",
    )
    rows: Iterable[Any] = (
        shifts.annotate(drop=BEST_DROP, win=BEST_WIN)
        .values_list(*columns, "drop", "win", named=True)
        .iterator()
    )
    for shift in rows:
        parts, from_slips = play.get(shift.id, ()), slips.get(shift.id, ())
        rounds, coupon_wins = sum(each.rounds for each in parts), sum(each.coupon_wins for each in parts)
        theoretical = int(sum(each.win for each in parts)) + sum(from_slips)
        played = Played.of_shift(
            drop=shift.drop,
            win=shift.win,
            due=shift.due,
            expected=theoretical - int(coupon_wins),
            rounds=rounds,
            variance=sum(each.variance for each in parts),
            # The rounds of a shoe that is still in use are in the win, and not yet in the theoretical win.
            whole=shift.coverage == Shift.Coverage.FULL and rounds == shift.settled,
        )
        counts = Counter(
            shifts=1,
            uncounted=int(shift.status != Shift.Status.COUNTED),
            unsigned=int(not shift.signed_off),
            slips=len(from_slips),
            theoretical=theoretical,
        )
        yield shift.gaming_day, shift.table__code, shift.game, Sums(played, counts)
    for each in corrections(since, report.to_day, report.table):
        counts = Counter(corrected=int(each.win), unsigned=int(not each.signed_off))
        yield each.gaming_day, each.table, each.game, Sums(Played(each.drop, each.win), counts)
