"""Voiding a closed round and entering it again, in one step."""

from operator import itemgetter
from uuid import UUID

from msgspec.structs import replace

from tables.actors import Role
from tables.blackjack.cards import Card
from tables.blackjack.events import Event, Payout, Void
from tables.blackjack.pack import Seen, count_burns, count_round
from tables.errors import Forbidden, Invalid, NotFound, WrongState
from tables.journal.payloads.play import RoundData
from tables.models import Round, Shoe
from tables.rounds import store
from tables.rounds.forms import NewRound
from tables.rounds.openings import new_round, place_of
from tables.rounds.reading import histories
from tables.rounds.recorder import Recorder, current_findings
from tables.rounds.store import HeldRound
from tables.shoes import burns_of
from tables.values.money import Cents
from tables.values.players import same_player


def enter_again(recorder: Recorder, form: NewRound, old_id: UUID) -> Round:
    locked = recorder.locked
    if locked.by.role != Role.PIT:
        raise Forbidden("Only the pit may enter a round again.", pointer="/replaces")
    # The old round may be an earlier one of this batch.
    recorder.flush()
    old = _replaceable(recorder, form, old_id)
    carried = replace(form, at=form.at or old.round.at, reference=form.reference or old.round.reference)
    new = new_round(locked, carried, place_of(recorder, old))
    same_banker = (
        form.banker and old.opening.banker and same_player(form.banker.player, old.opening.banker.player)
    )
    rotation = current_findings(old.round, "bank_not_rotated") if same_banker else []
    old.round.replaced_by = new.round.id
    recorder.apply(old, RoundData(events=_undoing(old, new, form), replaced_by=new.round.id), counted=[])
    data, shoe_id = RoundData(opening=new.opening, events=form.events), new.opening.shoe
    round_ = recorder.apply(new, data, counted=[] if shoe_id else None, also_found=rotation)
    if shoe_id is None or round_.status == Round.Status.IN_PLAY:
        return round_
    recorder.flush()
    return _recount(recorder, recorder.shoe(shoe_id)).get(round_.id, round_)


def _replaceable(recorder: Recorder, form: NewRound, old_id: UUID) -> HeldRound:
    try:
        old = store.load(recorder.locked, old_id)
    except NotFound as error:
        raise Invalid(error.detail, pointer="/replaces") from None
    if old.round.status == Round.Status.IN_PLAY:
        raise WrongState(
            "round_in_play", "That round is in play. Correct it, or void it first.", pointer="/replaces"
        )
    check_not_replaced(old.round)
    for name, named, its in (("shift", form.shift, old.shift.id), ("shoe", form.shoe, old.opening.shoe)):
        if named not in (None, its):
            raise Invalid(
                f"A round is entered again in its own {name}. Leave `{name}` out.", pointer=f"/{name}"
            )
    return old


def check_not_replaced(round_: Round) -> None:
    if round_.replaced_by:
        raise WrongState(
            "round_closed", f"That round was entered again as {round_.replaced_by}. Use that one."
        )


def _undoing(old: HeldRound, new: HeldRound, form: NewRound) -> list[Event]:
    if old.round.status == Round.Status.SETTLED:
        return [Void(reason=form.reason or f"Entered again as round {new.round.number}.")]
    # The new round says what was paid; chips kept after the void must not count a second time.
    return [Payout(seat=seat.seat, paid=Cents(0)) for seat in old.play.view().seats if seat.paid]


def _recount(recorder: Recorder, shoe: Shoe) -> dict[UUID, Round]:
    """Count the shoe again in the order it was dealt. Gives the rounds whose `impossible_card` changed."""
    rules, seen, changed = shoe.ruleset.rules, Seen(), {}
    rounds = {each.id: each for each in shoe.rounds.prefetch_related("findings")}
    told = dict(histories(rounds))
    # A round entered again takes the place of the one that it replaces.
    order: list[tuple[int, UUID | list[Card]]] = [
        (told[id_].records[0].number, id_) for id_, each in rounds.items() if not each.replaces
    ]
    for _, drawn in sorted([*order, *burns_of(shoe)], key=itemgetter(0)):
        if isinstance(drawn, list):
            seen, _found = count_burns(rules, seen, drawn)
            continue
        round_ = rounds[drawn]
        while round_.replaced_by:
            round_ = rounds[round_.replaced_by]
        after, found = count_round(rules, seen, told[round_.id].replay(rules))
        seen = seen if round_.status == Round.Status.IN_PLAY else after
        if set(found) != set(current_findings(round_, "impossible_card")):
            changed[round_.id] = recorder.apply(
                store.load(recorder.locked, round_.id), RoundData(), counted=found
            )
    shoe.seen = seen
    shoe.save(update_fields=["seen"])
    return changed
