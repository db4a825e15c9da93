"""The hold analysis's result: each line's hold, its two comparisons, and whether it is flagged."""

from calendar import monthrange
from collections.abc import Mapping, Sequence
from datetime import date

from msgspec import Struct, field

from casino.audit.models import Report
from casino.audit.reports.finality import Finality, least
from casino.audit.reports.kinds.hold_analysis.sums import Subject, Sums, by_month, year_before
from casino.audit.reports.ratios import ratio
from tables.journal.locked_house import the_house
from tables.protection.hold import Chance, Verdict, Why, against_history, against_theory
from tables.values.money import Amount


class Comparison(Struct, kw_only=True):
    """`departure` is the line's hold less this `hold`, in percentage points. By chance it stays within `margin`,
    either way, 95 times in 100. `why` says why that cannot be told, or that the line's `variances` alone pass the
    threshold."""

    hold: float | None
    departure: float | None
    flagged: bool
    margin: float | None
    chance: Chance
    why: Why | None


class EarlierMonths(Comparison, kw_only=True):
    """The twelve calendar months before. `months` is how many of them had a shift, and `uncounted` how many
    of their shifts are estimated."""

    months: int
    uncounted: int
    drop: Amount
    win: Amount


class TheoreticalHold(Comparison, kw_only=True):
    """`win` is the master game report's theoretical win, and null with neither rounds nor rating slips.
    `hold` is that less `coupon_wins`, over the line's drop."""

    win: Amount | None
    coupon_wins: Amount


class HoldLine(Struct, kw_only=True):
    """`drop`, `win` and `hold` take in the month's corrections, and are estimates while the line is preliminary.

    `recorded` is the percentage of the drop, or of the shifts if that is less, whose every round was recorded.
    `variances` is what mispays, trays and drop boxes added to the win of those shifts.
    """

    table: str | None
    game: str | None
    finality: Finality = field(name="standing")
    shifts: int
    drop: Amount
    win: Amount
    hold: float | None
    corrected: Amount
    rounds: int
    recorded: int
    variances: Amount
    flagged: bool
    history: EarlierMonths
    theoretical: TheoreticalHold


class HoldMonth(Struct, kw_only=True):
    """A calendar month, or the `part` of it that was asked for. A table that dealt two games has a line for each."""

    from_day: date
    to_day: date
    part: bool
    tables: list[HoldLine]
    games: list[HoldLine]
    total: HoldLine


class HoldAnalysis(Struct, kw_only=True, tag_field="kind", tag="hold_analysis"):
    """It lists the months that have a shift or a correction. `threshold` is the house's, in percentage points."""

    finality: Finality = field(name="standing")
    threshold: float
    months: list[HoldMonth]


def work(report: Report) -> HoldAnalysis:
    threshold, (asked, whole) = the_house().hold_threshold, by_month(report)
    months = []
    for first, subjects in sorted(asked.items()):
        last = first.replace(day=monthrange(first.year, first.month)[1])
        days = max(first, report.from_day), min(last, report.to_day)
        earlier = [sums for month, sums in whole.items() if year_before(first) <= month < first]
        lines = [
            _line(subject, subjects[subject], earlier, threshold)
            for subject in sorted(subjects, key=lambda subject: [each or "" for each in subject])
        ]
        months.append(
            HoldMonth(
                from_day=days[0],
                to_day=days[1],
                part=days != (first, last),
                tables=[each for each in lines if each.table],
                games=[each for each in lines if each.game and not each.table],
                total=lines[0],
            )
        )
    finality = least(each.total.finality for each in months) if months else "preliminary"
    return HoldAnalysis(finality=finality, threshold=threshold, months=months)


def _line(
    subject: Subject, sums: Sums, earlier: Sequence[Mapping[Subject, Sums]], threshold: float
) -> HoldLine:
    played, counts = sums.played, sums.counts
    history = _history(sums, [month[subject] for month in earlier if subject in month], threshold)
    theoretical = _theoretical(sums, threshold, has_history=history.hold is not None)
    return HoldLine(
        table=subject[0],
        game=subject[1],
        finality="preliminary" if counts["uncounted"] else "counted" if counts["unsigned"] else "signed_off",
        shifts=counts["shifts"],
        drop=Amount(played.drop),
        win=Amount(played.win),
        hold=ratio(100 * played.win, played.drop),
        corrected=Amount(counts["corrected"]),
        rounds=played.rounds,
        recorded=int(round(100 * played.recorded_share, 6)),
        variances=Amount(played.beyond_due),
        flagged=history.flagged or theoretical.flagged,
        history=history,
        theoretical=theoretical,
    )


def _history(sums: Sums, months: Sequence[Sums], threshold: float) -> EarlierMonths:
    before = Sums()
    for month in months:
        before.add(month)
    hold = ratio(100 * before.played.win, before.played.drop)
    departure, verdict = _departure(sums, hold), against_history(sums.played, before.played, threshold)
    return EarlierMonths(
        months=sum(1 for month in months if month.counts["shifts"]),
        uncounted=before.counts["uncounted"],
        drop=Amount(before.played.drop),
        win=Amount(before.played.win),
        hold=hold,
        departure=departure,
        flagged=abs(departure or 0) > threshold,
        margin=_in_points(verdict, sums),
        chance=verdict.chance,
        why=verdict.why,
    )


def _theoretical(sums: Sums, threshold: float, *, has_history: bool) -> TheoreticalHold:
    played, theoretical = sums.played, sums.counts["theoretical"]
    known = played.rounds or sums.counts["slips"]
    hold = ratio(100 * played.expected, played.drop) if known else None
    departure, verdict = _departure(sums, hold), against_theory(played, threshold)
    # Real players lose more than best play does, so a table is nearly always above it. Its history knows by how much.
    size = -(departure or 0) if has_history else abs(departure or 0)
    return TheoreticalHold(
        win=Amount(theoretical) if known else None,
        coupon_wins=Amount(theoretical - played.expected),
        hold=hold,
        departure=departure,
        flagged=size > threshold,
        margin=_in_points(verdict, sums),
        chance=verdict.chance,
        why=verdict.why,
    )


def _departure(sums: Sums, other: float | None) -> float | None:
    """Of the holds as they are printed, so that a reader's subtraction gives the same."""
    hold = ratio(100 * sums.played.win, sums.played.drop)
    return None if hold is None or other is None else round(hold - other, 1)


def _in_points(verdict: Verdict, sums: Sums) -> float | None:
    return None if verdict.margin is None else ratio(round(100 * verdict.margin), sums.played.drop)
