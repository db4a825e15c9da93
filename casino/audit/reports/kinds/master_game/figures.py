"""The master game report's result, and the sums behind it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, Case, Count, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce
from msgspec import Struct, field

from casino.audit.models import Report
from casino.audit.protection.theory import TheoryLine, theory_by_table
from casino.audit.reports.corrections import Correction, corrections
from casino.audit.reports.finality import Finality, SignedDay, overall, signed_days
from casino.audit.reports.ratios import ratio
from tables.accounting.win import COLUMNS
from tables.models import Shift
from tables.values.money import Amount

_COUNTED = Q(status=Shift.Status.COUNTED)
# A shift's figures as counted, or else as estimated.
BEST_DROP = Case(When(_COUNTED, then=COLUMNS.drop), default=COLUMNS.buy_ins, output_field=BigIntegerField())
BEST_WIN = Case(
    When(_COUNTED, then=COLUMNS.counted_win),
    # Where rounds went unrecorded the paid win says little, and the closer says more.
    When(Q(closer__isnull=False) & ~Q(coverage=Shift.Coverage.FULL), then=COLUMNS.win_with(COLUMNS.buy_ins)),
    default=COLUMNS.paid_win,
    output_field=BigIntegerField(),
)
# Named apart from the shift's columns, which an annotation may not shadow.
_SUMS = {
    "shifts": Count("id"),
    "open": Count("id", filter=Q(closer=None)),
    "uncounted": Count("id", filter=~_COUNTED),
    "unsigned": Count("id", filter=Q(signed_off=False)),
    **{f"all_{name}": Sum(name) for name in ("opener", "fills", "credits", "closer")},
    "coupons_in_box": Sum(Coalesce("coupons_counted", "coupons")),
    "drop": Sum(BEST_DROP),
    "win": Sum(BEST_WIN),
}
Sums = Counter[str]


class Estimate(Struct):
    """Counted shifts as counted, and the others by their buy-ins and paid win."""

    drop: Amount
    win: Amount
    hold: float | None


class GameLine(Struct, kw_only=True):
    """Some shifts, added up. Until all are counted `drop`, `win` and `hold` are null, and there is an `estimate`.

    `hold` is a percentage. `corrected` is the part of the win that comes from corrections to signed-off days.
    `coupons_in_box` is their face value as counted, or by the rounds where no agreed count gave it.
    """

    table: str | None = None
    game: str | None = None
    gaming_day: date | None = None
    shift: UUID | None = None
    opened_at: datetime | None = None
    finality: Finality = field(name="standing")
    shifts: int
    opener: Amount
    fills: Amount
    credits: Amount
    closer: Amount | None
    drop: Amount | None
    win: Amount | None
    hold: float | None
    corrected: Amount
    estimate: Estimate | None
    coupons_in_box: Amount = field(default_factory=Amount)


class GamePeriod(Struct):
    """A table that dealt two games has a line for each."""

    from_day: date
    to_day: date
    tables: list[GameLine]
    games: list[GameLine]
    total: GameLine


class MasterGame(Struct, kw_only=True, tag_field="kind", tag="master_game"):
    """One day lists its `shifts`, and a range its `days`. `period` is the shifts alone; the month and the
    year, which run to `to_day`, include the corrections booked in them. `theoretical` ends with its total."""

    finality: Finality = field(name="standing")
    signed_off: list[SignedDay]
    shifts: list[GameLine]
    days: list[GameLine]
    period: GamePeriod
    corrections: list[Correction]
    with_corrections: GameLine
    month_to_date: GamePeriod
    year_to_date: GamePeriod
    theoretical: list[TheoryLine]


def work(report: Report) -> MasterGame:
    first, last = report.days
    month, year = last.replace(day=1), last.replace(month=1, day=1)
    booked = corrections(min(first, year), last, report.table)

    def since(day: date) -> list[Correction]:
        return [each for each in booked if each.gaming_day >= day]

    by_table = _by_table(report, first)
    period, signed = _period(first, last, by_table, []), signed_days(report)
    one_day = first == last
    each_shift = _grouped(report.shifts(), "table__code", "opened_at", "id", "game") if one_day else ()
    each_day = () if one_day else _grouped(report.shifts(), "gaming_day")
    return MasterGame(
        finality=overall(
            (each.finality for each in period.tables), (each.gaming_day for each in since(first)), signed
        ),
        signed_off=signed,
        shifts=[
            _line(sums, table=table, game=game, gaming_day=first, shift=id_, opened_at=opened_at)
            for (table, opened_at, id_, game), sums in each_shift
        ],
        days=[_line(sums, gaming_day=day) for (day,), sums in each_day],
        period=period,
        corrections=since(first),
        with_corrections=_period(first, last, by_table, since(first)).total,
        month_to_date=_period(month, last, _by_table(report, month), since(month)),
        year_to_date=_period(year, last, _by_table(report, year), since(year)),
        theoretical=theory_by_table(report),
    )


def lines_by(shifts: QuerySet[Shift], column: str) -> tuple[dict[Any, GameLine], GameLine]:
    """A line for each value of one of the shifts' columns, and their total. Corrections are left out."""
    lines = {}
    whole: Sums = Counter()
    for (value,), sums in _grouped(shifts, column):
        lines[value] = _line(sums)
        whole.update(sums)
    return lines, _line(whole)


