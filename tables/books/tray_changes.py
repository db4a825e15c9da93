"""When the chips of each round, exchange and slip entered or left a tray, however late they were recorded.

A correction has the time of what it corrects, so a mistake that is put right leaves no trace in any hour.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Literal
from uuid import UUID

from django.db.models import Max, Min, Q, Sum

from ledger.models import Transfer
from ledger.postings import Move
from tables.accounting.sums import tally_moves
from tables.accounting.uncertainty import Uncertainty
from tables.actors import Role
from tables.journal.kinds import RecordKind
from tables.models import Exchange, Record, Round, Shift, Slip
from tables.rounds.reading import histories
from tables.values.gaming_day import CLOCK_SLACK

Since = Mapping[Shift, datetime]


@dataclass
class TrayChange:
    """It counts from `at`, and was under way from `began` to `ended`. Those two are None until it is over."""

    id: UUID
    shift: UUID
    kind: Literal["round", "exchange", "fill", "credit"]
    number: int | None
    began: datetime
    at: datetime | None
    ended: datetime | None
    # What it added to its shift's running sums.
    sums: Counter[str] = field(default_factory=Counter)

    def under_way(self, moment: datetime) -> bool:
        return self.began <= moment and (self.ended is None or moment < self.ended)

    @property
    def in_words(self) -> str:
        """For a round or slip that was under way."""
        state = "in play" if self.kind == "round" else "not fully signed"
        return f"{self.kind.capitalize()} {self.number} was {state}"


def changes_since(since: Since, *, rounds: bool = True) -> dict[UUID, list[TrayChange]]:
    """By shift, what was not over by its moment. A few queries for any number of shifts; use one snapshot."""
    moments = {shift.id: moment for shift, moment in since.items()}
    found = [*_exchanges(since), *_slips(since), *(_rounds(since) if rounds else ())]
    later = {each.id: each for each in found if each.ended is None or each.ended > moments[each.shift]}
    codes = {shift.id: shift.table.code for shift in since}
    # An entry without a period corrects a signed-off shift, whose figures stay as they were.
    transfers = Transfer.objects.filter(entry__subject__in=later, entry__period__isnull=False)
    totals = transfers.values_list("entry__subject", "source", "target", "purpose").annotate(Sum("cents"))
    for subject, source, target, purpose, cents in totals:
        change = later[subject]
        change.sums.update(tally_moves(codes[change.shift], [Move(source, target, cents, purpose)]))
    for shift in (each for each in since if rounds and each.uncertain):
        for round_id, uncertain in _uncertain(shift, later).items():
            later[round_id].sums.update(vars(uncertain))
    by_shift: dict[UUID, list[TrayChange]] = defaultdict(list)
    for change in later.values():
        by_shift[change.shift].append(change)
    return by_shift


def _uncertain(shift: Shift, ids: Collection[UUID]) -> dict[UUID, Uncertainty]:
    """What each inferred round among these added to the shift's uncertainty, which a sign-off makes final."""
    rounds = shift.rounds.filter(id__in=ids, confidence__isnull=False, status=Round.Status.SETTLED)
    added = {
        each.id: Uncertainty.of_round(each.inferred, player_banks=bool(each.view.banker)) for each in rounds
    }
    records = Record.objects.filter(shift=shift.id)
    for signed in records.filter(kind=RecordKind.SHIFT_SIGNED_OFF):
        late = records.filter(kind=RecordKind.ROUND, number__gt=signed.number, subject__in=ids)
        for id_, whole in histories({each for each in late.values_list("subject", flat=True) if each}):
            then = whole.until(signed.number)
            settled = then and then.outcome and then.outcome.status == Round.Status.SETTLED
            inferred = then.inferred if then and settled else None
            added[id_] = Uncertainty.of_round(inferred, player_banks=bool(whole.opening.banker))
    return added


def _after(since: Since, column: str) -> Q:
    return reduce(or_, (Q(shift=shift, **{f"{column}__gt": moment}) for shift, moment in since.items()))


def _exchanges(since: Since) -> Iterator[TrayChange]:
    exchanges = Exchange.objects.filter(_after(since, "at")).order_by("id")
    rows = list(exchanges.values_list("id", "shift", "at", "replaces"))
    entered = _first_recorded([id_ for id_, *_ in rows])
    moments: dict[UUID | None, datetime] = {}
    for id_, shift, at, replaces in rows:
        # Nothing happened later than it was recorded, whatever its date says.
        at = moments[id_] = moments.get(replaces) or min(at, entered.get(id_, at))
        yield TrayChange(id_, shift, "exchange", None, at, at, at)


def _slips(since: Since) -> Iterator[TrayChange]:
    rows = Slip.objects.filter(shift__in=since).exclude(status=Slip.Status.VOID, posted_at=None)
    slips = list(rows.order_by("number").prefetch_related("signatures"))
    ids = [slip.id for slip in slips]
    requested = _first_recorded(ids)
    signings = Record.objects.filter(subject__in=ids, kind=RecordKind.SLIP_SIGNED)
    posted = dict(signings.values_list("subject").annotate(Max("time")))
    for slip in slips:
        entered = requested.get(slip.id, slip.at)
        began, at, ended = min(slip.at, entered), None, None
        if slip.posted_at:
            signed = _signed_at(slip, entered, posted.get(slip.id, slip.posted_at))
            ended = max(signed.values(), default=began)
            # The dealer signs as the chips go into the tray or leave it, and the cage may sign well after.
            at = signed.get(Role.DEALER, ended)
            if slip.status == Slip.Status.VOID:
                began = ended = at
        kind: Literal["fill", "credit"] = "fill" if slip.kind == "fill" else "credit"
        yield TrayChange(slip.id, slip.shift_id, kind, slip.number, began, at, ended)


def _signed_at(slip: Slip, entered: datetime, posted: datetime) -> dict[str, datetime]:
    """By role. A slip from paper is signed again on a screen, which says nothing of when its chips moved."""
    from_paper = slip.at < entered - CLOCK_SLACK
    return {
        each.role: slip.at if from_paper and each.at >= entered else min(each.at, posted)
        for each in slip.signatures.all()
        if each.paper == "slip"
    }


def _rounds(since: Since) -> Iterator[TrayChange]:
    unfinished_or_replaced = Q(shift__in=since) & (Q(closed_at=None) | Q(replaced_by__isnull=False))
    rounds = Round.objects.filter(_after(since, "closed_at") | unfinished_or_replaced).order_by("number")
    spans: dict[tuple[UUID | None, datetime], tuple[datetime, datetime | None]] = {}
    for each in rounds.values_list(
        "id",
        "shift_id",
        "number",
        "source",
        "at",
        "recorded_at",
        "closed_at",
        "replaces",
        "replaced_by",
        named=True,
    ):
        began = min(each.at, each.recorded_at)
        # Its chips move as it ends. Only of a live round is it known how long that took.
        live = each.source == "live"
        ended = each.closed_at and (began + (each.closed_at - each.recorded_at) if live else began)
        began, ended = spans[each.id, each.at] = spans.get((each.replaces, each.at), (began, ended))
        if each.replaced_by and ended:
            began = ended  # The round that took its place was the one in play.
        yield TrayChange(each.id, each.shift_id, "round", each.number, began, ended, ended)


def _first_recorded(subjects: list[UUID]) -> dict[UUID | None, datetime]:
    return dict(Record.objects.filter(subject__in=subjects).values_list("subject").annotate(Min("time")))
