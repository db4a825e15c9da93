"""Rounds: recording them, finding them and replaying them."""

from datetime import date, datetime
from typing import Annotated, cast
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from msgspec import Meta, Struct

from casino.api.filters import ByName, ByShift, ByShoe, ByTable, FromDay, ToDay
from casino.api.listing import Page, Paging, Where, page
from casino.api.resources import resource
from casino.api.routes.findings import FindingBrief, brief
from casino.api.routes.ledger import EntryView, entries_of
from casino.api.routing import route
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.blackjack.events import Event
from tables.blackjack.views import BankerView, DealerView, Next, RoundView, SeatView, Sentence, Status
from tables.forms import Code
from tables.journal.payloads.play import Source
from tables.models import Finding, Round, SeatResult, Shoe
from tables.reconciling.replay import replay_round
from tables.rounds import recording
from tables.rounds.forms import Batch, MoreEvents, NewRound, TableEvents
from tables.values.money import Sum
from tables.values.names import RuleSetName
from tables.values.text import Moment


class RoundAnswer(Struct):
    """A round. While it is in play its secret cards read `??`. `dealt_by` is the dealer's badge."""

    id: UUID
    table: str
    number: int
    status: Status
    position: int
    next: Next | None
    ruleset: RuleSetName
    dealer: DealerView
    seats: list[SeatView]
    banker: BankerView | None
    findings: list[FindingBrief]
    shift: UUID
    shoe: UUID | None
    gaming_day: date
    dealt_by: str | None
    source: Source
    reference: str | None
    replaces: UUID | None
    replaced_by: UUID | None
    at: datetime
    recorded_at: datetime
    closed_at: datetime | None


class StepView(Struct):
    """One event, who sent it and when, its record in the journal, and the table after it."""

    position: int
    event: Event
    by: str
    badge: str
    role: str | None
    received_at: datetime
    record: int
    table: RoundView


class ReplayView(Struct):
    """A fresh replay of the journal. `matches` says whether it gives the stored result and the ledger's
    posting. `entries` is for auditors."""

    round: UUID
    steps: list[StepView]
    payouts: list[Sentence]
    matches: bool
    discrepancies: list[str]
    entries: list[EntryView] | None


@resource(Round.objects.select_related("table", "ruleset").prefetch_related("findings"), table="table__code")
def ROUNDS(row: Round, actor: Actor) -> RoundAnswer:
    view = row.view
    return RoundAnswer(
        id=row.id,
        table=row.table.code,
        number=row.number,
        status=view.status,
        position=view.position,
        next=view.next,
        ruleset=row.ruleset.name,
        dealer=view.dealer,
        seats=view.seats,
        banker=view.banker,
        findings=[brief(finding) for finding in row.standing],
        shift=row.shift_id,
        shoe=row.shoe_id,
        gaming_day=row.gaming_day,
        dealt_by=row.dealer,
        source=cast(Source, row.source),
        reference=row.reference,
        replaces=row.replaces,
        replaced_by=row.replaced_by,
        at=row.at,
        recorded_at=row.recorded_at,
        closed_at=row.closed_at,
    )


class RoundFilters(Paging):
    table: ByTable = None
    number: Annotated[int, Meta(ge=1)] | None = None
    status: Status | None = None
    source: Source | None = None
    shift: ByShift = None
    shoe: ByShoe = None
    dealer: ByName = None
    player: ByName = None
    min_bet: Annotated[Sum | None, Meta(description="Some seat's opening bet was at least this.")] = None
    finding: Annotated[ByName, Meta(description="It has a finding of this code.")] = None
    reference: ByName = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
    since: Annotated[Moment | None, Where("at__gte")] = None
    until: Annotated[Moment | None, Where("at__lt")] = None


def find_rounds(actor: Actor, query: RoundFilters) -> QuerySet[Round]:
    rows = ROUNDS.matching(actor, query, but=("player", "min_bet", "finding", "kind"))
    seat = {"player": query.player, "bet__gte": query.min_bet}
    if conditions := {lookup: value for lookup, value in seat.items() if value is not None}:
        rows = rows.filter(Exists(SeatResult.objects.filter(round=OuterRef("id"), **conditions)))
    if query.finding:
        current = Finding.objects.exclude(status=Finding.Status.SUPERSEDED)
        rows = rows.filter(Exists(current.filter(round=OuterRef("id"), code=query.finding)))
    return rows


@route("POST", "/tables/{code}/events", Right.RECORD_PLAY, status=200)
def record_table_events(actor: Actor, code: Code, form: TableEvents) -> Round | Shoe:
    """Add events to the table's round in play.

    Between rounds, a `bet` begins a round; burns alone answer the shoe.
    """
    return recording.record_table_events(code, form, by=actor)


@route("POST", "/rounds/{id}/events", Right.RECORD_PLAY, status=200)
def record_events(actor: Actor, id: UUID, form: MoreEvents) -> Round:
    """Add events to a round."""
    return recording.record_events(id, form, by=actor)


@route("POST", "/tables/{code}/rounds", Right.RECORD_PLAY)
def record_round(actor: Actor, code: Code, form: NewRound) -> Round:
    """Begin a round, or record a whole one."""
    return recording.record_round(code, form, by=actor)


@route("POST", "/tables/{code}/rounds/batch", Right.RECORD_PLAY)
def record_rounds(actor: Actor, code: Code, form: Batch) -> list[Round]:
    """Record many rounds in one commit."""
    return recording.record_rounds(code, form.rounds, by=actor)


@route("GET", "/rounds", Right.READ_PLAY)
def list_rounds(actor: Actor, query: RoundFilters) -> Page[Round]:
    """List rounds. `player` and `min_bet` find closed rounds only."""
    return page(find_rounds(actor, query), query)


@route("GET", "/rounds/{id}", Right.READ_PLAY)
def read_round(actor: Actor, id: UUID) -> Round:
    """Read a round."""
    return ROUNDS.get(actor, id=id)


@route("GET", "/rounds/{id}/replay", Right.READ_PLAY)
def read_replay(actor: Actor, id: UUID) -> ReplayView:
    """Replay a round from the journal, an event at a time."""
    with snapshot():
        replay = replay_round(ROUNDS.get(actor, id=id), by=actor)
        entries = entries_of(id, actor) if Right.AUDIT.held_by(actor) else None
    steps = [
        StepView(
            place,
            step.event,
            step.by.name,
            step.by.badge,
            step.by.role,
            step.received_at,
            step.record,
            step.after,
        )
        for place, step in enumerate(replay.steps)
    ]
    play, faults = replay.checked.play, replay.checked.faults
    return ReplayView(
        id, steps, play.explain() if play else [], not faults, [each.detail for each in faults], entries
    )
