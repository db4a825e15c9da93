"""Locking a table's row for one transaction, which then knows its shift, shoe and tray and writes its journal."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from ledger import sql
from ledger.postings import Move, Posting, net_by_account
from tables.accounting import chart, unrecorded, variances
from tables.accounting.shift_figures import uncertainty_of
from tables.accounting.sums import SUMS, tally_moves
from tables.actors import Actor
from tables.errors import Forbidden, Invalid, NotFound, WrongState
from tables.journal import bettors
from tables.journal.coverage import was_full_once_closed
from tables.journal.dating import dated_ahead, dated_in_earlier_shift
from tables.journal.kinds import Payload
from tables.journal.locked_house import the_house
from tables.journal.payloads.play import CardDrawn, RoundData, ShoeClosed
from tables.journal.payloads.shifts import CoverageChanged, ShiftClosed, UnrecordedPlay, VariancesChanged
from tables.journal.people import dealer_to_name
from tables.journal.records import journal_name
from tables.journal.writing import Journal
from tables.models import Finding, RuleSet, Shift, Shoe, Table, rows
from tables.values.finding_codes import VARIANCE_CODES, AnyCode
from tables.values.money import format_amount

# The number and the time of a journal's last record.
JournalEnd = tuple[int, datetime | None]

# The settings last for this transaction. Its statements are then planned once, and by index: a plan made
# while a table was small would go on scanning it as it grew.
_LOCK = f"""
WITH t AS MATERIALIZED (SELECT * FROM tables_table WHERE code = %(code)s FOR NO KEY UPDATE)
SELECT t.journal_length = (SELECT journal_length FROM tables_table WHERE id = t.id), {rows.columns(Table, "t")},
       (SELECT balance FROM ledger_account WHERE code = %(tray)s),
       (SELECT id FROM tables_round WHERE table_id = t.id AND status = 'in_play'),
       EXISTS (SELECT FROM tables_draw WHERE table_id = t.id AND secret),
       EXISTS (SELECT FROM tables_draw WHERE table_id = t.id AND secret AND status = 'unplaced'), {{bettors}},
       {rows.columns(Shift, "shift")}, {rows.columns(Shoe, "shoe")}, {rows.columns(RuleSet, "ruleset")},
       set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
       set_config('jit', 'off', true)
