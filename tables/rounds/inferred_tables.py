"""Ending a live round at an inferred table, which is when it is read."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from tables.actors import Actor
from tables.blackjack.events import Event, Payout, Settle, Void
from tables.blackjack.paid import Paid, wager_key
from tables.blackjack.play import Play
from tables.errors import Invalid, Unfollowable
from tables.inference.readings import CannotInfer, Evidence, Inference
from tables.inference.search import check_served, could_go_on, longest_round, read
from tables.journal.payloads.play import Drawn, RoundData
from tables.models import Draw, Round, Shoe
from tables.rounds import inferring
from tables.rounds.holding import unplaced_cards
from tables.rounds.recorder import Recorder, recording
from tables.rounds.store import HeldRound
from tables.shoes import NewShoe, open_shoe_at

UNREAD = "The shoe failed to read a card of this round, or the card did not arrive."
# The odds that a pause as long as `round_pause` comes within a round.
PAUSE_IN_MID_ROUND = 0.01


class Ending:
    """The round in play, and the cards that wait for it to be read. A count is of those, from the oldest."""

    def __init__(self, recorder: Recorder, held: HeldRound, settle: Settle | None = None) -> None:
        self.recorder, self.held, self.settle = recorder, held, settle or Settle()
        self.cards = unplaced_cards(held.play, recorder.draws.waiting)
        self.gaps = [at for at, (_, draw) in enumerate(self.cards) if draw and draw.gap]
        self.has_begun = any(not each.burned for each in held.play.drawn)
        # If the round before did not fit, the card that is missing between the two is most likely its last.
        self.after_gap = self.gaps[:1] == [0] and not self.has_begun and _follows_a_misfit(recorder)
        del self.gaps[: self.after_gap]

    def at_a_pause(self) -> bool:
        """End the round at the first pause that can end it, and say whether there was one."""
        for count in self._pauses():
            if self._is_spoiled(count):
                self._void(count, UNREAD)
            elif self._longest(count) == count and not self._lacks_the_missing_card(count):
                self._read(count, may_go_on=PAUSE_IN_MID_ROUND, near_gap=count in self.gaps)
            elif count in self.gaps or self.after_gap:
                self._void(count, UNREAD)
            elif not could_go_on(self.held.play, self._evidence(count)):
                self._void(count)
            else:
                continue
            return True
        return False

    def if_whole(self) -> bool:
        """End the round if it can be over, and say whether it was."""
        if self.at_a_pause():
            return True
        if self._is_spoiled(len(self.cards)):
            self._void(len(self.cards), UNREAD)
        elif (count := self._longest(len(self.cards))) is not None:
            self._read(count)
        else:
            return False
        return True

    def now(self) -> None:
        if not self.if_whole():
            self._void(len(self.cards))

    def _pauses(self) -> list[int]:
        """The counts after which the shoe was still for the table's `round_pause`."""
        pause, pauses = self.recorder.locked.table.round_pause, []
        if pause is None or not self.recorder.draws.waiting:
            return []
        last = next(reversed(self.recorder.draws.placed), None)
        for count, (_, draw) in enumerate(self.cards):
            if draw:
                if last and is_pause(last, draw, pause):
                    pauses.append(count)
                last = draw
        return pauses

    def _paused_in_the_deal(self) -> bool:
        """Dealers do not pause there, so the first cards may be a slow player's from the round before."""
        pause, opening = self.recorder.locked.table.round_pause, self.held.opening
        if not (pause and opening.assumed):
            return False
        deal = self.recorder.draws.placed[: 2 * len(opening.bets) + 1]
        return any(is_pause(last, draw, pause) for last, draw in pairwise(deal))

    def _is_spoiled(self, count: int) -> bool:
        return any(at < count for at in self.gaps)

    def _lacks_the_missing_card(self, count: int) -> bool:
        """Whether a gap after these cards is more likely this round's last card than the next round's first."""
        if count not in self.gaps:
            return False
        over, either = self._infer(count, may_go_on=0), self._infer(count, may_go_on=1)
        return bool(over and either and either.confidence < over.confidence / 2)

    def _evidence(self, count: int) -> Evidence:
        return inferring.evidence_of(self.held.play, [each.card for each in self.cards[:count]], self.settle)

    def _longest(self, count: int) -> int | None:
        return longest_round(self.held.play, self._evidence(count))

    def _infer(self, count: int, may_go_on: float) -> Inference | None:
        try:
            return read(self.held.play, replace(self._evidence(count), may_go_on=may_go_on))
        except CannotInfer:
            return None

    def _read(self, count: int, *, may_go_on: float = 0, near_gap: bool = False) -> None:
        if inference := self._infer(count, may_go_on):
            play, evidence = self.held.play, self._evidence(count)
            near_gap = near_gap or self.after_gap or self._paused_in_the_deal()
            self._record(inferring.settled(play, evidence, inference, self.settle, near_gap=near_gap), count)
        else:
            self._void(count)

    def _void(self, count: int, why: str | None = None) -> None:
        evidence = self._evidence(count)
        try:
            check_served(self.held.play, evidence.cards)
        except CannotInfer as error:
            why = why or str(error)
        self._record(inferring.voided(self.held.play, evidence, why), count)

    def _record(self, data: RoundData, count: int) -> None:
        fits = bool(data.inferred and data.inferred.fits)
        places = [at for at, each in enumerate(data.events) if hasattr(each, "card")]
        drawn = [
            Drawn(at, draw.record) for at, (_, draw) in zip(places, self.cards[:count], strict=True) if draw
        ]
        data.drawn = drawn
        status = Draw.Status.PLACED if fits else Draw.Status.BURNED
        for _ in drawn:
            self.recorder.draws.take(status, self.held.round.id)
        self.recorder.apply(self.held, data, also_found=inferring.misfit(data))


