"""Routes for recording rounds, finding them and replaying them."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.ledger import entries_of
from casino.resources.listing import Page, page
from casino.resources.round_search import find_for_page
from casino.resources.rounds import ROUNDS, ReplayView, RoundFilters, StepView
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.forms import Code
from tables.models import Round, Shoe
from tables.reconciling.replay import replay_round
from tables.rounds import recording
from tables.rounds.forms import Batch, MoreEvents, NewRound, TableEvents


@route("POST", "/tables/{code}/events", Right.RECORD_PLAY, status=200, one_trip=True)
def record_table_events(actor: Actor, code: Code, form: TableEvents) -> Round | Shoe:
    """Add events to the table's round in play.

    Between rounds, a `bet` begins a round; burns alone answer the shoe.
    """
    return recording.record_table_events(code, form, by=actor)


@route("POST", "/rounds/{id}/events", Right.RECORD_PLAY, status=200, one_trip=True)
def record_events(actor: Actor, id: UUID, form: MoreEvents) -> Round:
    """Add events to a round."""
    return recording.record_events(id, form, by=actor)


@route("POST", "/tables/{code}/rounds", Right.RECORD_PLAY, one_trip=True)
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
    return page(find_for_page(actor, query), query)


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
            step.inferred,
        )
        for place, step in enumerate(replay.steps)
    ]
    play, faults = replay.checked.play, replay.checked.faults
    return ReplayView(
        id, steps, play.explain() if play else [], not faults, [each.detail for each in faults], entries
    )
