"""Voiding a closed round and entering it again, in one step."""

from uuid import UUID

from msgspec.structs import replace

from tables.actors import Role
from tables.blackjack.events import Bet, Event, Payout, Void
from tables.errors import Forbidden, Invalid, NotFound, WrongState
from tables.journal.payloads.play import RoundData
from tables.models import Round
from tables.rounds import store
from tables.rounds.assumed_coverage import lower_coverage
from tables.rounds.forms import NewRound
from tables.rounds.inferring import first_record, misfit
from tables.rounds.openings import new_round, place_of
from tables.rounds.recorder import Recorder, current_findings
from tables.rounds.recounting import recount
from tables.rounds.store import HeldRound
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
    # To put the decisions right says nothing of bets that nobody saw.
    assumed = old.opening.assumed and _stakes(form.bets) == _stakes(old.opening.bets)
    new = new_round(locked, carried, place_of(recorder, old), assumed=assumed)
    if assumed:
        lower_coverage(locked, new.shift)
    same_banker = (
        form.banker and old.opening.banker and same_player(form.banker.player, old.opening.banker.player)
    )
    rotation = current_findings(old.round, "bank_not_rotated") if same_banker else []
    old.round.replaced_by = new.round.id
    recorder.apply(old, RoundData(events=_undoing(old, new, form), replaced_by=new.round.id), counted=[])
    data, shoe_id = first_record(new, form), new.opening.shoe
    round_ = recorder.apply(new, data, counted=[] if shoe_id else None, also_found=rotation + misfit(data))
    if shoe_id is None or round_.status == Round.Status.IN_PLAY:
        return round_
    recorder.flush()
    return recount(recorder, recorder.shoe(shoe_id), old).get(round_.id, round_)


def _stakes(bets: list[Bet]) -> dict[int, int]:
    return {bet.seat: bet.amount for bet in bets}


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
        number = Round.objects.values_list("number", flat=True).get(id=round_.replaced_by)
        raise WrongState(
            "round_closed", f"Round {round_.number} was entered again as round {number}. Use that one."
        )


def _undoing(old: HeldRound, new: HeldRound, form: NewRound) -> list[Event]:
    if old.round.status == Round.Status.SETTLED:
        return [Void(reason=form.reason or f"Entered again as round {new.round.number}.")]
    # The new round says what was paid; chips kept after the void must not count a second time.
    return [Payout(each.seat, Cents(0), each.rider) for each in old.play.view().wagers if each.paid]
