"""Writing off what is owed on a marker that the cage holds, and putting that right. Neither touches a shift."""

from ledger.books import open_accounts
from ledger.postings import Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor, Role
from tables.books import askings, credit, markers
from tables.errors import Forbidden, WrongState
from tables.forms import FloorForm
from tables.journal.kinds import kind_of
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.payloads.markers import MarkerWriteOffReversed, MarkerWrittenOff
from tables.models import Marker
from tables.values.money import Amount
from tables.values.text import Reason


class WriteOff(FloorForm):
    """Why the debt is given up. The first of the two people must say; the second may. Keep names out."""

    reason: Reason | None = None


class WriteOffReversal(FloorForm):
    """Why the debt is owed again: the write-off was an error, or money has come in after all."""

    reason: Reason


def write_off(marker: Marker, form: WriteOff, *, by: Actor) -> Marker:
    """The cage asks. A second person's word writes off all that is owed by then."""
    with house_journal(by=by) as journal:
        markers.check_still_owed(marker)
        markers.check_in_cage(marker, "written off")
        if by.role != Role.CAGE and not marker.asking:
            raise Forbidden("Only the cage may ask for a write-off. The pit may then confirm it.")
        if asking := askings.sign(journal, marker, "write_off", form, form.reason):
            reason = askings.both_reasons(asking, form.reason)
            data = MarkerWrittenOff(asking=asking, **askings.said(marker, form, reason))
            marker.written_off, marker.owed = marker.owed, 0
            marker.status, marker.closed_at = Marker.Status.WRITTEN_OFF, form.when(journal.now)
            marker.save()
            open_accounts(chart.WRITE_OFF_ACCOUNTS)
            journal.append(data, subject=marker.id, posted=[_posting(journal, marker, data, data.owed)])
    return marker


def withdraw_write_off(marker: Marker, form: askings.AskingWithdrawal, *, by: Actor) -> Marker:
    with house_journal(by=by) as journal:
        marker.refresh_from_db()
        asking = askings.asking_of(marker)
        if asking is None or asking.change != "write_off":
            raise WrongState("not_asked", f"No write-off of marker {marker.number} waits to be confirmed.")
        askings.withdraw(journal, marker, asking, form)
    return marker


def reverse_write_off(marker: Marker, form: WriteOffReversal, *, by: Actor) -> Marker:
    """One person may, since it cancels no debt. It is booked today, so the write-off's own day stays as it was."""
    with house_journal(by=by) as journal:
        marker.refresh_from_db()
        if marker.status != Marker.Status.WRITTEN_OFF:
            raise WrongState("not_written_off", f"Marker {marker.number} is not written off.")
        amount = Amount(marker.written_off)
        data = MarkerWriteOffReversed(amount=amount, **askings.said(marker, form, form.reason))
        over = credit.over_limit(marker, amount)
        raised = [journal.finding(over.code, over.detail, day=journal.today, **over.about)] if over else []
        marker.written_off = 0
        markers.set_owed(marker, amount, form.when(journal.now))
        posting = _posting(journal, marker, data, -amount)
        journal.append(data, subject=marker.id, posted=[posting], raised=raised)
    return marker


def _posting(
    journal: HouseJournal, marker: Marker, data: MarkerWrittenOff | MarkerWriteOffReversed, cents: int
) -> Posting:
    return Posting(
        kind=kind_of(data),
        day=journal.today,
        subject=marker.id,
        memo=f"Marker {marker.number}: {data.reason}",
        moves=move(chart.CAGE_MARKERS, chart.WRITTEN_OFF, cents, Purpose.WRITE_OFF),
    )
