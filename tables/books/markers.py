"""Markers. They are repaid at any table or at the cage, so each change to one holds the house's lock."""

from datetime import datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from ledger.postings import Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor, Role
from tables.books.booking import cage_booking, table_booking
from tables.errors import Invalid, WrongState
from tables.forms import Code, FloorForm
from tables.journal.locked_house import house_journal, locked_house, next_number
from tables.journal.payloads.exchanges import MarkerToCage
from tables.models import Exchange, Marker, Table
from tables.values.money import Stake, format_amount

IN_PIT_AT_MOST = timedelta(hours=24)


class Repayment(FloorForm):
    """All or part of a marker. The pit takes it at a table, and the cage at the cage."""

    tender: Literal["chips", "cash"]
    amount: Annotated[Stake, Meta(description="By default all that is owed.")] | None = None
    table: (
        Annotated[Code, Meta(description="Where the pit takes it. By default the marker's table.")] | None
    ) = None
    shift: UUID | None = None


class Handover(FloorForm):
    """The cage takes the marker from the pit."""


def issue(table: Table, player: str | None, amount: int, at: datetime) -> Marker:
    number = next_number("markers_issued")
    return Marker.objects.create(
        number=number, table=table, player=player, amount=amount, owed=amount, issued_at=at
    )


def repay(marker: Marker, form: Repayment, *, by: Actor) -> Exchange:
    at_cage = by.role == Role.CAGE
    if at_cage and (form.table or form.shift):
        raise Invalid(
            "The cage takes a repayment at the cage, and not at a table.",
            pointer="/table" if form.table else "/shift",
        )
    place = (
        cage_booking(by=by) if at_cage else table_booking(form.table or marker.table.code, form.shift, by=by)
    )
    with place as booking, locked_house():
        _still_owed(marker)
        amount = form.amount or marker.owed
        if amount > marker.owed:
            raise WrongState(
                "more_than_owed", f"Only {format_amount(marker.owed)} is owed on it.", pointer="/amount"
            )
        _set_owed(marker, marker.owed - amount, form.when(booking.journal.now))
        kind = Exchange.Kind.REPAYMENT
        return booking.enter(
            form, kind=kind, tender=form.tender, amount=amount, player=marker.player, marker=marker
        )


def hand_to_cage(marker: Marker, form: Handover, *, by: Actor) -> Marker:
    with house_journal(by=by) as journal:
        _still_owed(marker)
        if marker.transferred_at:
            raise WrongState("marker_in_cage", f"The cage has marker {marker.number} already.")
        marker.status, marker.transferred_at = Marker.Status.IN_CAGE, form.when(journal.now)
        marker.save()
        moves = move(chart.markers(marker.table.code), chart.CAGE_MARKERS, marker.owed, Purpose.TO_CAGE)
        posting = Posting(kind="marker_to_cage", day=journal.today, subject=marker.id, moves=moves)
        journal.append(
            MarkerToCage(marker=marker.number, **form.given()), subject=marker.id, posted=[posting]
        )
    return marker


def undo(marker: Marker, exchange: Exchange, now: datetime) -> None:
    """Take back what an exchange that is being reversed did to its marker."""
    if exchange.kind == Exchange.Kind.REPAYMENT:
        _set_owed(marker, marker.owed + exchange.amount, now)
    elif marker.owed < marker.amount:
        raise WrongState("marker_repaid", f"Marker {marker.number} has repayments. Reverse those first.")
    else:
        marker.status, marker.owed, marker.closed_at = Marker.Status.VOID, 0, now
        marker.save()


def follow_exchanges(marker: Marker) -> None:
    """Bring a marker in line with its buy-in and repayments, after one of them was corrected."""
    buy_in, *repayments = marker.exchanges.filter(reversed_at=None).order_by("kind", "id")
    repaid = sum(each.amount for each in repayments)
    if repaid > buy_in.amount:
        figures = f"{format_amount(repaid)} would be repaid on a marker of {format_amount(buy_in.amount)}"
        raise WrongState("more_than_owed", f"{figures}. Check marker {marker.number}.", pointer="/amount")
    marker.amount, marker.player = buy_in.amount, buy_in.player
    _set_owed(marker, buy_in.amount - repaid, repayments[-1].at if repayments else buy_in.at)


def is_overdue(marker: Marker, now: datetime) -> bool:
    return marker.status == Marker.Status.IN_PIT and now - marker.issued_at > IN_PIT_AT_MOST


def _still_owed(marker: Marker) -> None:
    marker.refresh_from_db()
    if not marker.owed:
        raise WrongState("marker_closed", f"Marker {marker.number} is {marker.status}.")


def _set_owed(marker: Marker, owed: int, at: datetime) -> None:
    lies = Marker.Status.IN_CAGE if marker.transferred_at else Marker.Status.IN_PIT
    marker.owed, marker.status, marker.closed_at = (
        (owed, lies, None) if owed else (0, Marker.Status.REPAID, at)
    )
    marker.save()
