"""Changes to patrons that could hide a debt, cash or a bar. They name cards, and never a person."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from tables.journal.kinds import RecordKind
from tables.journal.payloads.patrons import PatronChanged, PatronState
from tables.journal.records import AnyRecord
from tables.models import Patron
from tables.patrons.history import reason_for_limit, state_before
from tables.values.money import format_amount
from tables.values.players import card_key


class _Change(NamedTuple):
    record: AnyRecord
    before: PatronState
    after: PatronState


def _changes(scope: Scope, *kinds: RecordKind) -> Iterator[_Change]:
    """They are no table's, so a report of one table has none."""
    for record in () if scope.table else scope.house_records(*kinds):
        assert isinstance(record.data, PatronState), "only these kinds were asked for"
        if before := state_before(record):
            yield _Change(record, before, record.data)


def _listed(scope: Scope, change: _Change, code: str, what: str, **more: object) -> Irregularity:
    cards = change.before.cards
    return scope.of_record(
        change.record,
        code=code,
        detail=f"The patron with {_cards(cards)}: {what}",
        player=cards[0] if cards else None,
        **more,
    )


def _cards(cards: list[str]) -> str:
    return f"card{'s' * (len(cards) > 1)} {', '.join(cards)}" if cards else "no card"


def _limit(cents: int | None) -> str:
    return "none" if cents is None else format_amount(cents)


def credit_limits(scope: Scope) -> Iterator[Irregularity]:
    for change in _changes(scope, RecordKind.CREDIT_LIMIT_SET, RecordKind.PATRON_CHANGED):
        _, before, after = change
        if before.credit_limit != after.credit_limit:
            reason = reason_for_limit(after)
            what = f"credit limit from {_limit(before.credit_limit)} to {_limit(after.credit_limit)}"
            what += f" ({reason})." if reason else "."
            yield _listed(scope, change, RecordKind.CREDIT_LIMIT_SET, what, amount=after.credit_limit)


def merges(scope: Scope) -> Iterator[Irregularity]:
    for change in _changes(scope, RecordKind.PATRON_CHANGED):
        _, before, after = change
        if isinstance(after, PatronChanged) and after.absorbed:
            theirs = [card for card in after.cards if card not in before.cards]
            what = f"the patron with {_cards(theirs)} was merged into them."
            yield _listed(scope, change, RecordKind.PATRON_MERGED, what)


def cards_taken_off(scope: Scope) -> Iterator[Irregularity]:
    for change in _changes(scope, RecordKind.PATRON_CHANGED):
        kept = set(map(card_key, change.after.cards))
        if gone := [card for card in change.before.cards if card_key(card) not in kept]:
            yield _listed(scope, change, "card_taken_off", f"{_cards(gone)} taken off.")


def bars_lifted(scope: Scope) -> Iterator[Irregularity]:
    """Also those that were cut short. One that had run out by itself is routine."""
    for change in _changes(scope, RecordKind.PATRON_CHANGED):
        record, before, after = change
        was, now = _barred_through(before), _barred_through(after)
        if was >= scope.house.gaming_day(record.time) and now < was:
            bar = "bar" if before.status == Patron.Status.BARRED else "self-exclusion"
            bar += f" through {before.until}" if before.until else ""
            if after.status == Patron.Status.ACTIVE:
                yield _listed(scope, change, "bar_lifted", f"their {bar} was lifted.")
            else:
                yield _listed(scope, change, "bar_shortened", f"their {bar} now ends with {after.until}.")


def _barred_through(state: PatronState) -> date:
    return date.min if state.status == Patron.Status.ACTIVE else state.until or date.max


def erasures(scope: Scope) -> Iterator[Irregularity]:
    for change in _changes(scope, RecordKind.PATRON_ERASED):
        yield _listed(scope, change, RecordKind.PATRON_ERASED, "their personal details were erased.")
