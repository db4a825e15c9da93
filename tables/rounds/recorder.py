"""Applying events to a round at a locked table, and writing the record, transfers and findings that result."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import cast
from uuid import UUID

from tables.accounting import chart, round_transfers
from tables.accounting.sums import tally_round
from tables.actors import Actor
from tables.blackjack import views
from tables.blackjack.bank import rotation_finding
from tables.blackjack.events import Ruling, Void
from tables.blackjack.pack import count_round
from tables.blackjack.play import Play
from tables.draw_queue import DrawQueue
from tables.errors import Invalid, WrongState
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.play import RoundData
from tables.models import Finding, Round, Shoe
from tables.rounds import cache, optimistic, store
from tables.rounds.applying import apply_events, takes_a_card
from tables.rounds.barred import barred_findings
from tables.rounds.dealt import DealtRounds
from tables.rounds.outcomes import findings_of, outcome_of
from tables.rounds.store import HeldRound
from tables.values.finding_codes import EXPOSURE_CODES
from tables.values.money import Amount
from tables.values.players import same_player

# What has happened cannot be taken back: no undo, void or re-entry supersedes these.
_LASTING = (*EXPOSURE_CODES, "barred_patron", "cards_do_not_fit")


class Recorder:
    def __init__(self, locked: LockedTable, draws: DrawQueue) -> None:
        self.locked = locked
        self.draws = draws
        self.dealt = DealtRounds()
        self._shoes = {locked.shoe.id: locked.shoe} if locked.shoe else {}
        self._rounds: dict[UUID, Round] = {}
        self._counted: dict[UUID, Shoe] = {}
        self.left_in_play: HeldRound | None = None

    def load(self, round_id: UUID) -> HeldRound:
        if self.left_in_play and self.left_in_play.round.id == round_id:
            return self.left_in_play
        held = cache.take_round(self.locked, round_id) or store.load(self.locked, round_id)
        if round_id == self.locked.in_play:
            self.left_in_play = held
        return held

    def shoe(self, shoe_id: UUID) -> Shoe:
        """One instance for each shoe, so that the rounds of a batch add to one count."""
        if shoe_id not in self._shoes:
            shoe = self.locked.table.shoes.select_related("ruleset").filter(id=shoe_id).first()
            if shoe is None:
                raise Invalid(f"Table {self.locked.table.code} has no such shoe.", pointer="/shoe")
            self._shoes[shoe_id] = shoe
        return self._shoes[shoe_id]

    def apply(
        self,
        held: HeldRound,
        data: RoundData,
        *,
        counted: Sequence[views.Finding] | None = None,
        also_found: Sequence[views.Finding] = (),
    ) -> Round:
        """Apply `data.events` to a round and record all that follows from them.

        A caller that counts the shoe itself gives the round's `impossible_card` findings as `counted`.
        """
        locked, round_, opening = self.locked, held.round, held.opening
        was_in_play = round_.status == Round.Status.IN_PLAY
        if not was_in_play:
            tallied = tally_round(held.play.view(), held.inferred, assumed=opening.assumed)
            locked.add_to(held.shift, {name: -count for name, count in tallied.items()})
        live = was_in_play and opening.source == "live"
        play = self._play(held, data, live=live)
        view = round_.view = play.view()
        round_.status, round_.view_json = view.status, store.view_column(view)
        locked.add_to(held.shift, tally_round(view, held.inferred, assumed=opening.assumed))
        closed = view.status != "in_play"
        # A closed round can give no more away, and one of release 1 keeps the findings that it had.
        found = findings_of(play, opening, held.inferred)
        found = found if was_in_play else [each for each in found if each.code not in EXPOSURE_CODES]
        found += also_found
        if live and play.draws:
            found += self._exposed_draws(held)
        if counted is None:
            counted = (
                self._count_cards(held, closed)
                if was_in_play
                else current_findings(round_, "impossible_card")
            )
        found += counted
        if was_in_play:
            found += self._count_bank(held)
            round_.closed_at = locked.now if closed else None
        elif view.status != "void":
            found += current_findings(round_, "bank_not_rotated")
            found += current_findings(round_, "outcome_differs")
        if live:
            locked.in_play, self.left_in_play = (None, None) if closed else (round_.id, held)
        if live and closed:
            self.draws.round_is_over()

        table = locked.table.code
        moves = round_transfers.still_to_post(table, view, held.posted)
        moves = round_transfers.rerouted(moves, chart.tray(table), locked.chips_account(held.shift))
        kind = round_transfers.PLAYED if was_in_play else round_transfers.CORRECTED
        memo = (
            next((event.reason for event in data.events if isinstance(event, Void | Ruling)), "")
            if not was_in_play
            else ""
        )
        data.outcome = outcome_of(view)
        raised, superseded = self._refile(held, found)
        if locked.bars and (barred := list(barred_findings(locked, held, data))):
            raised, round_.standing = raised + barred, round_.standing + barred
        locked.append(
            data,
            shift=held.shift,
            subject=round_.id,
            posted=[locked.posting(kind, held.shift, moves, round_.id, memo=memo)] if moves else (),
            raised=raised,
            superseded=superseded,
        )
        if closed or data.opening:
            self._rounds[round_.id] = round_
        return round_

    def save(self) -> None:
        if self._rounds:
            store.save(self._rounds.values(), self._counted.values(), self.locked.writes)
        self._rounds, self._counted = {}, {}
        self.draws.save(self.locked.writes)

    def flush(self) -> None:
        """Store all that has been recorded, so that it can be read back in this transaction."""
        self.save()
        self.locked.save()

    def _play(self, held: HeldRound, data: RoundData, *, live: bool) -> Play:
        if data.reread is not None and held.inferred:
            events = held.play.events.copy()
            events[held.inferred.chosen] = data.reread
            held.play = held.play.after(events)
        inferred = live and held.opening.decisions == "inferred"
        if inferred and data.inferred:
            # The reading has taken its draws, and nothing in it can be refused.
            for event in data.events:
                held.play.apply(event)
        else:
            draws = self.draws if live else None
            apply_events(held.play, held.round.id, data, self.locked.by, draws, inferred=inferred)
        if data.inferred:
            held.inferred = data.inferred
            vars(held.round).update(store.inferred_columns(data.inferred))
        return held.play

    def _exposed_draws(self, held: HeldRound) -> list[views.Finding]:
        # While the round expects a card, one that was struck out only waits to come straight back.
        waiting = () if takes_a_card(held.play) else {draw.record for draw in self.draws.waiting}
        return held.play.exposed_draws(waiting)

    def _count_cards(self, held: HeldRound, closed: bool) -> list[views.Finding]:
        shoe = self.shoe(held.opening.shoe) if held.opening.shoe else None
        seen, found = count_round(held.round.ruleset.rules, shoe.seen if shoe else {}, held.play)
        # A round in play stays out of the count: its cards can be undone, and some are secret.
        if shoe and closed and seen != shoe.seen:
            shoe.seen = seen
            self._counted[shoe.id] = shoe
        return found

    def _count_bank(self, held: HeldRound) -> list[views.Finding]:
        table, opening = self.locked.table, held.opening
        if opening.source != "live" or held.round.status == Round.Status.VOID:
            return []
        player = opening.banker.player if opening.banker else None
        run = table.banker_run + 1 if same_player(player, table.banker) else 1
        if held.round.status == Round.Status.SETTLED:
            table.banker, table.banker_run = player, run
        found = rotation_finding(held.round.ruleset.rules, player, run) if player else None
        return [found] if found else []

    def _refile(self, held: HeldRound, found: list[views.Finding]) -> tuple[list[Finding], list[Finding]]:
        """Bring the round's findings in line with `found`: those to raise, and those now superseded."""
        round_ = held.round
        if not found and not round_.standing:
            return [], []
        filed = {as_found(finding): finding for finding in round_.standing}
        players = {(each.seat, each.rider): each.player for each in round_.view.wagers}
        raised = [
            self.locked.shift_finding(
                held.shift,
                each.code,
                each.detail,
                round_id=round_.id,
                shoe_id=round_.shoe_id,
                seat=each.seat,
                rider=each.rider,
                amount=each.amount,
                rule=each.rule,
                dealer=round_.dealer,
                player=players.get((each.seat, each.rider)) if each.seat else None,
            )
            for each in dict.fromkeys(found)
            if each not in filed
        ]
        stands = {each for each in filed if each in found or each.code in _LASTING}
        round_.standing = [finding for each, finding in filed.items() if each in stands] + raised
        superseded = [finding for each, finding in filed.items() if each not in stands]
        for finding in superseded:
            # The books would hold the payout twice: in the round, and as the exchange.
            if finding.code == "underpaid" and _was_made_good(finding):
                who = views.wager_name(finding.seat or 0, finding.rider)
                raise WrongState("made_good", f"{who} was paid what it was short. Reverse that first.")
        return raised, superseded


