"""A shoe and nothing else: the bets that the pit leaves standing, and the rounds that begin with them."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from tables import rulesets
from tables.actors import Actor
from tables.blackjack.events import Banker, Bet
from tables.blackjack.play import BadOpening, Play
from tables.errors import Invalid, Refused, WrongState
from tables.forms import MAX_TABLE_SEATS, Form
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.play import RoundData, StandingBetsSet
from tables.models import Finding, Shift, Table
from tables.patrons import bars
from tables.rounds.assumed_coverage import lower_coverage
from tables.rounds.barred import bettors_of
from tables.rounds.forms import NewRound
from tables.rounds.inferred_tables import Ending, round_to_read
from tables.rounds.openings import live_place, new_round
from tables.rounds.recorder import Recorder, recording
from tables.values import codec


class NewStandingBets(Form):
    """All of the table's standing bets, from the next round on. With none, the next cards wait for bets."""

    bets: Annotated[list[Bet], Meta(max_length=MAX_TABLE_SEATS)]
    banker: Banker | None = None


def set_standing_bets(code: str, form: NewStandingBets, *, by: Actor) -> Table:
    with recording(code, by=by) as recorder:
        locked = recorder.locked
        table, shift = locked.table, locked.require_shift()
        if form.bets:
            _check(locked, form)
        data = StandingBetsSet(form.bets, form.banker if form.bets else None)
        if as_stored(data) != shift.standing_bets:
            leave_standing(locked, shift, data)
            deal_on(recorder)
    return table


def _check(locked: LockedTable, form: NewStandingBets) -> None:
    table = locked.table
    if table.round_pause is None:
        detail = f"Table {table.code} takes no standing bets. It needs inferred decisions and a round pause."
        raise WrongState("no_round_pause", detail)
    ruleset = rulesets.for_table(table, locked.shoe)
    try:
        Play(ruleset.rules, seats=table.seats, min_bet=0, max_bet=None, bets=form.bets, banker=form.banker)
    except BadOpening as error:
        raise Invalid(str(error), pointer=error.pointer) from None


def leave_standing(locked: LockedTable, shift: Shift, data: StandingBetsSet, *also_raised: Finding) -> None:
    """Who is barred is looked for here, since a card does not look at the players."""
    shift.standing_bets = as_stored(data)
    shift.save(update_fields=["standing_bets"])
    raised = {
        finding.patron: finding
        for each in bettors_of((), data.bets, data.banker)
        for finding in bars.found_at_table(locked, shift, each.player, locked.now, "had a standing bet")
    }
    locked.append(data, shift=shift, subject=shift.id, raised=[*raised.values(), *also_raised])


def as_stored(data: StandingBetsSet) -> dict[str, Any] | None:
    """For `Shift.standing_bets`."""
    return msgspec.json.decode(codec.encode(data), type=dict) if data.bets else None


def standing_in(stored: dict[str, Any] | None) -> StandingBetsSet:
    return codec.decode(codec.encode(stored), StandingBetsSet) if stored else StandingBetsSet([])


def deal_on(recorder: Recorder) -> None:
    """End each round that a pause has ended, and begin the next for as long as cards wait."""
    while recorder.draws.waiting:
        if recorder.locked.in_play:
            held = round_to_read(recorder)
            if not (held and Ending(recorder, held).at_a_pause()):
                return
        elif not _begin_round(recorder):
            return


def _begin_round(recorder: Recorder) -> bool:
    locked, waiting = recorder.locked, recorder.draws.waiting
    shift = locked.require_shift()
    if not (shift.standing_bets and locked.table.round_pause):
        return False
    standing = standing_in(shift.standing_bets)
    form = NewRound(bets=standing.bets, banker=standing.banker, at=waiting[0].at)
    try:
        held = new_round(locked, form, live_place(locked), assumed=True)
    except Refused as refusal:
        # The seats or the game have changed since the bets were set. The card must still be recorded.
        detail = f"The standing bets were taken down, and drawn cards wait for new ones. {refusal.detail}"
        finding = locked.shift_finding(shift, "unplaced_card", detail, shoe=locked.shoe)
        leave_standing(locked, shift, StandingBetsSet([]), finding)
        return False
    lower_coverage(locked, shift)
    recorder.apply(held, RoundData(opening=held.opening))
    return True