def is_pause(last: Draw, draw: Draw, seconds: float) -> bool:
    """By the shoe's own clock if it sends its times, so that a slow network makes no pause."""
    if last.at and draw.at:
        return (draw.at - last.at).total_seconds() >= seconds
    return (draw.received_at - last.received_at).total_seconds() >= seconds


def _last_closed(recorder: Recorder) -> Round | None:
    recorder.flush()
    live = recorder.locked.table.rounds.filter(source="live").exclude(status=Round.Status.IN_PLAY)
    return live.order_by("number").last()


def _follows_a_misfit(recorder: Recorder) -> bool:
    last = _last_closed(recorder)
    return bool(last and last.inferred and not last.inferred.fits)


def doubt_round_before(recorder: Recorder, gap: Draw) -> None:
    """A gap shows only with the next card. If that is the first since a round ended, it may lack its last."""
    last = _last_closed(recorder)
    before = recorder.locked.table.draws.filter(record__lt=gap.record).order_by("record").last()
    if last and last.closed_at and before and before.received_at < last.closed_at:
        held = recorder.load(last.id)
        if held.inferred and held.play.status == "settled" and not held.inferred.near_gap:
            recorder.apply(held, RoundData(inferred=inferring.near_a_gap(held.inferred)))


def round_to_read(recorder: Recorder) -> HeldRound | None:
    """The round in play, if it is one that is read at its end."""
    locked = recorder.locked
    held = recorder.load(locked.in_play) if locked.in_play else None
    return held if held and held.opening.decisions == "inferred" else None


def place_of_settle(events: Sequence[Event]) -> int | None:
    """Of the `settle` that has the round read, if these events end it so."""
    closing = next((at for at, each in enumerate(events) if isinstance(each, Settle | Void)), None)
    return closing if closing is not None and isinstance(events[closing], Settle) else None


def play_on(recorder: Recorder, held: HeldRound, data: RoundData) -> Round:
    """Record events of a round that is read at its end, and read it if they settle it."""
    sent = data.events
    if (place := place_of_settle(sent)) is None:
        return recorder.apply(held, data)
    data.events = sent[:place]
    if data.events or data.opening:
        recorder.apply(held, data)
    ending = Ending(recorder, held, settle_at(held.play, sent, place))
    if not (ending.has_begun or ending.cards):
        detail = "The deal has not begun. Send the bets, then the cards."
        raise Unfollowable(detail, pointer=f"/events/{place}", expected=held.play.expects())
    ending.now()
    return held.round


def settle_at(play: Play, sent: Sequence[Event], place: int) -> Settle:
    """With the payouts that follow it. What else could follow would depend on cards that are still secret."""
    settle, view = sent[place], play.view()
    assert isinstance(settle, Settle)
    inferring.check_wagers(view, settle, f"/events/{place}")
    paid = Paid(settle.paid or {})
    for at, each in enumerate(sent[place + 1 :], place + 1):
        if not isinstance(each, Payout):
            detail = (
                "At an inferred table only payouts can follow `settle`. Send this in a request of its own."
            )
            raise Invalid(detail, pointer=f"/events/{at}")
        inferring.check_wager(view, wager_key(each.seat, each.rider), f"/events/{at}/seat")
        paid[wager_key(each.seat, each.rider)] = each.paid
    return replace(settle, paid=paid or None)


def end_for_new_round(recorder: Recorder) -> None:
    """End a round that has had its deal, whole or not: to refuse would tell whether the dealer has to draw."""
    if held := round_to_read(recorder):
        ending = Ending(recorder, held)
        if held.play.dealt or ending.cards:
            ending.now()


def end_last_round(recorder: Recorder, *, shoe_ends: bool = True) -> None:
    """No card will come to end the last round of a shoe or a shift, and nobody may be keying."""
    end_for_new_round(recorder)
    # The new shoe's burn card may have begun one.
    if shoe_ends and (held := round_to_read(recorder)) and held.opening.assumed:
        recorder.apply(held, RoundData(events=[Void("The shoe sent too few cards for a deal.")]))
    recorder.flush()


def open_shoe(code: str, form: NewShoe, *, by: Actor) -> Shoe:
    """As `tables.shoes.open_shoe`, once the last round of an inferred table has been read."""
    with recording(code, by=by) as recorder:
        end_last_round(recorder)
        return open_shoe_at(recorder.locked, form)
