"""Run the checks of one part of a reconciliation, and give their discrepancies."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from msgspec import Struct

from casino.audit.activity.expected import ExpectedEvents
from casino.audit.models import Rating, Report, Theory
from casino.audit.protection.expected import ExpectedRatings
from casino.audit.reports.kinds.reconciliation.staff import check_staff
from casino.audit.reports.kinds.reconciliation.webhooks import check_webhooks
from tables.reconciling.alerts import Alert, raise_discrepancies
from tables.reconciling.balances import check_accounts
from tables.reconciling.checking import Check
from tables.reconciling.days import check_days, house_records_in, shifts_to_check, span_of
from tables.reconciling.faults import Fault
from tables.reconciling.patrons import check_patrons
from tables.reconciling.rounds import Checked
from tables.reconciling.set_up import check_set_up
from tables.reconciling.shifts import CheckedShift, ShiftFault, check_shift
from tables.reconciling.stored import stored

log = logging.getLogger(__name__)


class Discrepancy(Struct, kw_only=True, frozen=True):
    """A place where the journal and what is stored disagree. `model` and `row` are a row's database table and key."""

    table: str | None = None
    shift: UUID | None = None
    round: UUID | None = None
    number: int | None = None
    place: str
    detail: str
    model: str | None = None
    row: str | None = None


def shifts_of(report: Report) -> set[UUID]:
    ids = shifts_to_check(report.days, report.table)
    for model in () if report.table else (Rating, Theory):
        rows = model.objects.filter(gaming_day__range=report.days, shift__isnull=False)
        ids.update(rows.values_list("shift", flat=True).distinct())
    return ids


def of_shift(shift_id: UUID) -> tuple[CheckedShift, list[Discrepancy]]:
    check, checked = Check(), CheckedShift(None, None, 0, [])
    with _surviving(check, f"Shift {shift_id}"):
        ratings, events = ExpectedRatings(shift_id), ExpectedEvents(check)

        def take(rounds: Sequence[Checked]) -> None:
            for round_ in rounds:
                ratings.take(round_)
            events.take(record for each in rounds if each.history for record in each.history.records)

        checked = check_shift(shift_id, take)
        ratings.compare(check)
        events.take(checked.records)
        events.compare_shift(shift_id)
    return checked, [
        Discrepancy(table=checked.table, shift=shift_id, round=round_id, number=number, **fault._asdict())
        for fault, round_id, number in (*checked.faults, *map(ShiftFault, check.take_faults()))
    ]


def of_house(report: Report) -> list[Discrepancy]:
    """The set-up is checked for one table too, since its figures rest on that."""
    check = Check()
    with _surviving(check, "The set-up"):
        span = span_of(report.days)
        written = house_records_in(check, span)
        check_accounts(check, check_set_up(check, span, written))
        check_staff(check)
        check_webhooks(check)
        if not report.table:
            check_days(check, report.days, span, written)
            check_patrons(check)
            ExpectedEvents(check).compare_house(span, written)
            check.compare(
                Rating, [], stored(Rating.objects.filter(gaming_day__range=report.days, shift=None))
            )
    return [Discrepancy(**fault._asdict()) for fault in check.take_faults()]


@contextmanager
def _surviving(check: Check, what: str) -> Iterator[None]:
    """An edit must not be able to hide itself, and all else, by making the report fail."""
    try:
        with transaction.atomic():
            yield
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        log.exception("%s could not be checked", what)
        detail = f"{what} could not be checked to the end. The server's log says why."
        check.faults.append(Fault("result", detail))


def alert(report: Report, alerts: Sequence[Alert]) -> None:
    try:
        with transaction.atomic():
            raise_discrepancies(report.id, alerts)
    except IntegrityError:
        # The house's journal is longer than its row says, which is among the report's discrepancies.
        log.exception("The discrepancies of report %s could not be raised as findings", report.id)
