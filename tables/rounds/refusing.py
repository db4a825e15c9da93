"""What the refusal of play may say, when the table holds secret cards.

A refused request is rolled back, so it could ask about those cards and leave no trace. It is therefore tried again
on stand-ins for them, and answered from how those fare:

- All are refused alike: with that refusal.
- All are refused, at different events: with a refusal that names no event.
- Some are taken: the same, but to be refused at all then tells something. That is the finding `card_exposed`.
"""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from ledger.ids import new_id
from tables.actors import Actor
from tables.blackjack.events import Correct, Event, Settle, Undo
from tables.blackjack.play import BadOpening, Play
from tables.errors import Refused, Unfollowable, within
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.play import RefusalTold, RoundData
from tables.rounds.applying import apply_events
from tables.rounds.forms import NewRound
from tables.rounds.inferred_tables import place_of_settle, settle_at
from tables.rounds.openings import is_read_at_its_end
from tables.rounds.recorder import Recorder
from tables.rounds.stand_ins import StandInQueue, stand_ins

# The events applied for each stand-in. The table is locked meanwhile, and this takes about a second in all.
MAX_WORK = 3000
_WITHOUT_SAYING_WHERE = (
    "These events cannot be followed, and to say where could give a secret card away. "
    "Read the round, and send them one at a time."
)


class Telling(Unfollowable):
    """The request might have been taken with other secret cards. Hand it to `record_telling`."""

    table: str
    round: UUID | None


class _Part(NamedTuple):
    """One round's events, and where they are in the request. Without a `form` they are for the round in play."""

    pointer: str
    events: Sequence[Event]
    form: NewRound | None = None
    inferred: bool = False


def of_events(
    refusal: Refused, recorder: Recorder, stored: Play, events: Sequence[Event], *, inferred: bool
) -> Refused:
    """What to raise in place of the refusal of `events`, sent to the round that stood as `stored`."""
    # Whether the first event fits is plain from the table as it is shown, but for two that look at more.
    at_first = f"{refusal.pointer}/".startswith("/events/0/")
    plain = at_first and not isinstance(events[0], Correct | Settle)
    if not recorder.draws.has_dealt and (plain or not stored.holds_secret):
        return refusal
    return _by_stand_ins(refusal, recorder, stored, [_Part("", events, inferred=inferred)], "/events")


def of_rounds(refusal: Refused, recorder: Recorder, forms: Sequence[NewRound], *, batch: bool) -> Refused:
    """The same for new rounds. Their sender knows every card in them but those that were waiting."""
    if not recorder.draws.has_dealt:
        return refusal
    table = recorder.locked.table
    parts = [
        _Part(f"/rounds/{place}" if batch else "", form.events, form, is_read_at_its_end(table, form))
        for place, form in enumerate(forms)
        if not form.late
    ]
    return _by_stand_ins(refusal, recorder, None, parts, "/rounds" if batch else "/events")


def telling(recorder: Recorder, pointer: str, stored: Play | None) -> Telling:
    """A refusal that names no event, for the round in play if that is `stored`."""
    refusal = Telling(_WITHOUT_SAYING_WHERE, pointer=pointer, expected=stored.expects() if stored else None)
    refusal.table, refusal.round = recorder.locked.table.code, recorder.locked.in_play if stored else None
    return refusal


def record_telling(refusal: Telling, *, by: Actor) -> None:
    """Raise the finding. Call it after the refused write has been rolled back."""
    with lock_table(refusal.table, by=by) as locked:
        shift = locked.shift or locked.table.shifts.latest("id")
        detail = (
            "A request was refused that might have been taken with other secret cards, so the refusal told "
            f"something of them (journal record {locked.length + 1})."
        )
        if refusal.round and refusal.round == locked.in_play:
            round_ = locked.table.rounds.get(id=refusal.round)
            about = {"round_id": round_.id, "shoe_id": round_.shoe_id, "dealer": round_.dealer}
            finding = locked.shift_finding(shift, "card_exposed", detail, **about)
            locked.append(RoundData(), shift=shift, subject=round_.id, raised=[finding])
        else:
            finding = locked.shift_finding(shift, "card_exposed", detail, shoe=locked.shoe)
            locked.append(RefusalTold(), shift=shift, subject=finding.shoe_id, raised=[finding])


def _by_stand_ins(
    refusal: Refused, recorder: Recorder, stored: Play | None, parts: list[_Part], pointer: str
) -> Refused:
    locked, tried = recorder.locked, []
    if _work(stored, parts) <= MAX_WORK:
        tried = [_try(locked, *each, parts) for each in stand_ins(stored, recorder.draws.waited)]
    refused = [each for each in tried if each]
    expected = stored.expects() if stored else None
    of_an_event = any((refusal.pointer or "").startswith(f"{part.pointer}/events") for part in parts)
    if tried and not refused and not of_an_event:
        return refusal

    if not tried or len(refused) < len(tried):
        return telling(recorder, pointer, stored)
    if len({(each.code, each.detail, each.pointer) for each in refused}) > 1:
        return Unfollowable(_WITHOUT_SAYING_WHERE, pointer=pointer, expected=expected)
    alike = refused[0]
    if isinstance(alike, Unfollowable) and any(vars(each) != vars(alike) for each in refused):
        alike.expected = expected
    return alike


def _try(locked: LockedTable, play: Play | None, draws: StandInQueue, parts: list[_Part]) -> Refused | None:
    """How the events fare. What is wrong with a round's opening is no secret, and is left to the real refusal."""
    for part in parts:
        if part.form:
            if play and play.status == "in_play":
                return None
            try:
                play = _begin(locked, part.form)
            except BadOpening:
                return None
        assert play, "events are for the round in play, or come with an opening"
        try:
            with within(part.pointer):
                place = place_of_settle(part.events) if part.inferred else None
                data = RoundData(events=list(part.events[:place]))
                apply_events(play, new_id(), data, locked.by, draws, inferred=part.inferred)
                if place is not None:
                    settle_at(play, part.events, place)
        except Refused as refusal:
            return refusal
        draws.round_is_over()
    return None


def _begin(locked: LockedTable, form: NewRound) -> Play:
    table, rules = locked.table, locked.require_shoe().ruleset.rules
    return Play(
        rules,
        seats=table.seats,
        min_bet=table.min_bet,
        max_bet=table.max_bet,
        bets=form.bets,
        banker=form.banker,
    )


def _work(stored: Play | None, parts: list[_Part]) -> int:
    """An undo or a correction plays its round again, and so does the search for each secret's stand-ins."""

    def replay(events: Sequence[Event]) -> int:
        return len(events) * (1 + sum(isinstance(each, Undo | Correct) for each in events))

    if stored is None:
        return sum(replay(part.events) for part in parts)
    return replay([*stored.events, *parts[0].events]) + replay(stored.events) * len(stored.secrets())
