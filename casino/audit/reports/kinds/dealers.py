"""The dealers report: each dealer's rounds an hour, overpays and underpays, misdeals and tips."""

from collections import Counter, defaultdict
from datetime import date

from django.db import connection
from django.utils import timezone
from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.causes import Link, Row, search
from casino.audit.reports.definition import Kind, Steps
from casino.audit.reports.documents import Column, Document, Section
from casino.audit.reports.parameters import TABLE
from casino.audit.reports.ratios import as_cell, ratio
from ledger.snapshot import snapshot
from tables.accounting.figures import Payouts
from tables.values import codec
from tables.values.money import Amount
from tables.values.players import player_key

# A pace needs both its rounds and its time, so it is taken only from turns in shifts with every round recorded.
_DAY = """
WITH shift AS (
    SELECT s.id, s.coverage = 'full' AS complete, coalesce(s.closed_at, %(now)s) AS ended
    FROM tables_shift s JOIN tables_table t ON t.id = s.table_id
    WHERE s.gaming_day = %(day)s AND t.code = coalesce(%(table)s, t.code)
), turn AS (
    SELECT shift_id, dealer, complete, extract(epoch FROM
        least(lead(since) OVER (PARTITION BY shift_id ORDER BY since, t.id), ended) - since) AS seconds
    FROM tables_dealerturn t JOIN shift ON shift.id = shift_id
), timed AS (
    SELECT shift_id, player_key(dealer) AS badge, complete, min(dealer) AS dealer, sum(seconds) AS seconds
    FROM turn WHERE seconds > 0 GROUP BY 1, 2, 3
), dealt AS (
    SELECT shift_id, player_key(dealer) AS badge, min(dealer) AS dealer,
           count(*) FILTER (WHERE status = 'settled') AS settled,
           count(*) FILTER (WHERE status = 'void') AS voided,
           count(confidence) FILTER (WHERE status = 'settled') AS inferred,
           count(confidence) FILTER (WHERE status = 'void') AS inferred_void, sum(wagers) AS wagers, sum(seen) AS seen,
           sum(tips) AS tips, sum(staked) AS staked, sum(won) AS won
    FROM tables_round r JOIN shift ON shift.id = shift_id, LATERAL (
        SELECT count(*) AS wagers, count(paid) AS seen,
               count(*) FILTER (WHERE kind = 'tip') AS tips, sum(bet) FILTER (WHERE kind = 'tip') AS staked,
               sum(greatest(coalesce(paid, due), 0)) FILTER (WHERE kind = 'tip') AS won
        FROM tables_seatorriderresult WHERE round_id = r.id AND r.status = 'settled'
    ) results
    GROUP BY 1, 2
), figure(dealer, name, value) AS (
    SELECT coalesce(timed.dealer, dealt.dealer), name, value
    FROM dealt FULL JOIN timed USING (shift_id, badge), LATERAL (VALUES
        ('rounds', settled), ('voided', voided), ('payouts', wagers), ('observed', seen), ('seconds', seconds),
        ('tips', tips), ('tips_staked', staked), ('tips_won', won),
        ('inferred', inferred), ('inferred_void', inferred_void),
        ('paced_rounds', CASE WHEN complete THEN settled END),
        ('paced_seconds', CASE WHEN complete THEN seconds END)
    ) each(name, value)
    UNION ALL
    SELECT dealer, name, value
    FROM tables_finding JOIN shift ON shift.id = shift_id, LATERAL (VALUES
        (code || '_count', 1), (code || '_cents', amount),
        ('other', (code NOT IN ('overpaid', 'underpaid', 'voided', 'ruling', 'cards_do_not_fit'))::int)
    ) each(name, value)
    WHERE status <> 'superseded' AND round_id IS NOT NULL
    UNION ALL
    SELECT dealer, 'misdeals', count(DISTINCT round_id)
    FROM tables_finding JOIN shift ON shift.id = shift_id
    WHERE status <> 'superseded' AND code IN ('extra_card', 'missing_card', 'dealt_out_of_order')
    GROUP BY dealer
)
SELECT dealer, name, round(sum(value))::bigint FROM figure WHERE value IS NOT NULL GROUP BY 1, 2
"""

Figure = tuple[str | None, str, int]


class Mispays(Struct):
    count: int
    amount: Amount


class Tips(Struct):
    """Bets for the dealer in settled rounds: how many, their opening amounts, and the winnings of those that won."""

    count: int
    staked: Amount
    won: Amount


class InferredRounds(Struct):
    """Those of `rounds` and of `voided` that were read from their cards. A wrong guess or an unread card voids one."""

    rounds: int
    voided: int


class DealerLine(Struct, kw_only=True):
    """`dealer` is null for rounds that name none. Only an observed payout can show a mispay.

    `misdeals` are rounds with an extra or a missing card, or dealt out of order. They, `tips` and `inferred` are
    null in a report from before they were counted.
    """

    dealer: str | None
    hours: float | None
    rounds: int
    rounds_per_hour: float | None
    voided: int
    payouts: Payouts
    overpaid: Mispays
    underpaid: Mispays
    other_findings: int
    misdeals: int | None = None
    tips: Tips | None = None
    inferred: InferredRounds | None = None


class Dealers(Struct, tag_field="kind", tag="dealers"):
    """Overpays and underpays are never netted: one does not excuse the other."""

    dealers: list[DealerLine]
    total: DealerLine


class DealersDay(Struct):
    figures: list[Figure]


def plan(report: Report) -> list[str]:
    days = report.shifts().order_by("gaming_day").values_list("gaming_day", flat=True).distinct()
    return [day.isoformat() for day in days]


