"""What the journal says of a patron's record, in words."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from casino.console.forms.patrons import STATUSES
from casino.console.templatetags.console import money
from tables.journal.payloads import patrons as payloads
from tables.journal.records import read_record
from tables.models import Record
from tables.models.journal import HOUSE_JOURNAL

_NOBODY = payloads.PatronState(cards=[], status="active", until=None, id_on_file=False, credit_limit=None)
_DETAILS = {"name": "name", "id_document": "note of the ID", "reason": "reason for the status"}


class Step(NamedTuple):
    time: datetime
    by: str
    what: str


def history_of(patron: UUID, limit: int, skip: int = 0) -> list[Step]:
    """Newest first. A record holds the whole state, so each is read beside the one before it."""
    rows = Record.objects.filter(journal=HOUSE_JOURNAL, subject=patron).order_by("-number")
    steps, before = [], _NOBODY
    for body in reversed(list(rows.values_list("body", flat=True)[skip : skip + limit + 1])):
        record = read_record(body)
        if isinstance(record.data, payloads.PatronState):
            steps.append(Step(record.time, record.by.name, " ".join(_sentences(before, record.data))))
            before = record.data
    return steps[::-1][:limit]


def status_in_words(status: str, until: object) -> str:
    return STATUSES[status] + (f" through {until}" if until else "")


def _sentences(before: payloads.PatronState, now: payloads.PatronState) -> Iterator[str]:
    match now:
        case payloads.PatronAdded():
            yield "Added."
        case payloads.PatronErased():
            yield "Personal details erased."
        case payloads.PatronChanged() if now.absorbed:
            yield "Another patron was merged into this one."
    yield from (f"Card {card} linked." for card in now.cards if card not in before.cards)
    yield from (f"Card {card} taken off." for card in before.cards if card not in now.cards)
    if (now.status, now.until) != (before.status, before.until):
        yield f"{status_in_words(now.status, now.until)}{' again' if now.status == 'active' else ''}."
    if now.id_on_file != before.id_on_file:
        yield "An ID is on file." if now.id_on_file else "No ID is on file."
    if now.credit_limit != before.credit_limit:
        yield "No credit line." if now.credit_limit is None else f"Credit limit {money(now.credit_limit)}."
    if isinstance(now, payloads.PatronChanged):
        yield from (f"The {_DETAILS[name]} was changed." for name in now.details)
    if isinstance(now, payloads.CreditLimitSet) and now.reason:
        yield f"Reason: {now.reason}"
