"""Exceptions in inferred rounds: a reading that somebody replaced, or that a later payout changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope, of_shift
from tables.blackjack.paid import seat_and_rider
from tables.blackjack.views import wager_name
from tables.journal.kinds import RecordKind
from tables.journal.records import RoundRecord
from tables.models import Record, Round, SignOff
from tables.rounds.history import History
from tables.rounds.reading import history_of
from tables.values.money import Amount, format_amount

Dues = Mapping[str, int]


def replaced(scope: Scope) -> Iterator[Irregularity]:
    """Whether an alternative was adopted shows in the dues, since it is entered like any other round."""
    for round_, history in _inferred(scope, replaced_by__isnull=False):
        assert round_.replaced_by, "only those were asked for"
        new = history_of(round_.replaced_by)
        record = next(each for each in history.records if each.data.replaced_by)
        inferred = history.inferred
        before, after = _dues(history.until(record.number - 1)), _dues(new.until(new.records[0].number))
        code, detail = "entered_again", f"It was entered again as round {new.opening.number}"
        if (
            adopted := next((each for each in inferred.alternatives if each.due == after), None)
            if inferred
            else None
        ):
            code = "alternative_adopted"
            detail += f", with the dues of an alternative whose chance was {adopted.probability:.1%}"
        if inferred and not inferred.fits:
            detail = f"Its cards did not fit. {detail}"
        detail += f": {new.opening.reason.rstrip('.')}." if new.opening.reason else "."
        yield from _listed(scope, round_, record, before, after, code=code, detail=detail)


def read_again(scope: Scope) -> Iterator[Irregularity]:
    records = Record.objects.filter(
        kind=RecordKind.ROUND, shift__in=scope.shifts_changed().values("id"), body__contains='"reread":'
    )
    for round_, history in _inferred(scope, id__in=records.values("subject")):
        for record in (each for each in history.records if each.data.reread is not None):
            before, after = (_dues(history.until(number)) for number in (record.number - 1, record.number))
            if before != after:
                detail = "A payout fitted another reading."
                yield from _listed(scope, round_, record, before, after, code="read_again", detail=detail)


def _inferred(scope: Scope, **only: Any) -> Iterator[tuple[Round, History]]:
    rounds = Round.objects.filter(shift__in=scope.shifts_changed(), confidence__isnull=False, **only)
    for round_ in rounds.select_related("shift__table").defer("view_json", "inferred_json").iterator():
        yield round_, history_of(round_.id)


def _dues(history: History | None) -> Dues:
    outcome = history.outcome if history else None
    return outcome.due if outcome and outcome.status == Round.Status.SETTLED else {}


def _listed(
    scope: Scope, round_: Round, record: RoundRecord, before: Dues, after: Dues, *, code: str, detail: str
) -> Iterator[Irregularity]:
    """A change after the sign-off belongs to the day on which it was made. `amount` is the bank's gain by it."""
    is_late = SignOff.objects.filter(gaming_day=round_.gaming_day, at__lt=record.time).exists()
    day = scope.house.gaming_day(record.time) if is_late else round_.gaming_day
    if not scope.days[0] <= day <= scope.days[1]:
        return
    changes = [
        f"{wager_name(*seat_and_rider(key))} is due {format_amount(due)}, and was due {format_amount(before[key])}."
        for key, due in after.items()
        if before.get(key, due) != due
    ]
    yield of_shift(
        round_.shift,
        code=code,
        gaming_day=day,
        at=record.time,
        by=record.by.name,
        detail=" ".join([detail, *changes]),
        round=round_.id,
        number=round_.number,
        amount=Amount(sum(before.values()) - sum(after.values())),
    )