def work(report: Report, key: str) -> DealersDay:
    with snapshot(), connection.cursor() as cursor:
        cursor.execute(_DAY, {"day": date.fromisoformat(key), "table": report.table, "now": timezone.now()})
        return DealersDay(cursor.fetchall())


def assemble(report: Report, results: list[str]) -> Dealers:
    dealers: dict[str | None, Counter[str]] = defaultdict(Counter)
    whole: Counter[str] = Counter()
    figures = [figure for result in results for figure in codec.decode(result, DealersDay).figures]
    # One line for every way to write a badge, as the searches that it links to have it.
    spellings = {
        player_key(each): each for each in sorted({row[0] for row in figures if row[0]}, reverse=True)
    }
    for dealer, name, value in figures:
        dealers[dealer and spellings[player_key(dealer)]][name] += value
        whole[name] += value
    names = sorted(dealers, key=lambda name: (name is None, name))
    return Dealers([_line(name, dealers[name]) for name in names], _line(None, whole))


def _line(dealer: str | None, sums: Counter[str]) -> DealerLine:
    return DealerLine(
        dealer=dealer,
        hours=ratio(sums["seconds"], 3600, places=2) if "seconds" in sums else None,
        rounds=sums["rounds"],
        rounds_per_hour=ratio(3600 * sums["paced_rounds"], sums["paced_seconds"]),
        voided=sums["voided"],
        payouts=Payouts(sums["payouts"], sums["observed"]),
        overpaid=Mispays(sums["overpaid_count"], Amount(sums["overpaid_cents"])),
        underpaid=Mispays(sums["underpaid_count"], Amount(sums["underpaid_cents"])),
        other_findings=sums["other"],
        misdeals=sums["misdeals"],
        tips=Tips(sums["tips"], Amount(sums["tips_staked"]), Amount(sums["tips_won"])),
        inferred=InferredRounds(sums["inferred"], sums["inferred_void"]),
    )


def _row(title: str, line: DealerLine) -> Row:
    def found(count: int, page: str, **filters: object) -> Link:
        return Link(count, search(page, dealer=line.dealer, **filters) if count and line.dealer else None)

    return Row(
        Link(title, search("rounds", dealer=line.dealer)),
        *(
            as_cell(line.hours, 2),
            found(line.rounds, "rounds", status="settled"),
            as_cell(line.rounds_per_hour),
        ),
        *(found(line.voided, "rounds", status="void"), line.payouts.total, line.payouts.observed),
        *(found(line.overpaid.count, "findings", status="any", code="overpaid"), line.overpaid.amount),
        *(found(line.underpaid.count, "findings", status="any", code="underpaid"), line.underpaid.amount),
        found(line.other_findings, "findings", status="any"),
    )


def document(result: Dealers) -> Document:
    counts = ("Hours", "Rounds", "Rounds an hour", "Voided", "Payouts", "Observed", "Overpays")
    columns = [
        Column("Dealer"),
        *(Column(each, "number") for each in counts),
        Column("Overpaid", "money"),
        Column("Underpays", "number"),
        Column("Underpaid", "money"),
        Column("Other findings", "number"),
    ]
    rows = [_row(_name(line), line) for line in result.dealers]
    notes = [
        "Only an observed payout can show a mispay, so compare dealers by their share of those.",
        "Rounds an hour leaves out shifts in which not every round was recorded.",
    ]
    section = Section("Dealers", columns, rows, _row("Total", result.total), empty="Nobody dealt.")
    if_any = [each for each in (_misdeals(result), _tips(result), _inferred(result)) if each.rows]
    return Document("Dealers", [section, *if_any], notes=notes)


def _misdeals(result: Dealers) -> Section:
    return Section(
        "Misdeals",
        [Column("Dealer"), Column("Misdeals", "number")],
        [
            Row(Link(_name(line), search("findings", status="any", dealer=line.dealer)), line.misdeals)
            for line in result.dealers
            if line.misdeals
        ],
        ["Total", result.total.misdeals],
        note="Rounds with an extra or a missing card, or dealt out of order. They are in Other findings too.",
    )


def _tips(result: Dealers) -> Section:
    def cells(line: DealerLine) -> list[int]:
        return [line.tips.count, line.tips.staked, line.tips.won] if line.tips and line.tips.count else []

    return Section(
        "Bets for the dealer",
        [Column("Dealer"), Column("Tips", "number"), Column("Staked", "money"), Column("Won", "money")],
        [[_name(line), *cells(line)] for line in result.dealers if cells(line)],
        ["Total", *cells(result.total)],
        note="Staked is the opening bets. Won is what the house paid on those that won, without their stakes.",
    )


def _inferred(result: Dealers) -> Section:
    def cells(line: DealerLine) -> list[int]:
        return [line.inferred.rounds, line.inferred.voided] if line.inferred else []

    return Section(
        "Inferred rounds",
        [Column("Dealer"), Column("Rounds", "number"), Column("Voided", "number")],
        [[_name(line), *cells(line)] for line in result.dealers if any(cells(line))],
        ["Total", *cells(result.total)],
        note="They are in the first table too. Such a round is voided when a card was not read or a guess is put "
        "right, which says nothing of the dealer. A mispay that rests on a guess is not counted.",
    )


def _name(line: DealerLine) -> str:
    return line.dealer or "(none named)"


KIND = Kind(
    title="Dealers",
    question="How fast and how accurately does each deal?",
    optional=[TABLE],
    result=Dealers,
    steps=Steps(plan, work, assemble),
    layout=document,
)
