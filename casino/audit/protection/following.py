"""Keep the stored ratings and theoretical win in step with the tables' journals.

A worker reads on from where it stopped, and works out afresh each shift's shoe that the new records touch.
So nothing that records play has to know of the ratings.
"""

import logging
import time
from collections import defaultdict, deque
from collections.abc import Collection, Mapping
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from casino.audit.models import Rated, Rating, Theory
from casino.audit.protection.odds import work_out
from casino.audit.protection.shift_play import MAKE_GOODS, ShiftPlay
from tables.journal.kinds import RecordKind
from tables.models import Record, Round, RuleSet, Shift, Table

log = logging.getLogger(__name__)

RECORDS_AT_A_TIME = 2000
# Beside a round's own, the kinds of record that `take_in` acts on.
_CHANGING = (RecordKind.SHIFT_OPENED, RecordKind.SHIFT_CLOSED, RecordKind.SHOE_CLOSED, *MAKE_GOODS)

# By shift. None stands for the rounds that have no shoe.
Shoes = dict[UUID, set[UUID | None]]


def rated_through() -> dict[int, int]:
    """For each table's id, the last record that the stored rows hold."""
    return dict(Rated.objects.values_list("table", "through"))


def follow_journals(seconds: float) -> bool:
    """Gives whether the time was enough for all that had been recorded. Only one process may run it at a time."""
    until = time.monotonic() + seconds
    _pass_play_that_goes_on()
    through = rated_through()
    # In turns and in no set order, so that a table with a long way to go holds up no other.
    lengths = Table.objects.order_by("?").values_list("id", "journal_length")
    behind = deque((table, length) for table, length in lengths if through.get(table, 0) < length)
    while behind and time.monotonic() < until:
        table, length = behind.popleft()
        last = min(through.get(table, 0) + RECORDS_AT_A_TIME, length)
        try:
            take_in(table, last, through)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            log.exception("The journal of table %s could not be rated", table)
            continue
        through[table] = last
        if last < length:
            behind.append((table, length))
    return not behind


def _pass_play_that_goes_on() -> None:
    """In one statement, for the tables whose new records change no row. On a busy floor that is nearly all."""
    is_over = Subquery(_rounds_that_are_over().filter(id=OuterRef("subject")).values("id"))
    new = Record.objects.filter(journal=OuterRef("table"), number__gt=OuterRef("through"))
    changing = new.filter(Q(kind__in=_CHANGING) | Q(IsNull(is_over, False), kind=RecordKind.ROUND))
    # Not `Exists`, of which the planner could make a join with the whole journal.
    none = IsNull(Subquery(changing.order_by("number").values("number")[:1]), True)
    length = Subquery(Table.objects.filter(id=OuterRef("table")).values("journal_length"))
    Rated.objects.filter(none, through__lt=length).update(through=length)


def take_in(table: int, last: int, through: Mapping[int, int]) -> None:
    """Bring the stored rows up to this record of the table's journal. `through` is what they hold so far."""
    records = Record.objects.filter(journal=table, number__gt=through.get(table, 0), number__lte=last)
    with transaction.atomic():
        # Any rows that a shift has before its first record is read are release 1's, which left play out.
        opened = _opened_in(records)
        Rating.objects.filter(shift__in=opened).delete()
        Theory.objects.filter(shift__in=opened).delete()
        for shift, shoes in _changed_by(records).items():
            _store(ShiftPlay(shift, {**through, table: last}), shoes)
        Rated.objects.update_or_create(table_id=table, defaults={"through": last})


def _store(play: ShiftPlay, shoes: Collection[UUID | None]) -> None:
    if play.lies_ahead:  # made good at a table whose journal is read further than its own
        return
    part = _part(play.shift, [shoe for shoe in shoes if play.is_over(shoe)])
    rounds = Round.objects.filter(part)
    for ruleset in RuleSet.objects.filter(id__in=rounds.values("ruleset")):
        work_out(ruleset)
    play.read(rounds.values_list("id", flat=True))
    Rating.objects.filter(part).delete()
    Rating.objects.bulk_create(Rating(**row) for row in play.ratings())
    Theory.objects.filter(part).delete()
    Theory.objects.bulk_create(play.theories())


def theory_not_yet_stored(shifts: QuerySet[Shift]) -> tuple[set[UUID], list[Theory]]:
    """Those of the shifts whose stored rows are behind the journal, and the rows that they should have."""
    through, lengths = rated_through(), dict(Table.objects.values_list("id", "journal_length"))
    unread = Q(pk__in=[])
    for table, length in lengths.items():
        if through.get(table, 0) < length:
            unread |= Q(journal=table, number__gt=through.get(table, 0))
    records = Record.objects.filter(unread, shift__in=shifts.values("id"))
    opened, changed = set(_opened_in(records)), _changed_by(records)
    behind = set(shifts.filter(id__in=opened | changed.keys()).values_list("id", flat=True))
    rows: list[Theory] = []
    for shift in behind:
        play, part = ShiftPlay(shift, lengths), _part(shift, changed.get(shift, ()))
        play.read(Round.objects.filter(part).values_list("id", flat=True))
        rows += play.theories()
        if shift not in opened:
            rows += Theory.objects.filter(shift=shift).exclude(part)
    return behind, rows


def _opened_in(records: QuerySet[Record]) -> list[Any]:
    return list(records.filter(kind=RecordKind.SHIFT_OPENED).values_list("shift", flat=True))


def _rounds_that_are_over() -> QuerySet[Round]:
    """Play that goes on is left until its shoe or its shift closes."""
    return Round.objects.exclude(shift__status=Shift.Status.OPEN, shoe__isnull=False, shoe__closed_at=None)


def _changed_by(records: QuerySet[Record]) -> Shoes:
    def named(column: str, *kinds: RecordKind) -> Any:
        return records.filter(kind__in=kinds).values(column)

    over = _rounds_that_are_over()
    touched = (
        over.filter(id__in=named("subject", RecordKind.ROUND)),
        over.filter(findings__exchanges__in=named("subject", *MAKE_GOODS)),
        # The shoe that went on into the next shift.
        over.filter(shift__in=named("shift", RecordKind.SHIFT_CLOSED), shoe__last_shift__gt=F("shift")),
    )
    pairs: list[Any] = [pair for rounds in touched for pair in rounds.values_list("shift", "shoe").distinct()]
    pairs += records.filter(kind=RecordKind.SHOE_CLOSED).values_list("shift", "subject")
    shoes: Shoes = defaultdict(set)
    for shift, shoe in pairs:
        shoes[shift].add(shoe)
    return shoes


def _part(shift: UUID, shoes: Collection[UUID | None]) -> Q:
    """Picks rounds, ratings and theories alike."""
    named = Q(shoe__in=[shoe for shoe in shoes if shoe])
    return Q(shift=shift) & (named | Q(shoe=None) if None in shoes else named)
