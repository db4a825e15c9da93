"""Markers. They are repaid at any table or at the cage, so each change to one holds the house's lock."""

from datetime import datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from ledger.books import open_accounts
from ledger.postings import Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor, Role
from tables.books import askings
from tables.books.booking import cage_booking, table_booking
from tables.errors import Forbidden, Invalid, WrongState
from tables.forms import Code, FloorForm
from tables.journal.locked_house import house_journal, locked_house, next_number
from tables.journal.payloads.exchanges import MarkerToCage
from tables.models import Exchange, Marker, Table
from tables.values.money import Stake, format_amount

IN_PIT_AT_MOST = timedelta(hours=24)


class Repayment(FloorForm):
    """All or part of a marker. The pit takes it at a table, and the cage at the cage."""

    tender: Annotated[
        Literal["chips", "cash", "check"],
        Meta(description="Only the cage takes a check, for a marker that it holds."),
    ]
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
        check_still_owed(marker)
        if form.tender == "check":
            admit_check(marker, at_cage=at_cage)
        amount = form.amount or marker.owed
        if amount > marker.owed:
            raise WrongState(
                "more_than_owed", f"Only {format_amount(marker.owed)} is owed on it.", pointer="/amount"
            )
        set_owed(marker, marker.owed - amount, form.when(booking.journal.now))
        kind = Exchange.Kind.REPAYMENT
        repaid = booking.enter(
            form, kind=kind, tender=form.tender, amount=amount, player=marker.player, marker=marker
        )
        askings.review(booking.journal, marker)
    return repaid


def admit_check(marker: Marker, *, at_cage: bool) -> None:
    """Refuse a repayment by check, or else see that there are accounts for it."""
    if not at_cage:
        raise Forbidden("Only the cage takes a check, and not at a table.", pointer="/tender")
    check_in_cage(marker, "repaid by check")
    open_accounts(chart.CHECK_ACCOUNTS)


def hand_to_cage(marker: Marker, form: Handover, *, by: Actor) -> Marker:
    with house_journal(by=by) as journal:
        check_still_owed(marker)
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
        set_owed(marker, marker.owed + exchange.amount, now)
    else:
        check_no_repayments(marker)
        marker.status, marker.owed, marker.closed_at = Marker.Status.VOID, 0, now
        marker.save()


def follow_exchanges(marker: Marker) -> None:
    """Bring a marker in line with its buy-in and repayments, after one of them was corrected."""
    buy_in, *repayments = marker.exchanges.filter(reversed_at=None).order_by("kind", "id")
    repaid = sum(each.amount for each in repayments)
    check_covers(marker, buy_in.amount, repaid)
    marker.amount, marker.player = buy_in.amount, buy_in.player
    set_owed(marker, buy_in.amount - repaid, repayments[-1].at if repayments else buy_in.at)


def is_overdue(marker: Marker, now: datetime) -> bool:
    return marker.status == Marker.Status.IN_PIT and now - marker.issued_at > IN_PIT_AT_MOST


def check_still_owed(marker: Marker) -> None:
    marker.refresh_from_db()
    if not marker.owed:
        raise WrongState("marker_closed", f"Marker {marker.number} is {status_in_words(marker)}.")


def check_in_cage(marker: Marker, to_be: str) -> None:
    if not marker.transferred_at:
        detail = f"Marker {marker.number} is in the pit. The cage must take it before it is {to_be}."
        raise WrongState("marker_in_pit", detail)


def check_not_written_off(marker: Marker) -> None:
    if marker.status == Marker.Status.WRITTEN_OFF:
        detail = f"Marker {marker.number} is written off. The cage must reverse the write-off first."
        raise WrongState("marker_written_off", detail)


def check_no_repayments(marker: Marker) -> None:
    if marker.owed < marker.amount:
        raise WrongState("marker_repaid", f"Marker {marker.number} has repayments. Reverse those first.")


def check_covers(marker: Marker, amount: int, repaid: int) -> None:
    if repaid > amount:
        figures = f"{format_amount(repaid)} would be repaid on a marker of {format_amount(amount)}"
        raise WrongState("more_than_owed", f"{figures}. Check marker {marker.number}.", pointer="/amount")


def status_in_words(marker: Marker) -> str:
    return marker.status.replace("_", " ")


def set_owed(marker: Marker, owed: int, at: datetime) -> None:
    lies = Marker.Status.IN_CAGE if marker.transferred_at else Marker.Status.IN_PIT
    marker.owed, marker.status, marker.closed_at = (
        (owed, lies, None) if owed else (0, Marker.Status.REPAID, at)
    )
    marker.save()
