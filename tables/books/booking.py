"""Booking an exchange: to a table's shift, or to the cage's gaming day."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from ledger.postings import Move, Posting
from tables.accounting import chart
from tables.accounting.exchange_transfers import AT_THE_CAGE, Window, moves_of
from tables.actors import Actor
from tables.books.exchange_kinds import payload_of
from tables.books.sign_off import check_not_signed_off, is_signed_off
from tables.forms import FloorForm
from tables.journal.kinds import Payload, kind_of
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.locked_table import LockedTable, lock_table
from tables.models import Exchange, Shift


class TableBooking:
    def __init__(self, locked: LockedTable, shift: Shift) -> None:
        self.journal, self.shift = locked, shift
        self.window = Window(
            locked.chips_account(shift), locked.cash_account(shift), chart.players(locked.table.code)
        )

    def enter(self, form: FloorForm, **fields: object) -> Exchange:
        where = {"table": self.journal.table, "shift": self.shift, "gaming_day": self.shift.gaming_day}
        return _enter(self, form, **where, **fields)

    def book(self, data: Payload, exchange: Exchange, moves: list[Move], memo: str = "") -> date:
        posting = self.journal.posting(kind_of(data), self.shift, moves, exchange.id, memo=memo)
        self.journal.append(data, shift=self.shift, subject=exchange.id, posted=[posting])
        return posting.day


class CageBooking:
    window = AT_THE_CAGE

    def __init__(self, journal: HouseJournal) -> None:
        self.journal = journal

    def enter(self, form: FloorForm, **fields: object) -> Exchange:
        day = self.journal.house.gaming_day(form.when(self.journal.now))
        check_not_signed_off(day, "/at")
        return _enter(self, form, gaming_day=day, **fields)

    def book(self, data: Payload, exchange: Exchange, moves: list[Move], memo: str = "") -> date:
        posting = Posting(
            kind=kind_of(data), day=exchange.gaming_day, subject=exchange.id, memo=memo, moves=moves
        )
        if is_signed_off(exchange.gaming_day):
            posting.day, posting.corrects = self.journal.house.gaming_day(self.journal.now), exchange.id
        self.journal.append(data, subject=exchange.id, posted=[posting])
        return posting.day


Booking = TableBooking | CageBooking


def _enter(booking: Booking, form: FloorForm, **fields: object) -> Exchange:
    journal = booking.journal
    exchange = Exchange.objects.create(
        at=form.when(journal.now), by=journal.by.name, reference=form.reference, **fields
    )
    booking.book(payload_of(exchange, form), exchange, moves_of(exchange, booking.window))
    return exchange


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
