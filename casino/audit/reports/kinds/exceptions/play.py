"""Exceptions in play: findings, voided rounds, rulings and undos."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, Q

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from tables.blackjack.events import Correct, Event, Undo
from tables.journal.kinds import RecordKind
from tables.journal.records import RoundRecord
from tables.models import Draw, Finding, Record, Round
from tables.rounds.reading import history_of, withheld_draws
from tables.values import codec
from tables.values.money import Amount


def findings(scope: Scope) -> Iterator[Irregularity]:
    return _findings(scope, ~Q(code__in=("voided", "ruling")))


def voided_rounds(scope: Scope) -> Iterator[Irregularity]:
    return _findings(scope, Q(code="voided"))


def rulings(scope: Scope) -> Iterator[Irregularity]:
    return _findings(scope, Q(code="ruling"))


def _findings(scope: Scope, which: Q) -> Iterator[Irregularity]:
    rows = Finding.objects.filter(which, scope.at_table(), gaming_day__range=scope.days).values(
        *("code", "gaming_day", "detail", "shift", "round", "amount", "dealer", "player", "table__code"),
        *("id", "status", "resolved_by", "resolved_at", "note"),
        at=F("raised_at"),
        by=F("raised_by"),
        number=F("round__number"),
    )
    for row in rows.iterator():
        fields: dict[str, Any] = {**row, "amount": Amount.of(row["amount"])}
        yield Irregularity(subject=fields.pop("id"), table=fields.pop("table__code"), **fields)


def undos(scope: Scope) -> Iterator[Irregularity]:
    """They never say what was struck out or put in: the round may be in play, and the card a secret."""
    records = Record.objects.filter(
        Q(body__contains='"type":"undo"') | Q(body__contains='"type":"correct"'),
        kind=RecordKind.ROUND,
        shift__in=scope.shifts.values("id"),
    )
    for body in records.order_by("time", "number").values_list("body", flat=True).iterator():
        record = codec.decode(body, RoundRecord)
        round_ = Round.objects.defer("view_json").get(id=str(record.subject))
        for event in _as_shown(record, round_):
            if not isinstance(event, Undo | Correct):
                continue
            yield Irregularity(
                code="undo" if isinstance(event, Undo) else "correction",
                at=record.time,
                by=record.by.name,
                detail="The last event was struck out."
                if isinstance(event, Undo)
                else f"Event {event.position} was replaced: {event.reason}",
                table=record.journal.partition("/")[2],
                shift=record.shift,
                round=round_.id,
                gaming_day=round_.gaming_day,
                number=round_.number,
                dealer=round_.dealer,
            )


def _as_shown(record: RoundRecord, round_: Round) -> list[Event]:
    """The record's events as an auditor's replay has them: a correction's reason may name a secret card."""
    events = record.data.events
    if not any(isinstance(each, Correct) for each in events):
        return events
    still_secret = Draw.objects.filter(table=round_.table_id, secret=True, record__lt=record.number)
    if round_.status != Round.Status.IN_PLAY and not still_secret.exists():
        return events
    history = history_of(round_.id)
    play = history.replay(round_.ruleset.rules)
    start = sum(len(each.data.events) for each in history.records if each.number < record.number)
    return play.public_events(burns=True, withheld=withheld_draws(round_, play))[start : start + len(events)]
