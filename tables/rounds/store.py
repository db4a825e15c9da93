"""The SQL that loads and saves a round's own rows."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Model

from ledger import sql
from ledger.postings import Posting
from tables.blackjack.play import Play
from tables.blackjack.views import RoundView, WagerView
from tables.errors import NotFound
from tables.inference.inferred import Inferred
from tables.journal.kinds import RecordKind
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import Opening
from tables.models import Finding, RiderResult, Round, RuleSet, SeatResult, Shift, Shoe, rows
from tables.rounds.history import History
from tables.values import codec

_TABLE = "SELECT code FROM tables_table WHERE id = (SELECT table_id FROM tables_round WHERE id = %(round)s)"

# A round's findings come along, or each card after one would cost a statement more.
_LOAD = f"""
SELECT ARRAY(SELECT body FROM tables_record WHERE subject = round.id AND kind = '{RecordKind.ROUND}' ORDER BY number),
       {rows.columns(Round, "round")}, {rows.columns(RuleSet, "ruleset")},
       (SELECT json_agg(finding ORDER BY id)::text FROM tables_finding finding
        WHERE round_id = round.id AND status <> '{Finding.Status.SUPERSEDED}')
FROM tables_round round JOIN tables_ruleset ruleset ON ruleset.id = round.ruleset_id
WHERE round.id = %(round)s
"""

_SAVE_COUNTS = f"""
shoes AS (
    UPDATE tables_shoe SET seen = %(counts)s::jsonb -> id::text WHERE id = ANY(%(shoes)s::uuid[]) AND {sql.CHECKED}
)"""

_SAVE_RESULTS = {
    model: (name, f"{name} AS ({rows.insert(model, name, or_update=True)})")
    for model, name in ((SeatResult, "seats"), (RiderResult, "riders"))
}
_SAVE_ROUNDS = f"rounds AS ({rows.insert(Round, 'rounds', or_update=True, apart='view_json')})"


@dataclass(slots=True)
class HeldRound:
    """A round that is being written to, with the engine brought up to its last event."""

    round: Round
    opening: Opening
    play: Play
    shift: Shift
    posted: list[Posting]
    inferred: Inferred | None = None


def table_of(round_id: UUID) -> str:
    for (code,) in sql.execute(_TABLE, {"round": round_id}):
        return str(code)
    raise NotFound("There is no such round.")


def load(locked: LockedTable, round_id: UUID) -> HeldRound:
    """From the journal and not from the stored result, so that an edited result cannot spread."""
    found = sql.execute(_LOAD, {"round": round_id})
    row = iter(found[0] if found else ())
    bodies = next(row, None)
    round_ = rows.take(Round, row) if bodies is not None else None
    if bodies is None or round_ is None or round_.table_id != locked.table.id:
        raise NotFound(f"Table {locked.table.code} has no such round.")
    ruleset = rows.take(RuleSet, row)
    assert ruleset, "an inner join"
    round_._state.fields_cache.update(table=locked.table, ruleset=ruleset)
    history = History(bodies)
    has_raised = any(record.raised for record in history.records)
    round_.standing = _findings(next(row)) if has_raised else []
    shift = locked.shift_by_id(round_.shift_id)
    play = history.replay(ruleset.rules)
    return HeldRound(round_, history.opening, play, shift, history.posted, history.inferred)


def _findings(column: str | None) -> list[Finding]:
    fields = Finding._meta.concrete_fields
    return [
        rows.bare(Finding, {field.attname: field.to_python(each[field.attname]) for field in fields})
        for each in msgspec.json.decode(column or "[]")
    ]


def inferred_columns(inferred: Inferred | None) -> dict[str, Any]:
    """Those of a round's row."""
    if inferred is None:
        return {"inferred_json": None, "confidence": None}
    return {"inferred_json": codec.encode(inferred).decode(), "confidence": inferred.confidence}


def view_column(view: RoundView) -> str:
    """Empty while the round is in play, so that a card need not write the row."""
    return "" if view.status == "in_play" else codec.encode(view).decode()


def results_of(round_id: UUID, at: datetime, view: RoundView) -> dict[type[Model], list[dict[str, Any]]]:
    """A closed round's rows of who won what."""
    seats = [] if view.status == "in_play" else view.seats
    return {
        SeatResult: [_result(round_id, at, seat) for seat in seats],
        RiderResult: [
            _result(round_id, at, rider) | {"rider": rider.rider, "kind": rider.kind}
            for seat in seats
            for rider in seat.riders
        ],
    }


def _result(round_id: UUID, at: datetime, wager: WagerView) -> dict[str, Any]:
    return {
        "round_id": round_id,
        "seat": wager.seat,
        "player": wager.player,
        "bet": wager.bet,
        "wagered": wager.wagered,
        "due": wager.due,
        "paid": wager.paid,
        "at": at,
    }


def save(rounds: Collection[Round], shoes: Collection[Shoe], writes: sql.Writes) -> None:
    writes.add(_SAVE_ROUNDS, **rows.with_column_apart("rounds", rows.values_of(rounds), "view_json"))
    results = [results_of(each.id, each.at, each.view) for each in rounds]
    for model, (name, statement) in _SAVE_RESULTS.items():
        if new := [rows.with_defaults(model, row) for each in results for row in each[model]]:
            writes.add(statement, **{name: rows.as_json(new)})
    if counts := {shoe.id: shoe.seen for shoe in shoes}:
        writes.add(_SAVE_COUNTS, counts=rows.as_json(counts), shoes=sql.as_array(counts))
