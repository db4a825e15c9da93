"""Recording a draw: a card sent by a card-reading shoe, which knows nothing of bets or hands."""

from datetime import datetime
from typing import Annotated, NamedTuple

from django.db.models import Max
from msgspec import Meta

from tables.actors import Actor
from tables.blackjack.cards import UNSEEN, Card
from tables.draw_queue import DrawQueue
from tables.errors import Invalid, WrongState
from tables.forms import FloorForm
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import CardDrawn, RoundData
from tables.models import Draw, Finding, Shoe, rows
from tables.rounds.applying import takes_a_draw
from tables.rounds.inferred_tables import doubt_round_before, round_to_read
from tables.rounds.recorder import Recorder, recording
from tables.rounds.standing_bets import deal_on
from tables.values.gaming_day import CLOCK_SLACK

MAX_WAITING = 500


class NewDraw(FloorForm):
    """A card left the shoe."""

    card: Card
    sequence: (
        Annotated[int, Meta(ge=0, le=2**62, description="One more than the shoe's last card had.")] | None
    ) = None
    after_gap: Annotated[
        bool, Meta(description="The sender knows that something before this card is missing.")
    ] = False


class _Fault(NamedTuple):
    """Why a draw cannot be placed. With `gap` the draw itself is sound, and a card before it is missing."""

    why: str
    gap: bool = False


def record_draw(code: str, form: NewDraw, *, by: Actor) -> Draw:
    """Journal the card at once, and place it if the round in play expects one."""
    if form.card == UNSEEN:
        raise Invalid("A draw names its card. Have the pit log one that could not be read.", pointer="/card")
    with recording(code, by=by) as recorder:
        locked = recorder.locked
        shoe, at = locked.require_shoe(), form.when(locked.now)
        if len(recorder.draws.waiting) >= MAX_WAITING:
            raise WrongState(
                "too_many_draws", f"{MAX_WAITING} cards are waiting. Log their rounds, or open a new shoe."
            )
        fault = _too_old(locked, shoe, at) or _out_of_sequence(recorder.draws, shoe, form.sequence)
        if form.after_gap and not fault:
            fault = _Fault("its sender says that something before it is missing", gap=True)
        # At an inferred table nobody logs the missing card, so a gap spoils its round and the shoe deals on.
        gap = fault is not None and fault.gap and _is_inferred(recorder)
        columns = {
            "table_id": locked.table.id,
            "shoe_id": shoe.id,
            "record": locked.length + 1,
            "card": form.card,
            "sequence": form.sequence,
            "status": Draw.Status.UNPLACED if fault and not gap else Draw.Status.WAITING,
            "gap": gap,
            "at": at if form.at else None,
            "received_at": locked.now,
        }
        draw = rows.bare(Draw, rows.with_defaults(Draw, columns))
        data = CardDrawn(status=draw.status, gap=gap, **form.given())
        raised = [_finding(locked, fault, spoils=gap)] if fault else []
        locked.append(data, shift=locked.shift, subject=draw.id, raised=raised)
        recorder.draws.add(draw)
        if gap:
            doubt_round_before(recorder, draw)
        if draw.status == Draw.Status.WAITING:
            _place(recorder)
        # The queue goes on changing its own, in the next request.
        return rows.copy_of(draw, table=locked.table)


def _is_inferred(recorder: Recorder) -> bool:
    if recorder.locked.in_play:
        return round_to_read(recorder) is not None
    return recorder.locked.table.decisions == "inferred"


def _place(recorder: Recorder) -> None:
    locked = recorder.locked
    if locked.table.round_pause:
        deal_on(recorder)
    if locked.in_play:
        held = recorder.load(locked.in_play)
        if takes_a_draw(held.play, recorder.draws, inferred=held.opening.decisions == "inferred"):
            recorder.apply(held, RoundData())


def _finding(locked: LockedTable, fault: _Fault, *, spoils: bool) -> Finding:
    detail = (
        f"A card is missing before a drawn card: {fault.why}. Check the rounds on either side of it."
        if spoils
        else f"A drawn card was not placed: {fault.why}. Log what is missing by hand."
    )
    return locked.shift_finding(locked.require_shift(), "unplaced_card", detail, shoe=locked.shoe)


def _too_old(locked: LockedTable, shoe: Shoe, at: datetime) -> _Fault | None:
    """A card that is merely late is placed. It is stale only if the table went on without it."""
    since = at + CLOCK_SLACK
    if since < shoe.opened_at:
        return _Fault("it left the shoe before this shoe was opened")
    if since < locked.now and shoe.rounds.filter(source="live", closed_at__gt=since, draws=None).exists():
        return _Fault("rounds have been logged without it since it left the shoe")
    return None


def _out_of_sequence(draws: DrawQueue, shoe: Shoe, sequence: int | None) -> _Fault | None:
    if sequence is None:
        return None
    last = draws.last_numbered
    if last and sequence - 1 == last.sequence:
        return None
    numbered = draws.locked.table.draws.filter(sequence__isnull=False).order_by("-record")
    if last is None or last.sequence is None:
        # The table's first numbered cards have no number to follow, but can follow one that was not placed.
        unplaced = numbered.filter(secret=True).exists()
        return _Fault("the card before it was not placed", gap=True) if unplaced else None
    # A device may start counting again with each shoe.
    if last.shoe_id != shoe.id and sequence <= last.sequence:
        return None
    if sequence <= last.sequence:
        return _Fault(f"its sequence {sequence} is stale, as {last.sequence} has come already")
    # After a gap nobody knows where a card belongs, until the pit has closed that round or opened a new shoe.
    skipped = numbered.filter(record__gt=last.record)
    latest = skipped.first()
    if latest and not latest.secret and sequence == skipped.aggregate(highest=Max("sequence"))["highest"] + 1:
        return None
    return _Fault(f"its sequence {sequence} comes after a gap, as {last.sequence + 1} has not come", gap=True)
