"""Booking an exchange: to a table's shift, or to the cage's gaming day."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from msgspec import to_builtins

from ledger.postings import Move, Posting
from tables.accounting import chart
from tables.accounting.exchange_transfers import AT_THE_CAGE, Window, moves_of
from tables.actors import Actor
from tables.books import credit
from tables.books.exchange_kinds import payload_of
from tables.books.overdrawing import overdrawn
from tables.books.sign_off import check_not_signed_off, is_signed_off
from tables.books.warnings import warnings_for
from tables.forms import FloorForm
from tables.journal.kinds import Payload, kind_of
from tables.journal.locked_house import HouseJournal, house_journal, locked_house
from tables.journal.locked_table import LockedTable, lock_table
from tables.models import Exchange, Finding, Shift
from tables.patrons import bars
from tables.values.finding_codes import CREDIT_CODES


class TableBooking:
    def __init__(self, locked: LockedTable, shift: Shift) -> None:
        self.journal, self.shift = locked, shift
        self.window = Window(
            locked.chips_account(shift), locked.cash_account(shift), chart.players(locked.table.code)
        )

    def enter(self, form: FloorForm, *, raised: Sequence[Finding] = (), **fields: object) -> Exchange:
        place = {"table": self.journal.table, "shift": self.shift}
        return _enter(self, form, self.shift.gaming_day, raised, **place, **fields)

    def credit_finding(self, exchange: Exchange, shortfall: credit.Shortfall) -> Finding:
        return self.journal.shift_finding(self.shift, shortfall.code, shortfall.detail, **shortfall.about)

    def day_for(self, exchange: Exchange) -> date:
        return self.journal.day_for(self.shift)

    def late_change(self, exchange: Exchange, what: str) -> list[Finding]:
        return self.journal.late_change(self.shift, what)

    def book(
        self, data: Payload, exchange: Exchange, *, memo: str = "", raised: Sequence[Finding] = ()
    ) -> None:
        if _is_barred(exchange):
            did = _what_they_did(exchange)
            raised = [
                *raised,
                *bars.found_at_table(self.journal, self.shift, exchange.player, exchange.at, did),
            ]
        moves = _moves(exchange, self.window)
        posting = self.journal.posting(kind_of(data), self.shift, moves, exchange.id, memo=memo)
        self.journal.append(data, shift=self.shift, subject=exchange.id, posted=[posting], raised=raised)


class CageBooking:
    window = AT_THE_CAGE

    def __init__(self, journal: HouseJournal) -> None:
        self.journal = journal

    def enter(self, form: FloorForm, **fields: object) -> Exchange:
        day = self.journal.house.gaming_day(form.by_now(self.journal.now))
        check_not_signed_off(day, "/at")
        return _enter(self, form, day, (), **fields)

    def credit_finding(self, exchange: Exchange, shortfall: credit.Shortfall) -> Finding:
        day = self.day_for(exchange)
        return self.journal.finding(shortfall.code, shortfall.detail, day=day, **shortfall.about)

    def day_for(self, exchange: Exchange) -> date:
        """What corrects a signed-off day lands on the current one."""
        return self.journal.today if is_signed_off(exchange.gaming_day) else exchange.gaming_day

    def late_change(self, exchange: Exchange, what: str) -> list[Finding]:
        if not is_signed_off(exchange.gaming_day):
            return []
        detail = f"Gaming day {exchange.gaming_day} was signed off with this entry of the cage in it. {what}"
        return [self.journal.finding("changed_after_sign_off", detail, day=self.journal.today)]

    def book(
        self, data: Payload, exchange: Exchange, *, memo: str = "", raised: Sequence[Finding] = ()
    ) -> None:
        posting = Posting(
            kind=kind_of(data),
            day=self.day_for(exchange),
            subject=exchange.id,
            memo=memo,
            moves=_moves(exchange, self.window),
        )
        first = exchange if exchange.reversed_at else exchange.replaces
        if first and posting.day != first.gaming_day:
            posting.corrects = first.id
        if not exchange.reversed_at:
            raised = [*raised, *overdrawn(self.journal, exchange)]
        if _is_barred(exchange):
            did = _what_they_did(exchange)
            raised = [
                *raised,
                *bars.found_at_cage(self.journal, posting.day, exchange.player, exchange.at, did),
            ]
        self.journal.append(data, subject=exchange.id, posted=[posting], raised=raised)


Booking = TableBooking | CageBooking


def _enter(
    booking: Booking, form: FloorForm, day: date, raised: Sequence[Finding], **fields: object
) -> Exchange:
    journal = booking.journal
    exchange = Exchange(
        gaming_day=day, at=form.when(journal.now), by=journal.by.name, reference=form.reference, **fields
    )
    raised = [*raised, *store_with_warnings(booking, exchange)]
    booking.book(payload_of(exchange, form), exchange, raised=raised)
    return exchange


def store_with_warnings(booking: Booking, exchange: Exchange) -> list[Finding]:
    """Gives the finding for a debt that no credit line covers, unless the house refuses that."""
    # The lock lasts until the commit, so two exchanges of one patron cannot miss each other, or a merge.
    with locked_house():
        warnings = warnings_for(exchange, booking.journal.now)
        lacks_credit = any(each.code in CREDIT_CODES for each in warnings)
        shortfall = credit.shortfall_of(exchange) if lacks_credit else None
        credit.enforce(exchange, shortfall)
        exchange.warnings = to_builtins(warnings)
        exchange.save(force_insert=True)
    return [booking.credit_finding(exchange, shortfall)] if shortfall else []


def _what_they_did(exchange: Exchange) -> str:
    return "cashed out" if exchange.kind == Exchange.Kind.REDEMPTION else "bought in"


def _is_barred(exchange: Exchange) -> bool:
    return not exchange.reversed_at and any(each["code"] == "barred_patron" for each in exchange.warnings)


def _moves(exchange: Exchange, window: Window) -> list[Move]:
    """Those that enter the exchange or, once it is marked as reversed, take it back."""
    moves = moves_of(exchange, window)
    return [each.reversed() for each in moves] if exchange.reversed_at else moves


@contextmanager
def table_booking(code: str, shift: UUID | None, *, by: Actor) -> Iterator[TableBooking]:
    with lock_table(code, by=by) as locked:
        yield TableBooking(locked, locked.shift_to_enter_in(shift))


@contextmanager
def cage_booking(*, by: Actor) -> Iterator[CageBooking]:
    with house_journal(by=by) as journal:
        yield CageBooking(journal)


@contextmanager
def booking_of(exchange: Exchange, *, by: Actor) -> Iterator[Booking]:
    """Where it was made, also after that day has been signed off."""
    if exchange.table and exchange.shift_id:
        with lock_table(exchange.table.code, by=by) as locked:
            yield TableBooking(locked, locked.shift_by_id(exchange.shift_id))
    else:
        with cage_booking(by=by) as booking:
            yield booking