def _grouped(shifts: QuerySet[Shift], *by: str) -> Iterator[tuple[tuple[Any, ...], Sums]]:
    for row in shifts.values(*by).annotate(**_SUMS).order_by(*by):
        yield tuple(row[name] for name in by), Counter({name: int(row[name] or 0) for name in _SUMS})


def _by_table(report: Report, first: date) -> list[tuple[tuple[Any, ...], Sums]]:
    return list(_grouped(report.shifts(since=first), "table__code", "game"))


def _period(
    first: date, last: date, by_table: Iterable[tuple[tuple[Any, ...], Sums]], booked: Sequence[Correction]
) -> GamePeriod:
    tables: dict[tuple[str, str], Sums] = defaultdict(Counter)
    games: dict[str, Sums] = defaultdict(Counter)
    whole: Sums = Counter()
    for (table, game), sums in [*by_table, *(((each.table, each.game), _change(each)) for each in booked)]:
        # `update`, because adding counters drops what is below zero.
        for into in (tables[table, game], games[game], whole):
            into.update(sums)
    return GamePeriod(
        first,
        last,
        [_line(tables[table, game], table=table, game=game) for table, game in sorted(tables)],
        [_line(games[game], game=game) for game in sorted(games)],
        _line(whole),
    )


def _change(correction: Correction) -> Sums:
    sums = Counter(
        drop=correction.drop,
        win=correction.win,
        corrected=correction.win,
        unsigned=int(not correction.signed_off),
    )
    sums.update(
        {f"all_{name}": getattr(correction, name) for name in ("opener", "fills", "credits", "closer")}
    )
    return sums


def _line(sums: Sums, **about: Any) -> GameLine:
    best = Estimate(Amount(sums["drop"]), Amount(sums["win"]), ratio(100 * sums["win"], sums["drop"]))
    counted = not sums["uncounted"]
    return GameLine(
        finality="preliminary" if not (counted and sums) else "counted" if sums["unsigned"] else "signed_off",
        shifts=sums["shifts"],
        opener=Amount(sums["all_opener"]),
        fills=Amount(sums["all_fills"]),
        credits=Amount(sums["all_credits"]),
        closer=None if sums["open"] else Amount(sums["all_closer"]),
        drop=best.drop if counted else None,
        win=best.win if counted else None,
        hold=best.hold if counted else None,
        corrected=Amount(sums["corrected"]),
        estimate=None if counted else best,
        coupons_in_box=Amount(sums["coupons_in_box"]),
        **about,
    )