@contextmanager
def recording(code: str, *, by: Actor, betting: Collection[str | None] = ()) -> Iterator[Recorder]:
    attempt = optimistic.current()
    with (attempt.resume if attempt else _lock)(code, by, betting) as (locked, draws):
        recorder = Recorder(locked, draws)
        yield recorder
        recorder.save()
    cache.keep(locked, draws, recorder.left_in_play)


@contextmanager
def _lock(code: str, by: Actor, betting: Collection[str | None]) -> Iterator[tuple[LockedTable, DrawQueue]]:
    with lock_table(code, by=by, betting=betting) as locked:
        yield locked, DrawQueue(locked)


def _was_made_good(finding: Finding) -> bool:
    # Locked first, since it can be paid at another table, whose lock this write does not hold.
    Finding.objects.select_for_update(no_key=True).filter(id=finding.id).exists()
    return finding.exchanges.filter(reversed_at=None).exists()


def as_found(finding: Finding) -> views.Finding:
    """A stored finding as the engine gave it."""
    return views.Finding(
        code=cast(views.FindingCode, finding.code),
        seat=finding.seat,
        amount=Amount.of(finding.amount),
        rule=finding.rule,
        detail=finding.detail,
        rider=finding.rider,
    )


def current_findings(round_: Round, code: str) -> list[views.Finding]:
    return [as_found(finding) for finding in round_.standing if finding.code == code]
