"""Read closed rating slips, and the recorded rounds that a figure holds beside them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from itertools import groupby
from uuid import UUID

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet

from casino.audit.protection.odds import house_edges
from casino.audit.protection.persons import Persons
from tables.journal.kinds import RecordKind
from tables.models import RatingSlip, Record, Round, RuleSet, Shift
from tables.models.rating_slips import Stretch
from tables.models.results import PLAYERS_RESULTS
from tables.protection.guesses import Entered, with_guessed_decisions
from tables.protection.rating import round_lengths
from tables.protection.slip_shares import ClosedSlip, RecordedRound, Span
from tables.rounds.history import BrokenHistory, History
from tables.rounds.reading import bodies_of

CLOSED_SLIPS = RatingSlip.objects.filter(status=RatingSlip.Status.CLOSED)


def read_slips(slips: QuerySet[RatingSlip], persons: Persons) -> list[ClosedSlip]:
    columns = ("id", "player", "table", "shift", "seat", "rounds_per_hour", "ruleset", "played")
    rows = list(slips.values(*columns, "opened_at", "closed_at", "shift__coverage"))
    rulesets = RuleSet.objects.in_bulk({row["ruleset"] for row in rows})
    edges = house_edges(rulesets.values())
    return [
        ClosedSlip(
            id=row["id"],
            player=row["player"],
            person=persons.of(row["player"]) or row["id"],
            table=row["table"],
            shift=row["shift"],
            seat=row["seat"],
            rounds_per_hour=row["rounds_per_hour"],
            edge_percent=edges[row["ruleset"]],
            house_banks=rulesets[row["ruleset"]].rules.bank == "house",
            full=row["shift__coverage"] == Shift.Coverage.FULL,
            whole=Span(row["opened_at"].timestamp(), (row["closed_at"] or row["opened_at"]).timestamp()),
            played=[
                Span(each.since.timestamp(), each.until.timestamp(), each.average_bet)
                for each in msgspec.convert(row["played"], list[Stretch])
                if each.until
            ],
        )
        for row in rows
    ]


class CountedPlay:
    """The rounds of some shifts, and which of them a figure holds.

    `marks` gives, by shift, the journal and the last record of it that the figure has read. A shift without one is
    read to the end. `holds` says whether it has a shift's rounds from a shoe, or from none.
    """

    def __init__(
        self, marks: Mapping[UUID, tuple[int, int]], holds: Callable[[UUID, UUID | None], bool]
    ) -> None:
        self._marks, self._holds = marks, holds
        by_mark = defaultdict(list)
        for shift, mark in marks.items():
            by_mark[mark].append(shift)
        unread = Q(pk__in=[])
        for (journal, number), shifts in by_mark.items():
            unread |= Q(journal=journal, number__gt=number, shift__in=shifts)
        records = list(Record.objects.filter(unread).values_list("shift", "kind", "subject").distinct())
        self._behind = {shift for shift, _, _ in records}
        self._changed = {subject for _, kind, subject in records if kind == RecordKind.ROUND}

    def mark_replaced(self, slips: Collection[ClosedSlip], *, named: bool) -> None:
        """Find those with a round in their time in a closed, fully covered shift, so that none need be read.

        With `named`, the round must have the slip's own card in it.
        """
        during = {"at__gte": OuterRef("opened_at"), "at__lte": OuterRef("closed_at")}
        rounds = Round.objects.filter(
            table=OuterRef("table"), shift=OuterRef("shift"), status=Round.Status.SETTLED, **during
        )
        if named:
            card = OuterRef(OuterRef("player"))
            rounds = rounds.filter(Exists(PLAYERS_RESULTS.filter(round=OuterRef("id"), player=card)))
        ids = [slip.id for slip in slips if slip.full and slip.shift not in self._behind]
        rows = RatingSlip.objects.filter(Exists(rounds), id__in=ids).exclude(shift__status=Shift.Status.OPEN)
        found = set(rows.values_list("id", flat=True))
        for slip in slips:
            slip.replaced = slip.id in found

    def rounds(self, shifts: Collection[UUID], bets: Q | None = None) -> dict[UUID, list[RecordedRound]]:
        """By shift, those that have one of these bets, on a seat or behind it."""
        players: dict[UUID, dict[tuple[int, int], str | None]] = defaultdict(dict)
        results = PLAYERS_RESULTS.filter(bets or Q(), round__shift__in=shifts)
        for round_id, seat, rider, player in results.values_list("round", "seat", "rider", "player"):
            players[round_id][seat, rider] = player
        columns = ("id", "shift", "shoe", "at", "status", "source", "recorded_at", "replaced_by")
        guesses = ("number", "replaces", "confidence", "assumed")
        rows = Round.objects.filter(shift__in=shifts).order_by("shift", "shoe", "at", "number")
        opened = dict(Shift.objects.filter(id__in=shifts).values_list("id", "opened_at"))
        found: dict[UUID, list[RecordedRound]] = {shift: [] for shift in shifts}
        for (shift, shoe), of_shoe in groupby(
            rows.values(*columns, *guesses), lambda row: (row["shift"], row["shoe"])
        ):
            held, dealt = self._holds(shift, shoe), list(of_shoe)
            guessed = with_guessed_decisions(
                Entered(row["id"], row["replaces"], row["confidence"] is not None)
                for row in sorted(dealt, key=lambda row: row["number"])
            )
            then = self._settled_then(shift, [row["id"] for row in dealt]) if held else {}
            dealt = [row for row in dealt if then.get(row["id"], row["replaced_by"] is None)]
            for row, length in zip(dealt, round_lengths([row["at"] for row in dealt]), strict=True):
                if row["id"] in players and then.get(row["id"], row["status"] == Round.Status.SETTLED):
                    # The time that each is given when it comes with none.
                    untimed = row["at"] == {"sheet": opened[shift], "late": row["recorded_at"]}.get(
                        row["source"]
                    )
                    at = None if untimed else row["at"].timestamp()
                    marks = row["id"] in guessed, row["assumed"]
                    found[shift].append(
                        RecordedRound(row["id"], at, length.total_seconds(), held, players[row["id"]], *marks)
                    )
        return found

    def _settled_then(self, shift: UUID, rounds: Collection[UUID]) -> dict[UUID, bool]:
        """For each of the rounds that has changed since the mark, whether it stood as settled there."""
        changed = {id_ for id_ in rounds if id_ in self._changed}
        settled = {}
        for id_, bodies in (bodies_of(changed) if changed else {}).items():
            try:
                history = History(bodies).until(self._marks[shift][1])
            except (
                BrokenHistory,
                msgspec.DecodeError,
            ):  # It is in no figure, and the reconciliation names it.
                history = None
            outcome = history.outcome if history else None
            settled[id_] = outcome is not None and outcome.status == Round.Status.SETTLED
        return settled
