"""Record a card, a whole round or a batch of rounds."""

from collections.abc import Sequence
from uuid import UUID

from tables.actors import Actor
from tables.blackjack.events import Burn, PlaceBet
from tables.errors import Invalid, Refused, WrongState, within
from tables.journal.payloads.play import RoundData
from tables.models import Round, Shoe
from tables.rounds import cache, inferred_tables, inferring, refusing, store
from tables.rounds.barred import betting_in, betting_in_rounds
from tables.rounds.forms import MoreEvents, NewRound, TableEvents
from tables.rounds.openings import late_place, live_place, new_round
from tables.rounds.recorder import Recorder, recording
from tables.rounds.reentry import check_not_replaced, enter_again
from tables.rounds.store import HeldRound
from tables.shoes import burn_between_rounds


def record_round(code: str, form: NewRound, *, by: Actor) -> Round:
    with recording(code, by=by, betting=betting_in_rounds([form])) as recorder:
        return _enter_one(recorder, form)


def record_rounds(code: str, forms: Sequence[NewRound], *, by: Actor) -> list[Round]:
    with recording(code, by=by, betting=betting_in_rounds(forms)) as recorder:
        rounds = []
        try:
            for place, form in enumerate(forms):
                with within(f"/rounds/{place}"):
                    rounds.append(_enter(recorder, form))
        except Refused as refusal:
            raise refusing.of_rounds(refusal, recorder, forms, batch=True) from None
        return rounds


def record_events(round_id: UUID, form: MoreEvents, *, by: Actor) -> Round:
    code = cache.table_of(round_id) or store.table_of(round_id)
    with recording(code, by=by, betting=betting_in(form.events)) as recorder:
        return _continue(recorder, round_id, form)


def record_table_events(code: str, form: TableEvents, *, by: Actor) -> Round | Shoe:
    """Add events to the round in play; between rounds, begin one with a bet, or burn cards."""
    with recording(code, by=by, betting=betting_in(form.events)) as recorder:
        held = None if form.round or not _may_begin(form) else inferred_tables.round_to_read(recorder)
        seats = (each.seat for each in form.events if isinstance(each, PlaceBet))
        if held is None or max(seats) > recorder.locked.table.seats:
            return _to_table(recorder, form)
        # Whether the cards make a whole round depends on the hole card, and so does any refusal after that.
        telling = refusing.telling(recorder, "/events", held.play) if held.play.holds_secret else None
        try:
            inferred_tables.Ending(recorder, held).if_whole()
            return _to_table(recorder, form)
        except Refused as refusal:
            raise telling or refusal from None


def _may_begin(form: TableEvents) -> bool:
    return isinstance(form.events[0], PlaceBet) and not form.position


def _to_table(recorder: Recorder, form: TableEvents) -> Round | Shoe:
    locked = recorder.locked
    if round_id := form.round or locked.in_play:
        return _continue(recorder, round_id, form)
    locked.require_shoe()
    if _may_begin(form):
        return _enter_one(recorder, NewRound(events=form.events))
    burns = [event for event in form.events if isinstance(event, Burn)]
    if len(burns) < len(form.events) or form.position:
        detail = f"No round is in play at {locked.table.code}. Post one to its /rounds first."
        raise WrongState("no_round_in_play", detail)
    return burn_between_rounds(locked, [recorder.draws.burn(each) for each in burns])


def _enter_one(recorder: Recorder, form: NewRound) -> Round:
    try:
        return _enter(recorder, form)
    except Refused as refusal:
        raise refusing.of_rounds(refusal, recorder, [form], batch=False) from None


def _enter(recorder: Recorder, form: NewRound) -> Round:
    if form.reason and not form.replaces:
        raise Invalid("`reason` goes with `replaces`.", pointer="/reason")
    if form.replaces:
        round_ = enter_again(recorder, form, form.replaces)
    else:
        if not form.late:
            inferred_tables.end_for_new_round(recorder)
        place = late_place(recorder, form) if form.late else live_place(recorder.locked)
        held = new_round(recorder.locked, form, place)
        round_ = _apply(recorder, held, inferring.first_record(held, form))
    if form.late and round_.status == Round.Status.IN_PLAY:
        raise Invalid(
            "A round entered late must be whole. End it with `settle` or `void`.", pointer="/events"
        )
    return round_


def _continue(recorder: Recorder, round_id: UUID, form: MoreEvents) -> Round:
    held = recorder.load(round_id)
    check_not_replaced(held.round)
    if form.position not in (None, held.play.position):
        detail = (
            f"The round has {held.play.position} events, not {form.position}. Read it before sending more."
        )
        raise WrongState("stale_position", detail, pointer="/position")
    start, inferred = held.play.position, _is_unread(held)
    try:
        return _apply(recorder, held, inferring.later_record(held, form.events))
    except Refused as refusal:
        stored = held.play.after(held.play.events[:start])
        raise refusing.of_events(refusal, recorder, stored, form.events, inferred=inferred) from None


def _is_unread(held: HeldRound) -> bool:
    return held.opening.decisions == "inferred" and held.play.status == "in_play"


def _apply(recorder: Recorder, held: HeldRound, data: RoundData) -> Round:
    if _is_unread(held):
        return inferred_tables.play_on(recorder, held, data)
    return recorder.apply(held, data, also_found=inferring.misfit(data))