FROM t
LEFT JOIN tables_shift shift ON shift.table_id = t.id AND shift.status = 'open'
LEFT JOIN tables_shoe shoe ON shoe.table_id = t.id AND shoe.closed_at IS NULL
LEFT JOIN tables_ruleset ruleset ON ruleset.id = shoe.ruleset_id
"""

# The whole row, since a change of the table's settings goes into the house's journal and not into its own.
_UNCHANGED = f"""
SELECT FROM tables_table t
WHERE id = %(table)s AND t = json_populate_record(NULL::tables_table, %(found)s::json) AND {sql.CHECKED}
FOR NO KEY UPDATE
"""

_COUNTERS = f"""
counters AS (
    UPDATE tables_table SET journal_length = %(length)s, written_at = %(now)s, rounds_dealt = %(dealt)s,
        banker = %(banker)s, banker_run = %(run)s, closed_at_record = %(closed)s
    WHERE id = %(table)s AND {sql.CHECKED}
)"""
_SUMS = f"""
shifts AS (
    UPDATE tables_shift SET {", ".join(f"{name} = sums.{name}" for name in SUMS)}
    FROM json_populate_recordset(NULL::tables_shift, %(shifts)s::json) sums
    WHERE tables_shift.id = sums.id AND tables_shift.id = ANY(%(ids)s::uuid[]) AND {sql.CHECKED}
)"""


class LockedTable(Journal):
    """A table under its lock. After `resume`, it is only the write's last statement that takes the lock."""

    def __init__(self, row: Iterator[Any], by: Actor) -> None:
        table = rows.take(Table, row)
        assert table, "the row is that table's"
        super().__init__(table.id, journal_name(table.code), table.journal_length, by)
        self.table = table
        self.found_at: JournalEnd = (table.journal_length, table.written_at)
        self.tray: int = next(row)
        self.in_play: UUID | None = next(row)
        # Whether any draw was secret when the table was read, and whether one that is secret now is unplaced.
        self.has_draws: bool = next(row)
        self.has_unplaced: bool = next(row)
        # Both are empty unless it was locked for bets.
        self.bars = bettors.read_bars(next(row))
        self.kept_cards = bettors.read_cards(next(row))
        self.shift = rows.take(Shift, row)
        self.shoe = rows.take(Shoe, row)
        if self.shift:
            self.shift._state.fields_cache["table"] = table
        self._shifts: dict[UUID, Shift] = {}
        self._tallied: dict[UUID, Shift] = {}
        self._to_review: dict[UUID, Shift] = {}
        self._coverage_changed = False
        # Whether it still says what is stored. Other writes than play change rows behind its back.
        self.can_resume = True
        # The table's row as `finish` left it, which `resume` expects to find.
        self._left_as: dict[str, Any] = {}
        self._was_below_zero = self._is_below_zero()
        if self.shoe and (ruleset := rows.take(RuleSet, row)):
            self.shoe._state.fields_cache.update(table=table, ruleset=ruleset)

    def resume(self, by: Actor, betting: Collection[str | None]) -> None:
        """Begin another write, without the lock. Its statement takes that, and writes only if nothing has changed."""
        table = self.table
        self.by, self.now, self.found_at = by, timezone.now(), (table.journal_length, table.written_at)
        self.bars, self.kept_cards, self._shifts, self._to_review = {}, {}, {}, {}
        self.writes.only_if(_UNCHANGED, table=table.id, found=rows.as_json(self._left_as))
        if any(betting):
            self.writes.only_if(bettors.NONE_IS_BARRED, keys=bettors.as_keys(betting))

    def require_shift(self) -> Shift:
        if self.shift is None:
            raise WrongState("table_closed", f"Table {self.table.code} is closed. Open a shift first.")
        return self.shift

    def require_shoe(self) -> Shoe:
        self.require_shift()
        if self.shoe is None:
            raise WrongState("no_open_shoe", f"Table {self.table.code} has no shoe. Open a shoe first.")
        return self.shoe

    def require_no_round(self) -> None:
        if self.in_play:
            raise WrongState(
                "round_in_play", f"A round is in play at {self.table.code}. Settle or void it first."
            )

    def shift_by_id(self, shift_id: UUID, *, pointer: str | None = None) -> Shift:
        """A shift of this table, as it is now that the lock is held."""
        if self.shift and self.shift.id == shift_id:
            return self.shift
        if shift_id not in self._shifts:
            shift = self.table.shifts.filter(id=shift_id).first()
            if shift is None:
                raise Invalid(f"Table {self.table.code} has no such shift.", pointer=pointer)
            self._shifts[shift_id] = shift
        return self._shifts[shift_id]

    def shift_to_enter_in(self, shift_id: UUID | None) -> Shift:
        """The shift that a late entry names, or else the open one."""
        shift = self.shift_by_id(shift_id, pointer="/shift") if shift_id else self.require_shift()
        if shift.signed_off:
            detail = f"Gaming day {shift.gaming_day} is signed off, and takes no more entries."
            raise WrongState("day_signed_off", detail)
        return shift

    def begin(self, shift: Shift) -> None:
        if self.shift:
            self._shifts[self.shift.id] = self.shift
        self.shift = shift

    def add_to(self, shift: Shift, sums: Mapping[str, int]) -> None:
        for name, change in sums.items():
            if change and not shift.signed_off:
                setattr(shift, name, getattr(shift, name) + change)
                self._tallied[shift.id] = shift
                if not shift.is_open:
                    self.review(shift)

    def review(self, shift: Shift) -> None:
        """Have the shift's variances and unrecorded play looked at, once, when this write is done."""
        self._to_review[shift.id] = shift

    def chips_account(self, shift: Shift) -> str:
        """Where the house's chips move for a shift. A counted tray never moves: over/short does instead."""
        return chart.tray(self.table.code) if shift.is_open else chart.over_short(self.table.code)

    def cash_account(self, shift: Shift) -> str:
        counted = shift.status == Shift.Status.COUNTED
        return chart.drop_over_short(self.table.code) if counted else chart.drop(self.table.code)

    def day_for(self, shift: Shift) -> date:
        """What corrects a signed-off shift lands on the current day."""
        return the_house().gaming_day(self.now) if shift.signed_off else shift.gaming_day

    def posting(
        self, kind: str, shift: Shift, moves: list[Move], subject: UUID | None = None, *, memo: str = ""
    ) -> Posting:
        period, corrects = (None, shift.id) if shift.signed_off else (shift.id, None)
        day = self.day_for(shift)
        return Posting(
            kind=kind, day=day, period=period, corrects=corrects, subject=subject, memo=memo, moves=moves
        )

    def shift_finding(self, shift: Shift, code: AnyCode, detail: str, **about: object) -> Finding:
        if "dealer" not in about:
            about["dealer"] = dealer_to_name(shift, code)
        return self.finding(
            code, detail, day=self.day_for(shift), table=self.table, shift_id=shift.id, **about
        )

    def late_change(self, shift: Shift, what: str) -> list[Finding]:
        """A signed-off shift's variances stay as they were, so a change to what was counted is itself a finding."""
        detail = f"Gaming day {shift.gaming_day} was signed off with this shift in it. {what}"
        return [self.shift_finding(shift, "changed_after_sign_off", detail)] if shift.signed_off else []

    def findings_with(self, data: Payload, shift: Shift | None) -> list[Finding]:
        if shift and (detail := dated_ahead(data, self.now)):
            return [self.shift_finding(shift, "dated_ahead", detail)]
        if shift and (detail := dated_in_earlier_shift(data, shift)):
            return [self.shift_finding(shift, "dated_in_earlier_shift", detail)]
        return []

    def append(
        self,
        data: Payload,
        *,
        shift: Shift | None = None,
        subject: UUID | None = None,
        posted: Sequence[Posting] = (),
        raised: Sequence[Finding] = (),
        superseded: Sequence[Finding] = (),
    ) -> None:
        for posting in posted:
            self.tray += net_by_account(posting.moves)[chart.tray(self.table.code)]
            if posting.period:
                self.add_to(self.shift_by_id(posting.period), tally_moves(self.table.code, posting.moves))
            elif posting.corrects:
                self.review(self.shift_by_id(posting.corrects))
        below_zero = self._is_below_zero()
        went_below, self._was_below_zero = below_zero and not self._was_below_zero, below_zero
        # In unrecorded play, chips come back to the tray unseen.
        if went_below and shift and shift is self.shift and shift.coverage == Shift.Coverage.FULL:
            detail = f"The books put the tray at {format_amount(self.tray)}. Is a fill missing?"
            raised = [*raised, self.shift_finding(shift, "tray_below_zero", detail, amount=-self.tray)]
        super().append(
            data, shift=shift, subject=subject, posted=posted, raised=raised, superseded=superseded
        )

        if isinstance(data, ShoeClosed | ShiftClosed):
            self.table.closed_at_record = self.length
        self._coverage_changed |= isinstance(data, CoverageChanged)
        self.can_resume &= isinstance(data, RoundData | CardDrawn)

    def _is_below_zero(self) -> bool:
        """Even if its inferred rounds all went better for the house than they were read."""
        return self.tray + (uncertainty_of(self.shift).bound if self.shift else 0) < 0

    def finish(self) -> sql.Writes:
        """The last statement of the write."""
        for shift in list(self._to_review.values()):
            if not shift.is_open:
                self._book_unrecorded_play(shift)
            if not shift.signed_off:
                self._refile_variances(shift)
        writes = self.take_writes()
        [self._left_as] = rows.values_of([self.table])
        return writes

    def _book_unrecorded_play(self, shift: Shift) -> None:
        if shift.coverage == Shift.Coverage.FULL and not self._coverage_changed:
            return
        self.save()  # This write's entries and records count too.
        if moves := unrecorded.still_to_move(self.table.code, shift):
            posting = self.posting(unrecorded.ENTRY_KIND, shift, moves, shift.id)
            self.append(UnrecordedPlay(), shift=shift, posted=[posting])

    def _refile_variances(self, shift: Shift) -> None:
        lowered = shift.coverage != Shift.Coverage.FULL and was_full_once_closed(shift)
        wanted = variances.variance_findings(shift, the_house(), lowered=lowered)
        current = shift.findings.filter(code__in=VARIANCE_CODES).exclude(status=Finding.Status.SUPERSEDED)
        filed = {variances.identity(each.code, each.amount, each.detail): each for each in current}
        raised = [
            self.shift_finding(shift, code, detail, amount=amount)
            for code, amount, detail in sorted(wanted)
            if not filed.pop(variances.identity(code, amount, detail), None)
        ]
        if raised or filed:
            self.append(VariancesChanged(), shift=shift, raised=raised, superseded=list(filed.values()))

    def take_writes(self) -> sql.Writes:
        table = self.table
        if self.length != table.journal_length:
            table.journal_length, table.written_at = self.length, self.now
            self.writes.add(
                _COUNTERS,
                table=table.id,
                length=self.length,
                now=self.now,
                dealt=table.rounds_dealt,
                banker=table.banker,
                run=table.banker_run,
                closed=table.closed_at_record,
            )
        if self._tallied:
            sums = [{name: getattr(each, name) for name in ("id", *SUMS)} for each in self._tallied.values()]
            self.writes.add(_SUMS, shifts=rows.as_json(sums), ids=sql.as_array(self._tallied))
            self._tallied = {}
        return super().take_writes()


def check_reach(code: str, by: Actor) -> None:
    if by.table not in (None, code):
        raise Forbidden(f"This key is bound to table {by.table}.")


@contextmanager
def lock_table(code: str, *, by: Actor, betting: Collection[str | None] = ()) -> Iterator[LockedTable]:
    """One transaction under the table's lock. Nothing house-wide is locked, so tables do not wait for others.

    `betting` has the player of each bet that is to be recorded, or None where it names nobody.
    """
    check_reach(code, by)
    # Inside a caller's transaction a refusal rolls back the whole of it: a savepoint would cost two statements.
    with transaction.atomic(savepoint=False):
        locked = LockedTable(_lock_row(code, betting), by)
        yield locked
        locked.finish().run()


def hold_table(code: str) -> Table:
    """Take the lock of `lock_table` early, to look before a write. It lasts until the caller's transaction ends."""
    return Table.objects.select_for_update(no_key=True).get(code=code)


def _lock_row(code: str, betting: Collection[str | None]) -> Iterator[Any]:
    statement = _LOCK.format(bettors=bettors.columns(has_bets=bool(betting), has_players=any(betting)))
    params = {"code": code, "tray": chart.tray(code)}
    if any(betting):
        params["keys"] = bettors.as_keys(betting)
    found = sql.execute(statement, params)
    if not found:
        raise NotFound(f"There is no table {code}.")
    # A statement that waited for the lock sees the table's row as it is now, but all else as it was before.
    # Every write makes the journal longer, so the first column tells whether there was one.
    return iter((found if found[0][0] else sql.execute(statement, params))[0][1:])
